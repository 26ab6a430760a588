package badges

var primes = family{"primes", []entry{
	{"prime", "💎", "A000040", trait("prime")},
}}
