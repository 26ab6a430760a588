package badges

import (
	"slices"

	"rngdle/generator/rules"
)

var primes = family{"primes", []entry{
	{"prime", "💎", "A000040", trait("prime")},
	{"twin-prime", "👬", "A001097", when(func(x number) bool { return x.IsPrime() && (rules.IsPrime(x.N-2) || rules.IsPrime(x.N+2)) })},
	{"cousin-prime", "🤝", "", when(func(x number) bool { return x.IsPrime() && (rules.IsPrime(x.N-4) || rules.IsPrime(x.N+4)) })},
	{"quadruplet", "🐾", "", when(isInQuadruplet)},
	{"sophie-germain", "👒", "A005384", when(func(x number) bool { return x.IsPrime() && rules.IsPrime(2*x.N+1) })},
	{"safe-prime", "🔐", "A005385", when(func(x number) bool { return x.IsPrime() && rules.IsPrime(x.N/2) })},
	{"balanced-prime", "🧘", "A006562", when(func(x number) bool {
		return x.IsPrime() && x.N > 2 && primeBeyond(x.N, -1)+primeBeyond(x.N, +1) == 2*x.N
	})},
	{"emirp", "🔄", "A006567", when(func(x number) bool {
		return x.IsPrime() && reversed(x.N, 10) != x.N && rules.IsPrime(reversed(x.N, 10))
	})},
	{"palindromic-prime", "🦚", "A002385", when(func(x number) bool { return x.IsPrime() && x.IsPalindrome() })},
	{"circular-prime", "🎠", "A068652", when(isCircularPrime)},
	{"left-truncatable", "🥕", "A024785", when(isLeftTruncatable)},
	{"right-truncatable", "🥒", "A024770", when(isRightTruncatable)},
	{"delicate-prime", "🥚", "A050249", when(isDelicatePrime)},
	{"happy-prime", "😁", "A035497", both(trait("prime"), trait("happy"))},
	{"mersenne-prime", "🏔️", "A000668", when(func(x number) bool { return x.IsPrime() && x.N&(x.N+1) == 0 })},
	{"fermat-prime", "🖋️", "A019434", terms(0, func(k int) int { return 1<<(1<<k) + 1 })},
	{"fibonacci-prime", "🌀", "A005478", both(trait("prime"), trait("fibonacci"))},
	{"landau-prime", "🔭", "A002496", when(func(x number) bool { return x.IsPrime() && rules.IsSquare(x.N-1) })},
	{"wieferich-prime", "🦕", "A001220", among{1093, 3511}},
	{"carmichael", "🎭", "A002997", when(isCarmichael)},
	{"near-prime", "🧲", "", when(func(x number) bool { return !x.IsPrime() && (rules.IsPrime(x.N-1) || rules.IsPrime(x.N+1)) })},
	{"between-twins", "🤗", "A014574", when(func(x number) bool { return x.N%2 == 0 && rules.IsPrime(x.N-1) && rules.IsPrime(x.N+1) })},
	{"prime-halves", "💞", "", when(func(x number) bool { return x.Len == 6 && rules.IsPrime(x.N/1000) && rules.IsPrime(x.N%1000) })},
	{"mirror-prime", "↩️", "", when(func(x number) bool { return !x.IsPrime() && rules.IsPrime(reversed(x.N, 10)) })},
}}

// primeBeyond returns the nearest prime from n in a direction, -1 or +1.
func primeBeyond(n, direction int) int {
	for n += direction; !rules.IsPrime(n); {
		n += direction
	}
	return n
}

func isInQuadruplet(x number) bool {
	return x.IsPrime() && slices.ContainsFunc([]int{x.N, x.N - 2, x.N - 6, x.N - 8}, func(p int) bool {
		return p%3 == 2 && rules.IsPrime(p) && rules.IsPrime(p+2) && rules.IsPrime(p+6) && rules.IsPrime(p+8)
	})
}

func isCircularPrime(x number) bool {
	n, prime := x.N, x.IsPrime()
	for turns := 1; prime && turns < x.Len; turns++ {
		n = n%10*powersOfTen[x.Len-1] + n/10
		prime = rules.IsPrime(n)
	}
	return prime
}

func isLeftTruncatable(x number) bool {
	prime := x.IsPrime() && x.Tally[0] == 0
	for kept := 1; prime && kept < x.Len; kept++ {
		prime = rules.IsPrime(x.N % powersOfTen[kept])
	}
	return prime
}

func isRightTruncatable(x number) bool {
	prime := x.IsPrime()
	for n := x.N / 10; prime && n > 0; n /= 10 {
		prime = rules.IsPrime(n)
	}
	return prime
}

func isDelicatePrime(x number) bool {
	if !x.IsPrime() {
		return false
	}
	for i, digit := range x.Digits() {
		for other := range 10 {
			if other != digit && rules.IsPrime(x.N+(other-digit)*powersOfTen[x.Len-1-i]) {
				return false
			}
		}
	}
	return true
}

// isCarmichael is Korselt's criterion.
func isCarmichael(x number) bool {
	return x.N%2 == 1 && len(x.Factors()) >= 2 && x.isSquarefree() &&
		!slices.ContainsFunc(x.Factors(), func(p int) bool { return (x.N-1)%(p-1) != 0 })
}
