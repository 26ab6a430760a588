//go:build !linux

package folder

// createSpread helps only on ext4.
func (*Folder) createSpread(string, int) {}
