package badges

import (
	"slices"

	"rngdle/generator/rules"
)

var digitMath = family{"digit-math", []entry{
	{"harshad", "🎁", "A005349", trait("harshad")},
	{"happy", "😊", "A007770", trait("happy")},
	{"moran", "🎀", "A001101", when(func(x number) bool { return x.N > 0 && x.N%x.DigitSum == 0 && rules.IsPrime(x.N/x.DigitSum) })},
	{"prime-sum", "🧪", "A028834", when(func(x number) bool { return rules.IsPrime(x.DigitSum) })},
	{"square-sum", "🧱", "A028839", when(func(x number) bool { return x.N > 0 && rules.IsSquare(x.DigitSum) })},
	{"heavyweight", "🏋️", "", when(func(x number) bool { return x.DigitSum >= 45 })},
	{"featherweight", "🎈", "", when(func(x number) bool { return x.Len >= 6 && x.DigitSum <= 9 })},
	{"self-dividing", "🔪", "A034838", when(isSelfDividing)},
	{"zuckerman", "🍬", "A007602", when(func(x number) bool { return x.Tally[0] == 0 && x.N%digitProduct(x.N) == 0 })},
	{"spy", "🕵️", "A034710", when(func(x number) bool { return x.Len >= 2 && x.DigitSum == digitProduct(x.N) })},
	{"polydivisible", "🎼", "A144688", when(isPolydivisible)},
	{"smith", "☎️", "A006753", when(isSmith)},
	{"self-made", "🌵", "A003052", when(isSelfNumber)},
	{"narcissistic", "🤳", "A005188", when(func(x number) bool {
		return x.Len >= 3 && x.sumOver(func(digit, _ int) int { return pow(digit, x.Len) }) == x.N
	})},
	{"disarium", "🎚️", "A032799", when(func(x number) bool { return x.Len >= 2 && x.sumOver(pow) == x.N })},
	{"factorion", "❗", "A014080", when(func(x number) bool { return x.sumOver(func(digit, _ int) int { return factorials[digit] }) == x.N })},
	{"dudeney", "🧊", "A061209", when(func(x number) bool { return pow(x.DigitSum, 3) == x.N })},
	{"kaprekar", "✂️", "A053816", when(func(x number) bool { return x.N > 0 && x.N*x.N/powersOfTen[x.Len]+x.N*x.N%powersOfTen[x.Len] == x.N })},
	{"automorphic", "🐍", "A003226", when(func(x number) bool { return x.N*x.N%powersOfTen[x.Len] == x.N })},
	{"keith", "🧬", "A007629", when(isKeith)},
	{"autobiographical", "📖", "A046043", when(isAutobiographical)},
	{"persistent", "🐌", "", when(func(x number) bool { return x.Tally[0] == 0 && persistence(x.N) == 7 })},
}}

var factorials = [10]int{1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880}

func digitProduct(n int) int {
	product := n % 10
	for n /= 10; n > 0; n /= 10 {
		product *= n % 10
	}
	return product
}

func persistence(n int) (steps int) {
	for ; n > 9; n = digitProduct(n) {
		steps++
	}
	return steps
}

func isSelfDividing(x number) bool {
	return x.Tally[0] == 0 && !slices.ContainsFunc(x.Digits(), func(digit int) bool { return x.N%digit != 0 })
}

func isPolydivisible(x number) bool {
	for k, prefix := x.Len, x.N; k > 1; k, prefix = k-1, prefix/10 {
		if prefix%k != 0 {
			return false
		}
	}
	return x.Len >= 3
}

func isSmith(x number) bool {
	sum := 0
	for _, prime := range x.Factors() {
		sum += digitSum(prime)
	}
	return len(x.Factors()) >= 2 && sum == x.DigitSum
}

func isSelfNumber(x number) bool {
	// A number and its digit sum s agree modulo 9, so 2s ≡ N and s ≡ 5N.
	for sum := 5 * x.N % 9; sum <= min(x.N, rules.MaxDigitSum); sum += 9 {
		if digitSum(x.N-sum) == sum {
			return false
		}
	}
	return true
}

func isKeith(x number) bool {
	var window [7]int
	copy(window[:], x.Digits())
	term := x.DigitSum
	for oldest := 0; term < x.N; oldest++ {
		if oldest == x.Len {
			oldest = 0
		}
		window[oldest], term = term, 2*term-window[oldest]
	}
	return x.Len >= 2 && term == x.N
}

func isAutobiographical(x number) bool {
	for i, digit := range x.Digits() {
		if int(x.Tally[i]) != digit {
			return false
		}
	}
	return true
}
