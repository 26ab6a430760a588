package badges

import "rngdle/generator/rules"

var powers = family{"powers", []entry{
	{"square", "🔲", "A000290", trait("square")},
	{"cube", "📦", "A000578", trait("cube")},
	{"power-of-two", "💾", "A000079", trait("power-of-two")},
	{"power-of-three", "🥉", "A000244", terms(0, func(k int) int { return pow(3, k) })},
	{"power-of-five", "✋", "A000351", terms(0, func(k int) int { return pow(5, k) })},
	{"fourth-power", "🔳", "A000583", terms(0, func(k int) int { return pow(k, 4) })},
	{"fifth-power", "🌺", "A000584", terms(0, func(k int) int { return pow(k, 5) })},
	{"sixth-power", "❄️", "A001014", terms(0, func(k int) int { return pow(k, 6) })},
	{"self-power", "💪", "A000312", terms(1, func(k int) int { return pow(k, k) })},
	{"prime-square", "🔷", "A001248", when(func(x number) bool { return x.divisors == 3 })},
	{"powerful", "🦁", "A001694", when(isPowerful)},
	{"achilles", "🏹", "A052486", when(isAchilles)},
	{"two-squares", "🏁", "A001481", when(isSumOfTwoSquares)},
	{"taxicab", "🚕", "A001235", taxicabNumbers},
	{"nicomachus", "🏛️", "A000537", terms(0, func(k int) int { return pow(k*(k+1)/2, 2) })},
	{"leyland", "🔃", "A076980", leylandNumbers()},
	{"cullen", "🎩", "A002064", terms(0, func(k int) int { return k<<k + 1 })},
	{"woodall", "🌲", "A003261", terms(1, func(k int) int { return k<<k - 1 })},
}}

// These take too long to find at the start. A test derives them.
var taxicabNumbers = among{
	1729, 4104, 13832, 20683, 32832, 39312, 40033, 46683, 64232, 65728, 110656, 110808, 134379,
	149389, 165464, 171288, 195841, 216027, 216125, 262656, 314496, 320264, 327763, 373464, 402597,
	439101, 443889, 513000, 513856, 515375, 525824, 558441, 593047, 684019, 704977, 805688, 842751,
	885248, 886464, 920673, 955016, 984067, 994688,
}

func leylandNumbers() (members among) {
	for a := 2; 2*pow(a, a) <= rules.Max; a++ {
		members = append(members, terms(a, func(b int) int { return pow(a, b) + pow(b, a) })...)
	}
	return members
}

func isPowerful(x number) bool {
	for _, exponent := range x.PrimePowers {
		if exponent == 1 {
			return false
		}
	}
	return x.N > 0
}

func isAchilles(x number) bool {
	if x.N < 2 || !isPowerful(x) {
		return false
	}
	common := 0 // the greatest common divisor of the exponents
	for _, exponent := range x.PrimePowers {
		for exponent != 0 {
			common, exponent = exponent, common%exponent
		}
	}
	return common == 1
}

// isSumOfTwoSquares is the theorem of Fermat and Euler: every prime factor of
// the form 4k + 3 occurs an even number of times.
func isSumOfTwoSquares(x number) bool {
	for prime, exponent := range x.PrimePowers {
		if prime%4 == 3 && exponent%2 == 1 {
			return false
		}
	}
	return true
}
