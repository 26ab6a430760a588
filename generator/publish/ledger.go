package publish

import (
	"context"
	"maps"
	"path"
	"slices"
	"sync"
)

// A ledger is a destination with an outline of its manifests. Together they list
// a million files, so each is read again when its entries are needed.
type ledger struct {
	Destination
	spares func(path string) bool
	dryRun bool

	mutex    sync.Mutex
	outlines map[string]outline
	unsaved  map[string]*Manifest // what a dry run would have saved
}

type outline struct {
	saved   bool // the batch has a manifest
	planned bool // the batch is part of this run's plan
	spared  bool // it has files, and the plan spares them all
	intact  bool
	inputs  uint64
	files   int
	stale   int
	folders []string
}

func newLedger(destination Destination, spares func(string) bool, dryRun bool) *ledger {
	return &ledger{Destination: destination, spares: spares, dryRun: dryRun, outlines: map[string]outline{}, unsaved: map[string]*Manifest{}}
}

func (l *ledger) open(ctx context.Context, workers int) error {
	names, err := l.Manifests(ctx)
	if err != nil {
		return err
	}
	return forEach(ctx, workers, names, func(ctx context.Context, name string) error {
		m, err := l.read(ctx, name)
		if err == nil {
			l.note(name, m, l.Intact(ctx, m))
		}
		return err
	})
}

func (l *ledger) note(name string, m *Manifest, intact bool) {
	folders := Folders(m.Files, m.Stale)
	spared := len(m.Files) > 0 && !slices.ContainsFunc(m.Files, func(entry Entry) bool { return !l.spares(entry.Path) })
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.outlines[name] = outline{true, l.outlines[name].planned, spared, intact, m.Inputs, len(m.Files), len(m.Stale), folders}
}

// plan marks a batch as planned and returns its outline.
func (l *ledger) plan(name string) outline {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	known := l.outlines[name]
	known.planned = true
	l.outlines[name] = known
	return known
}

func (l *ledger) outline(name string) outline {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.outlines[name]
}

// names returns the sorted names of the saved batches that match.
func (l *ledger) names(match func(string, outline) bool) []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.outlines)), func(name string) bool {
		return !l.outlines[name].saved || !match(name, l.outlines[name])
	})
}

func (l *ledger) read(ctx context.Context, name string) (*Manifest, error) {
	text, saved, err := l.ReadManifest(ctx, name)
	m := decodeManifest(text)
	m.Saved = saved
	return m, err
}

// load returns a batch's manifest, which is empty for a new batch.
func (l *ledger) load(ctx context.Context, name string) (*Manifest, error) {
	l.mutex.Lock()
	saved, unsaved := l.outlines[name].saved, l.unsaved[name]
	l.mutex.Unlock()
	switch {
	case unsaved != nil:
		return unsaved, nil
	case saved:
		return l.read(ctx, name)
	}
	return &Manifest{}, nil
}

func (l *ledger) save(ctx context.Context, name string, m *Manifest) error {
	if l.dryRun {
		l.mutex.Lock()
		l.unsaved[name] = m
		l.mutex.Unlock()
	} else if err := l.SaveManifest(ctx, name, m.encode()); err != nil {
		return err
	}
	l.note(name, m, true)
	return nil
}

// neighbours returns the other batches that have files in the folder of a path.
func (l *ledger) neighbours(self, file string) []string {
	folder, _ := path.Split(file)
	return l.names(func(name string, known outline) bool { return name != self && slices.Contains(known.folders, folder) })
}
