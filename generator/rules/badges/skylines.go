package badges

import (
	"cmp"
	"math/bits"
)

var skylines = family{"skylines", []entry{
	{"zigzag", "⚡", "", trait("zigzag")},
	{"climb", "🚀", "A009993", when(func(x number) bool { return x.Len >= 4 && x.stepsFrom(1, 9) })},
	{"descent", "🎿", "A009995", when(func(x number) bool { return x.Len >= 4 && x.stepsFrom(-9, -1) })},
	{"never-down", "🌱", "A009994", when(func(x number) bool { return x.Len >= 5 && x.stepsFrom(0, 9) })},
	{"never-up", "🍂", "A009996", when(func(x number) bool { return x.Len >= 5 && x.stepsFrom(-9, 0) })},
	{"mountain", "⛰️", "", outline(rise, fall)},
	{"valley", "🏞️", "", outline(fall, rise)},
	{"mesa", "🏜️", "", outline(rise, level, fall)},
	{"canyon", "🛶", "", outline(fall, level, rise)},
	{"cliff", "🦎", "", when(hasCliff)},
	{"rolling-hills", "🐑", "", when(func(x number) bool { return x.Len >= 5 && x.gapsFrom(0, 2) })},
	{"wild-ride", "🌋", "", when(func(x number) bool { return x.Len >= 5 && x.gapsFrom(5, 9) })},
	{"skyscraper", "🏙️", "", when(func(x number) bool { return x.Len >= 5 && 2*x.highestDigit() > x.DigitSum })},
	{"finale", "🎇", "", when(func(x number) bool { return x.Len >= 4 && x.N%10 == x.highestDigit() && x.Tally[x.N%10] == 1 })},
}}

// The ways in which a digit can follow another, as cmp.Compare has them.
const fall, level, rise = -1, 0, +1

// outline is met by five or more digits that move in just these ways, in this
// order, for one or more steps each.
func outline(moves ...int) when {
	return func(x number) bool {
		digits, at := x.Digits(), 0
		for i := 1; i < len(digits); i++ {
			move := cmp.Compare(digits[i], digits[i-1])
			if move != moves[at] && i > 1 && at+1 < len(moves) {
				at++
			}
			if move != moves[at] {
				return false
			}
		}
		return x.Len >= 5 && at == len(moves)-1
	}
}

// stepsFrom reports whether each digit exceeds the one before by low to high.
func (x number) stepsFrom(low, high int) bool {
	digits := x.Digits()
	for i := 1; i < len(digits); i++ {
		if step := digits[i] - digits[i-1]; step < low || step > high {
			return false
		}
	}
	return true
}

// gapsFrom reports whether all neighboring digits are low to high apart.
func (x number) gapsFrom(low, high int) bool {
	digits := x.Digits()
	for i := 1; i < len(digits); i++ {
		if gap := max(digits[i]-digits[i-1], digits[i-1]-digits[i]); gap < low || gap > high {
			return false
		}
	}
	return true
}

func hasCliff(x number) bool { return x.Tally[0] > 0 && !x.gapsFrom(0, 8) }

func (x number) highestDigit() int { return bits.Len(x.digitSet) - 1 }
