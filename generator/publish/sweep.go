package publish

import (
	"context"
	"path"
)

// untidy returns the batches that have something to remove.
func (r *run) untidy() []string {
	return r.ledger.names(func(_ string, known outline) bool { return known.stale > 0 || !known.planned && !known.spared })
}

// sortOut divides the chosen entries of a manifest into those that the plan
// spares and those that are stale. It drops any that somebody else has changed.
func (r *run) sortOut(ctx context.Context, m *Manifest, chosen func(Entry) bool) (spared, stale []Entry, err error) {
	for _, entry := range m.Files {
		if chosen(entry) && r.plan.Spares(entry.Path) {
			spared = append(spared, entry)
		} else if chosen(entry) {
			stale = append(stale, entry)
		}
	}
	for _, entry := range m.Stale {
		if chosen(entry) {
			stale = append(stale, entry)
		}
	}
	if spared, err = r.owned(ctx, spared, m); err == nil {
		stale, err = r.owned(ctx, stale, m)
	}
	return spared, stale, err
}

// sweep removes a batch's stale files, and its manifest once it has no others.
func (r *run) sweep(ctx context.Context, name string) error {
	m, err := r.ledger.load(ctx, name)
	if err != nil {
		return err
	}
	planned := r.ledger.outline(name).planned
	if !planned {
		if m, err = r.retire(ctx, name, m); err != nil {
			return err
		}
	}
	paths, err := r.unclaimed(ctx, name, m.Stale)
	if err != nil {
		return err
	}
	r.tally(func(s *Summary) { s.Removed += len(paths) })
	if r.DryRun {
		return nil
	}
	if err := r.ledger.Remove(ctx, paths); err != nil {
		return err
	}
	if planned || len(m.Files) > 0 {
		return r.ledger.save(ctx, name, &Manifest{Inputs: m.Inputs, Files: m.Files})
	}
	return r.ledger.SaveManifest(ctx, name, nil)
}

// retire marks as stale what is not spared of a batch that has left the plan.
// Should the batch return half removed, it then does not pass as whole.
func (r *run) retire(ctx context.Context, name string, m *Manifest) (retired *Manifest, err error) {
	retired = &Manifest{}
	if retired.Files, retired.Stale, err = r.sortOut(ctx, m, func(Entry) bool { return true }); err != nil || r.DryRun {
		return retired, err
	}
	return retired, r.ledger.save(ctx, name, retired)
}

// unclaimed returns the paths that no planned batch has taken over.
func (r *run) unclaimed(ctx context.Context, self string, entries []Entry) (paths []string, err error) {
	claimed := map[string]bool{}
	looked := map[string]bool{}
	for _, entry := range entries {
		if folder, _ := path.Split(entry.Path); !looked[folder] {
			looked[folder] = true
			for _, name := range r.ledger.neighbours(self, entry.Path) {
				if !r.ledger.outline(name).planned {
					continue
				}
				m, err := r.ledger.load(ctx, name)
				if err != nil {
					return nil, err
				}
				for _, other := range m.Files {
					claimed[other.Path] = true
				}
			}
		}
		if !claimed[entry.Path] {
			paths = append(paths, entry.Path)
		}
	}
	return paths, nil
}
