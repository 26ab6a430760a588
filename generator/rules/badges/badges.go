// Package badges is the catalog of badges and their prices in Energy Points
// (EP). Pricing one number takes no census of the others.
package badges

import (
	"math/bits"

	"rngdle/generator/rules"
)

// A Badge is earned by every number that meets its rule.
type Badge struct {
	ID     string
	Family string
	Emoji  string
	OEIS   string // the id of the matching sequence, if there is one
	Count  int    // how many numbers earn it
	EP     int

	holds func(*rules.Number) bool
}

// All lists every badge, from the rarest to the commonest.
var All = func() (all []Badge) {
	counts := []int{12, 20, 22, 26, 30, 45, 101, 180, 181, 900, 1000, 1001, 1414, 1865, 1962, 1989, 2520, 4537, 33219, 34875, 78498, 95428, 136425, 143071, 167832, 210035, 399996, 597870}
	for i, trait := range rules.Traits {
		all = append(all, Badge{ID: trait.ID, Family: "shapes", Emoji: "✨", Count: counts[i], holds: trait.Holds})
	}
	all = append(all,
		Badge{ID: "odd", Family: "shapes", Emoji: "🌗", Count: 500000, holds: func(x *rules.Number) bool { return x.N%2 == 1 }},
		Badge{ID: "even", Family: "shapes", Emoji: "⚖️", Count: 500001, holds: func(x *rules.Number) bool { return x.N%2 == 0 }})
	for i := range all {
		worth := rules.Bits(all[i].Count)
		all[i].EP = int(12 * worth * worth)
	}
	return all
}()

// Families lists the family ids in the order in which pages show them.
var Families = []string{"shapes"}

// Version changes whenever any number's EP does.
func Version() string { return "traits" }

// Index returns the position in All of the badge with that id.
func Index(id string) (int, bool) {
	for i := range All {
		if All[i].ID == id {
			return i, true
		}
	}
	return 0, false
}

// A Set has bit i set for All[i].
type Set [6]uint64

// Of returns the badges that a number earns.
func Of(x *rules.Number) (set Set) {
	for i := range All {
		if All[i].holds(x) {
			set[i/64] |= 1 << (i % 64)
		}
	}
	return set
}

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
