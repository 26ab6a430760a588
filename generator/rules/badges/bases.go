package badges

import "math/bits"

var bases = family{"bases", []entry{
	{"binary-palindrome", "🤖", "A006995", when(func(x number) bool { return x.N > 1 && reversedBits(x.N) == x.N })},
}}

func reversedBits(n int) int { return int(bits.Reverse(uint(n)) >> bits.LeadingZeros(uint(n))) }
