package badges

import "slices"

var poker = family{"poker", []entry{
	{"pair", "🍒", "", hand(2)},
}}

// hand is met when the digits that repeat do so exactly this often: hand(3, 2)
// is three of one digit, two of another and any number of single ones.
func hand(groups ...int) when {
	surplus := 0
	for _, size := range groups {
		surplus += size - 1
	}
	// With six cards, the surplus and the largest group settle the rest.
	return func(x number) bool {
		return x.Len-x.Distinct == surplus && int(slices.Max(x.Tally[:])) == groups[0]
	}
}
