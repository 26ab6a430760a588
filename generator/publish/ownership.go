package publish

import (
	"context"
	"fmt"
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

// takeOver lets a batch replace a file that another batch wrote, as happens when
// the layout changes. Any other file is somebody else's, and stays.
func (r *run) takeOver(ctx context.Context, self string, file Entry) error {
	r.handover.Lock()
	defer r.handover.Unlock()
	wrote := func(entry Entry) bool { return entry.Path == file.Path && entry.owns(file.Digest) }
	for _, name := range r.ledger.neighbours(self, file.Path) {
		m, err := r.ledger.load(ctx, name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(m.Files, wrote) && !slices.ContainsFunc(m.Stale, wrote) {
			continue
		}
		if r.ledger.outline(name).planned || m.Inputs == 0 {
			return nil
		}
		// Should the other batch return to the plan, it must not pass as up to date.
		files, err := r.owned(ctx, m.Files, m)
		if err != nil {
			return err
		}
		return r.ledger.save(ctx, name, &Manifest{Files: files, Stale: m.Stale})
	}
	return fmt.Errorf("%s is in the way: rngdle did not write it, or it was edited since; move or delete it, and run again",
		r.ledger.Locate(file.Path))
}
