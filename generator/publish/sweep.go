package publish

import (
	"context"
	"path"
	"slices"
)

func (r *run) keeps(name string, known outline) bool { return known.planned || r.plan.Spares(name) }

// untidy returns the batches that have stale files or are stale as a whole.
func (r *run) untidy() []string {
	return r.ledger.names(func(name string, known outline) bool {
		return known.planned && known.stale > 0 || !r.keeps(name, known)
	})
}

// sweep removes a batch's stale files, and its manifest if it has left the plan.
func (r *run) sweep(ctx context.Context, name string) error {
	m, err := r.ledger.load(ctx, name)
	if err != nil {
		return err
	}
	stale, kept := m.Stale, r.ledger.outline(name).planned
	if !kept {
		stale = slices.Concat(m.Files, m.Stale)
	}
	if stale, err = r.owned(ctx, stale, m); err != nil {
		return err
	}
	paths, err := r.unclaimed(ctx, name, stale)
	if err != nil {
		return err
	}
	r.tally(func(s *Summary) { s.Removed += len(paths) })
	if r.DryRun {
		return nil
	}
	if !kept {
		// Should the batch return to the plan half removed, it must not pass as whole.
		if err := r.ledger.save(ctx, name, &Manifest{Stale: stale}); err != nil {
			return err
		}
	}
	if err := r.ledger.Remove(ctx, paths); err != nil {
		return err
	}
	if kept {
		return r.ledger.save(ctx, name, &Manifest{Inputs: m.Inputs, Files: m.Files})
	}
	return r.ledger.SaveManifest(ctx, name, nil)
}

// unclaimed returns the paths that no remaining batch has taken over.
func (r *run) unclaimed(ctx context.Context, self string, entries []Entry) (paths []string, err error) {
	claimed := map[string]bool{}
	looked := map[string]bool{}
	for _, entry := range entries {
		if folder, _ := path.Split(entry.Path); !looked[folder] {
			looked[folder] = true
			for _, name := range r.ledger.neighbours(self, entry.Path) {
				if !r.keeps(name, r.ledger.outline(name)) {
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
