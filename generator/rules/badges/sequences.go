package badges

var sequences = family{"sequences", []entry{
	{"fibonacci", "🐚", "A000045", trait("fibonacci")},
}}
