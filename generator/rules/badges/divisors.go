package badges

var divisors = family{"divisors", []entry{
	{"semiprime", "🥜", "A001358", trait("semiprime")},
}}
