package badges

import (
	"slices"

	"rngdle/generator/rules"
)

// A rule says which numbers earn a badge. It is a when or an among.
type rule interface{ holds(x number) bool }

// when is a rule that puts a question to each number. It must not allocate.
type when func(x number) bool

func (ask when) holds(x number) bool { return ask(x) }

// among is a rule that lists its members. It costs no time per number, so it
// suits any badge with up to a few hundred.
type among []int

func (members among) holds(x number) bool { return slices.Contains(members, x.N) }

// trait is the rule of the trait with that id.
func trait(id string) when {
	holds := rules.Traits[slices.IndexFunc(rules.Traits, func(t rules.Trait) bool { return t.ID == id })].Holds
	return func(x number) bool { return holds(x.Number) }
}

// terms lists term(from), term(from+1) and so on, until one is out of range.
func terms(from int, term func(k int) int) (members among) {
	for k := from; term(k) <= rules.Max; k++ {
		members = append(members, term(k))
	}
	return members
}

// recurrence lists the first terms and those that next makes from the terms so
// far, a[0] to a[k-1], until one is out of range.
func recurrence(next func(a []int, k int) int, first ...int) among {
	for a := first; ; {
		term := next(a, len(a))
		if term > rules.Max {
			return a
		}
		a = append(a, term)
	}
}
