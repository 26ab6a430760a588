package rules

import "slices"

// IsPalindrome reports whether there are two or more digits and they read the
// same backwards.
func (x *Number) IsPalindrome() bool {
	digits := x.Digits()
	for i := range x.Len / 2 {
		if digits[i] != digits[x.Len-1-i] {
			return false
		}
	}
	return x.Len >= 2
}

// LongestStep returns the first longest stretch of adjacent digits in which
// each is step more than the one before.
func (x *Number) LongestStep(step int) []int {
	digits := x.Digits()
	longest, start := digits[:1], 0
	for i := 1; i < len(digits); i++ {
		if digits[i]-digits[i-1] != step {
			start = i
		} else if i+1-start > len(longest) {
			longest = digits[start : i+1]
		}
	}
	return longest
}

func (x *Number) isStraight(step int) bool {
	return x.Len >= 3 && x.Distinct == x.Len && len(x.LongestStep(step)) == x.Len
}

func (x *Number) containsStraight(step int) bool {
	length := len(x.LongestStep(step))
	return length >= 4 && length < x.Len
}

func (x *Number) repeatsBlock(size int) bool {
	digits := x.Digits()
	return x.Len > size && x.Len%size == 0 && slices.Equal(digits[size:], digits[:x.Len-size])
}

func (x *Number) alternatesParity() bool {
	digits := x.Digits()
	for i := 1; i < len(digits); i++ {
		if (digits[i]+digits[i-1])%2 == 0 {
			return false
		}
	}
	return x.Len >= 4
}

func (x *Number) zigzags() bool {
	digits := x.Digits()
	for i := 2; i < len(digits); i++ {
		if (digits[i]-digits[i-1])*(digits[i-1]-digits[i-2]) >= 0 {
			return false
		}
	}
	return x.Len >= 4
}
