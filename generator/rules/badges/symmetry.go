package badges

import (
	"slices"

	"rngdle/generator/rules"
)

var symmetry = family{"symmetry", []entry{
	{"palindrome", "🦋", "A002113", trait("palindrome")},
	{"palindrome-6", "👑", "", when(func(x number) bool { return x.Len == 6 && x.IsPalindrome() })},
	{"repdigit", "🎰", "A010785", trait("repdigit")},
	{"abab", "🔁", "", trait("abab")},
	{"abcabc", "👯", "", trait("abcabc")},
	{"bookends", "📚", "", when(func(x number) bool { return x.Len >= 3 && x.Digits()[0] == x.N%10 })},
	{"echo", "📣", "", when(func(x number) bool { return x.Len >= 5 && slices.Equal(x.Digits()[:2], x.Digits()[x.Len-2:]) })},
	{"near-palindrome", "🐛", "", when(isNearPalindrome)},
	{"three-doubles", "👟", "", when(func(x number) bool { return x.Len == 6 && x.N%11 == 0 && x.N/100%11 == 0 && x.N/10000%11 == 0 })},
	{"two-triples", "🍡", "", when(func(x number) bool { return x.Len == 6 && x.Distinct == 2 && x.N%111 == 0 && x.N/1000%111 == 0 })},
	{"undulating", "🌊", "A046075", when(func(x number) bool { return x.Len >= 3 && x.LongestRun == 1 && x.Distinct == 2 })},
	{"sandwich", "🥪", "", when(func(x number) bool {
		return x.Len >= 4 && x.LongestRun == x.Len-2 && x.Distinct == 2 && x.IsPalindrome()
	})},
	{"shuffled-halves", "🔀", "", when(hasShuffledHalves)},
	{"twin-mirrors", "👓", "", when(func(x number) bool {
		return x.Len == 6 && x.Digits()[0] == x.Digits()[2] && x.Digits()[3] == x.Digits()[5]
	})},
	{"negative", "🎞️", "", when(func(x number) bool { return x.Len >= 4 && x.N+reversed(x.N, 10) == powersOfTen[x.Len]-1 })},
	{"palindromic-square", "🖼️", "A002779", when(func(x number) bool { return x.IsPalindrome() && rules.IsSquare(x.N) })},
	{"mirror-multiple", "🔍", "A008919", when(func(x number) bool { return reversed(x.N, 10) > x.N && reversed(x.N, 10)%x.N == 0 })},
}}

func isNearPalindrome(x number) bool {
	digits, mismatches := x.Digits(), 0
	for i := range x.Len / 2 {
		if digits[i] != digits[x.Len-1-i] {
			mismatches++
		}
	}
	return x.Len >= 5 && mismatches == 1
}

func hasShuffledHalves(x number) bool {
	if x.Len != 6 || x.N/1000 == x.N%1000 {
		return false
	}
	for _, digit := range x.Digits() {
		if 2*count(x.Digits()[:3], digit) != int(x.Tally[digit]) {
			return false
		}
	}
	return true
}

func count(digits []int, wanted int) (times int) {
	for _, digit := range digits {
		if digit == wanted {
			times++
		}
	}
	return times
}
