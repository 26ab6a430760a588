package badges

import "rngdle/generator/rules"

var figurate = family{"figurate", []entry{
	{"triangular", "🔺", "A000217", trait("triangular")},
	{"pentagonal", "⚽", "A000326", polygonal(5)},
	{"hexagonal", "🔩", "A000384", polygonal(6)},
	{"heptagonal", "💷", "A000566", polygonal(7)},
	{"octagonal", "🛑", "A000567", polygonal(8)},
	{"pronic", "🍫", "A002378", when(func(x number) bool { return rules.IsSquare(4*x.N + 1) })},
	{"centered-square", "🔶", "A001844", centered(4)},
	{"honeycomb", "🐝", "A003215", centered(6)},
	{"star", "✨", "A003154", centered(12)},
	{"square-triangular", "🚩", "A001110", both(trait("square"), trait("triangular"))},
	{"tetrahedral", "⛺", "A000292", terms(0, func(k int) int { return k * (k + 1) * (k + 2) / 6 })},
	{"pyramidal", "🐫", "A000330", terms(0, func(k int) int { return k * (k + 1) * (2*k + 1) / 6 })},
	{"octahedral", "🔹", "A005900", terms(0, func(k int) int { return k * (2*k*k + 1) / 3 })},
	{"dodecahedral", "🔮", "A006566", terms(0, func(k int) int { return k * (3*k - 1) * (3*k - 2) / 2 })},
	{"icosahedral", "🐉", "A006564", terms(1, func(k int) int { return k * (5*k*k - 5*k + 2) / 2 })},
	{"pentatope", "🛸", "A000332", terms(0, func(k int) int { return k * (k + 1) * (k + 2) * (k + 3) / 24 })},
	{"pancake", "🥞", "A000124", when(func(x number) bool { return x.N > 0 && rules.IsSquare(8*x.N-7) })},
	{"cake", "🎂", "A000125", terms(0, func(k int) int { return (k*k*k + 5*k + 6) / 6 })},
	{"magic-constant", "🧙", "A006003", terms(3, func(k int) int { return k * (k*k + 1) / 2 })},
	{"house-of-cards", "🎴", "A005449", when(func(x number) bool { return rules.IsSquare(24*x.N+1) && rules.Sqrt(24*x.N+1)%6 == 1 })},
}}

// polygonal is met by ((sides-2)k² - (sides-4)k) / 2, solved here for k.
func polygonal(sides int) when {
	return func(x number) bool {
		discriminant := 8*(sides-2)*x.N + (sides-4)*(sides-4)
		return x.N == 0 || rules.IsSquare(discriminant) && (rules.Sqrt(discriminant)+sides-4)%(2*sides-4) == 0
	}
}

// centered is met by one dot with that many equal triangles around it.
func centered(triangles int) when {
	return func(x number) bool {
		return x.N%triangles == 1 && rules.IsSquare(8*(x.N/triangles)+1)
	}
}
