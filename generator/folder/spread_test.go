package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"rngdle/generator/batch"
	"rngdle/generator/publish"
)

func TestCrowdedFoldersHoldNothingButTheirFiles(t *testing.T) {
	root := t.TempDir()
	f, err := Open(root)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	// A run that was cut off left a draft folder behind.
	if err := os.MkdirAll(filepath.Join(f.bookkeeping("n-000-"+draftExtension), "filler"), 0o777); err != nil {
		t.Fatal(err)
	}
	if _, err := f.Manifests(t.Context()); err != nil {
		t.Fatal(err)
	}

	var group errgroup.Group
	for _, extension := range []string{"html", "json"} {
		var files []publish.Write
		for i := range 1000 {
			files = append(files, publish.Write{File: batch.File{Path: fmt.Sprintf("n/000/%03d.%s", i, extension)}})
		}
		group.Go(func() error { return f.Write(t.Context(), files) })
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	for folder, want := range map[string]int{"n/000": 2000, "n": 1, publish.ManifestFolder: 1} {
		if entries, err := os.ReadDir(f.Locate(folder)); len(entries) != want {
			t.Errorf("%s has %d entries, want %d (%v)", folder, len(entries), want, err)
		}
	}
	crowded, _ := os.Stat(f.Locate("n/000"))
	if usual, _ := os.Stat(f.Locate("n")); crowded.Mode() != usual.Mode() {
		t.Errorf("n/000 has the mode %v, and n has %v", crowded.Mode(), usual.Mode())
	}
}
