package badges

import (
	"slices"
	"sync"

	"rngdle/generator/rules"
)

// Of returns the badges that a number earns. It does not allocate.
func Of(facts *rules.Number) (set Set) {
	x, index := numberOf(facts), sharedIndex()
	candidates := index.candidates(x)
	for i := range candidates.All {
		if index.questions[i](x) {
			set.add(i)
		}
	}
	index.addListed(&set, x.N)
	return set
}

// An index arranges the rules so that few of them run for any one number.
type index struct {
	questions [maxBadges]when
	possible  [facetCount][facetValues]Set // the when rules with such a member
	listed    []int                        // member×maxBadges + badge for every among rule, sorted
}

var sharedIndex = sync.OnceValue(newIndex)

func newIndex() *index {
	ix := new(index)
	for i, badge := range All {
		switch r := badge.rule.(type) {
		case among:
			for _, n := range r {
				ix.listed = append(ix.listed, n*maxBadges+i)
			}
		case when:
			ix.questions[i] = r
			for facet, seen := range table[badge.ID].profile {
				for value := range facetValues {
					if seen>>value&1 == 1 {
						ix.possible[facet][value].add(i)
					}
				}
			}
		}
	}
	slices.Sort(ix.listed)
	return ix
}

// candidates returns the when rules whose profile the number fits.
func (ix *index) candidates(x number) Set {
	facets := x.facets()
	set := ix.possible[0][facets[0]]
	for facet := 1; facet < facetCount; facet++ {
		for w, word := range &ix.possible[facet][facets[facet]] {
			set[w] &= word
		}
	}
	return set
}

func (ix *index) addListed(set *Set, n int) {
	at, _ := slices.BinarySearch(ix.listed, n*maxBadges)
	for ; at < len(ix.listed) && ix.listed[at]/maxBadges == n; at++ {
		set.add(ix.listed[at] % maxBadges)
	}
}
