package folder

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	// namesPerBlock is how many names such as 123.html fill a block of a folder.
	namesPerBlock = 255
	// filesPerFiller leaves each block about half full in the end.
	filesPerFiller = 12
)

// createSpread creates a folder with its blocks laid out for so many files.
//
// To add a name, ext4 reads twice through the block that the name hashes to,
// and it splits a block only once that is full. For a shard, this is a quarter
// of the cost of writing it. A few long names fill and split the blocks ahead
// of time, and the blocks stay when those names go.
//
// It only saves time: if it fails, the caller creates the folder as usual.
func (f *Folder) createSpread(folder string, files int) {
	var system unix.Statfs_t
	if files <= 2*namesPerBlock || unix.Statfs(f.root, &system) != nil || system.Type != unix.EXT4_SUPER_MAGIC {
		return
	}
	target := f.Locate(folder)
	if _, err := os.Lstat(target); err == nil {
		return
	}
	// The fillers never show in the site, even if the run is cut off.
	draft := f.bookkeeping(strings.ReplaceAll(folder, "/", "-") + draftExtension)
	if os.Mkdir(draft, 0o777) != nil {
		return
	}
	err := cmp.Or(fillAndEmpty(draft, f.bookkeeping(lockFile), files/filesPerFiller), os.MkdirAll(filepath.Dir(target), 0o777))
	if err != nil || unix.Renameat2(unix.AT_FDCWD, draft, unix.AT_FDCWD, target, unix.RENAME_NOREPLACE) != nil {
		_ = os.RemoveAll(draft) // else the next run drops it
	}
}

// fillAndEmpty links to a file that exists, which costs no inodes.
func fillAndEmpty(folder, existing string, fillers int) (err error) {
	name := func(i int) string { return fmt.Sprintf("%s/%0*d", folder, unix.NAME_MAX, i) }
	for i := range fillers {
		err = cmp.Or(err, os.Link(existing, name(i)))
	}
	for i := range fillers {
		err = cmp.Or(err, os.Remove(name(i)))
	}
	return err
}
