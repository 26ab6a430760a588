package badges

import "math/bits"

var mix = family{"mix", []entry{
	{"even", "⚖️", "A005843", when(func(x number) bool { return x.N%2 == 0 })},
	{"odd", "🌗", "A005408", when(func(x number) bool { return x.N%2 == 1 })},
	{"zero-free", "🍩", "A052382", trait("zero-free")},
	{"first-below-last", "↗️", "", trait("first-below-last")},
	{"all-distinct", "🌈", "", trait("all-distinct")},
	{"two-digits", "☯️", "", trait("two-digits")},
	{"alternating-parity", "🦓", "", trait("alternating-parity")},
	{"all-even", "🧦", "A014263", madeOf(0, 2, 4, 6, 8)},
	{"all-odd", "🦄", "A014261", madeOf(1, 3, 5, 7, 9)},
	{"prime-digits", "💠", "A046034", madeOf(2, 3, 5, 7)},
	{"zeros-and-ones", "💡", "A007088", madeOf(0, 1)},
	{"low-digits", "🐢", "A007091", madeOf(0, 1, 2, 3, 4)},
	{"high-digits", "🦅", "", madeOf(5, 6, 7, 8, 9)},
	{"fifty-fifty", "🌓", "A227870", when(func(x number) bool { return 2*x.oddDigits() == x.Len })},
	{"loner", "🐧", "", when(func(x number) bool { return x.Len >= 5 && (x.oddDigits() == 1 || x.oddDigits() == x.Len-1) })},
	{"full-range", "🎹", "", when(func(x number) bool { return x.Tally[0] > 0 && x.Tally[9] > 0 })},
	{"close-knit", "🧶", "", when(func(x number) bool { return x.Len >= 5 && x.digitSet>>bits.TrailingZeros(x.digitSet) <= 0b111 })},
	{"seven", "🌠", "A011537", when(func(x number) bool { return x.Tally[7] > 0 })},
}}

func madeOf(digits ...int) when {
	var allowed uint
	for _, digit := range digits {
		allowed |= 1 << digit
	}
	return func(x number) bool { return x.digitSet&^allowed == 0 }
}

func (x number) oddDigits() int {
	return int(x.Tally[1] + x.Tally[3] + x.Tally[5] + x.Tally[7] + x.Tally[9])
}
