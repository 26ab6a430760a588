package badges

import (
	"strconv"

	"rngdle/generator/rules"
)

// A rule says which numbers earn a badge. It is a when or an among.
type rule interface{ isRule() }

// when is a rule that puts a question to each number. It must not allocate.
type when func(x number) bool

func (when) isRule() {}

// among is a rule that lists its members. It costs no time per number, so it
// suits any badge with up to a few hundred.
type among []int

func (among) isRule() {}

// trait is the rule of the trait with that id.
func trait(id string) when {
	index, _ := rules.TraitIndex(id) // a wrong id stops the program at its start
	holds := rules.Traits[index].Holds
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

func both(first, second when) when { return func(x number) bool { return first(x) && second(x) } }

// multipleOf leaves out 0, which would otherwise earn every such badge.
func multipleOf(divisor int) when {
	return func(x number) bool { return x.N > 0 && x.N%divisor == 0 }
}

// contains is met when the digits of part stand side by side in the number.
func contains(part int) when {
	size := powersOfTen[len(strconv.Itoa(part))]
	return func(x number) bool {
		for n := x.N; n >= part; n /= 10 {
			if n%size == part {
				return true
			}
		}
		return false
	}
}

// endsIn is met when the last so many digits, leading zeros included, are ending.
func endsIn(digits, ending int) when {
	return func(x number) bool { return x.Len >= digits && x.N%powersOfTen[digits] == ending }
}
