package badges

import "math/bits"

// A Set has bit i set for All[i].
type Set [6]uint64

const maxBadges = len(Set{}) * 64

func (s *Set) add(i int) { s[i/64] |= 1 << (i % 64) }

// All yields the index in All of each member, the rarest first.
func (s *Set) All(yield func(int) bool) {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(w*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// IDs returns the members' ids, the rarest first.
func (s *Set) IDs() (ids []string) {
	for i := range s.All {
		ids = append(ids, All[i].ID)
	}
	return ids
}

// EP returns the sum of the members' prices.
func (s *Set) EP() (sum int) {
	for i := range s.All {
		sum += All[i].EP
	}
	return sum
}
