package badges

import (
	"slices"
	"sync"

	"rngdle/generator/rules"
)

// Of returns the badges that a number earns. It does not allocate.
func Of(facts *rules.Number) (set Set) {
	x, index := numberOf(facts), sharedIndex()
	for _, q := range index.questions[x.kind()] {
		if q.ask(x) {
			set.add(q.badge)
		}
	}
	index.addListed(&set, x.N)
	return set
}

const kindCount = 64

// kind sorts numbers by parity, different digits and prime factors. Most
// badges have members of only a few kinds, and the table says which, so their
// rules need not run for the others.
func (x number) kind() int {
	factors := [...]int{0, 0, 1, 2, 3, 3, 4}[min(len(x.Factors()), 6)]
	return (factors*6+x.Distinct-1)*2 + x.N%2
}

type question struct {
	badge int
	ask   when
}

// An index arranges the rules so that few of them run for any one number.
type index struct {
	questions [kindCount][]question
	listed    []int // member×maxBadges + badge for every among rule, sorted
}

const maxBadges = len(Set{}) * 64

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
			kinds := table[badge.ID].kinds
			for kind := range kindCount {
				if kinds>>kind&1 == 1 {
					ix.questions[kind] = append(ix.questions[kind], question{i, r})
				}
			}
		}
	}
	slices.Sort(ix.listed)
	return ix
}

func (ix *index) addListed(set *Set, n int) {
	at, _ := slices.BinarySearch(ix.listed, n*maxBadges)
	for ; at < len(ix.listed) && ix.listed[at]/maxBadges == n; at++ {
		set.add(ix.listed[at] % maxBadges)
	}
}
