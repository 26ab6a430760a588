package publish

import (
	"context"
	"fmt"
	"maps"
	"slices"
)

func (e Entry) owns(present Digest) bool { return e.Digest == present || e.Digest == Unsettled }

// owned returns the entries of a manifest that nobody else has changed since.
// Those that are gone stay in, so that their empty folders go with them.
func (r *run) owned(ctx context.Context, entries []Entry, m *Manifest) (ours []Entry, err error) {
	present, err := r.ledger.Inspect(ctx, entries, m.Saved)
	if err != nil {
		return nil, err
	}
	for i, entry := range entries {
		if present[i] == Absent || entry.owns(present[i]) {
			ours = append(ours, entry)
		}
	}
	return ours, nil
}

// checkTakeover lets a batch replace a file that another batch wrote, as happens
// when the layout changes. Any other file is somebody else's, and stays.
func (r *run) checkTakeover(ctx context.Context, self string, file Entry) error {
	wrote := func(entry Entry) bool { return entry.Path == file.Path && entry.owns(file.Digest) }
	for _, name := range r.ledger.neighbours(self, file.Path) {
		m, err := r.ledger.load(ctx, name)
		if err != nil || slices.ContainsFunc(m.Files, wrote) || slices.ContainsFunc(m.Stale, wrote) {
			return err
		}
	}
	return fmt.Errorf("%s is in the way: rngdle did not write it, or it was edited since; move or delete it, and run again",
		r.ledger.Locate(file.Path))
}

// findContested finds the paths that two manifests list, as a takeover leaves them
// until its run has finished. Neither record of such a file can be trusted.
// Batches that are all settled have none, which spares most runs the search.
func (r *run) findContested(ctx context.Context, settled map[string]bool) error {
	sharing := map[string][]string{}
	for _, name := range r.ledger.names(func(string, outline) bool { return true }) {
		for _, folder := range r.ledger.outline(name).folders {
			sharing[folder] = append(sharing[folder], name)
		}
	}
	maps.DeleteFunc(sharing, func(_ string, names []string) bool {
		return len(names) < 2 || !slices.ContainsFunc(names, func(name string) bool { return !settled[name] })
	})
	return forEach(ctx, r.Workers, slices.Collect(maps.Values(sharing)), func(ctx context.Context, names []string) error {
		listedBy := map[string]string{}
		for _, name := range names {
			m, err := r.ledger.load(ctx, name)
			if err != nil {
				return err
			}
			for _, entry := range slices.Concat(m.Files, m.Stale) {
				if other, twice := listedBy[entry.Path]; twice {
					r.mutex.Lock()
					r.contested[entry.Path], settled[name], settled[other] = true, false, false
					r.mutex.Unlock()
				}
				listedBy[entry.Path] = name
			}
		}
		return nil
	})
}
