package badges

var mix = family{"mix", []entry{
	{"even", "⚖️", "A005843", when(func(x number) bool { return x.N%2 == 0 })},
	{"odd", "🌗", "A005408", when(func(x number) bool { return x.N%2 == 1 })},
	{"zero-free", "🍩", "A052382", trait("zero-free")},
	{"first-below-last", "↗️", "", trait("first-below-last")},
	{"all-distinct", "🌈", "", trait("all-distinct")},
	{"two-digits", "☯️", "", trait("two-digits")},
	{"alternating-parity", "🦓", "", trait("alternating-parity")},
}}
