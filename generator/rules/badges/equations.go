package badges

var equations = family{"equations", []entry{
	{"balanced", "🎫", "", when(func(x number) bool { return x.Len == 6 && 2*digitSum(x.N%1000) == x.DigitSum })},
	{"addition", "➕", "", equation(func(a, b, c int) bool { return a+b == c })},
	{"subtraction", "➖", "", equation(func(a, b, c int) bool { return a-b == c })},
	{"multiplication", "✖️", "", equation(func(a, b, c int) bool { return a*b == c })},
	{"division", "➗", "", equation(func(a, b, c int) bool { return a == b*c })},
	{"pythagoras", "📐", "", equation(func(a, b, c int) bool { return a*a+b*b == c*c })},
	{"next-door", "🚪", "A001704", followedBy(func(k int) int { return k + 1 })},
	{"step-back", "🔙", "", followedBy(func(k int) int { return k - 1 })},
	{"doubled", "🐇", "A019550", followedBy(func(k int) int { return 2 * k })},
	{"with-square", "🧮", "A053061", terms(1, func(k int) int { return join(k, k*k) })},
	{"counting", "🔢", "A001703", terms(1, func(k int) int { return join(join(k, k+1), k+2) })},
	{"countdown", "⏳", "", terms(2, func(k int) int { return join(join(k, k-1), k-2) })},
	{"even-strides", "📏", "", when(hasEvenStrides)},
	{"running-sum", "🌻", "", when(isRunningSum)},
	{"little-sum", "✏️", "", when(hasLittleSum)},
	{"fair-share", "🍰", "", when(sharesFairly)},
	{"seesaw", "🤸", "", when(balancesAtCenter)},
	{"nines-complement", "🧩", "", when(func(x number) bool { return x.Len == 6 && x.N/1000+x.N%1000 == 999 })},
	{"make-ten", "🙌", "", when(makesTen)},
}}

// equation is met when some two cuts leave three numbers, none starting with
// 0, that satisfy the relation.
func equation(relation func(a, b, c int) bool) when {
	return func(x number) bool {
		digits, a := x.Digits(), 0
		for i := 1; i < len(digits)-1; i++ {
			a = a*10 + digits[i-1]
			b, rest := 0, x.N-a*powersOfTen[x.Len-i]
			for j := i + 1; j < len(digits) && digits[i] != 0; j++ {
				b = b*10 + digits[j-1]
				if digits[j] != 0 && relation(a, b, rest-b*powersOfTen[x.Len-j]) {
					return true
				}
			}
		}
		return false
	}
}

// followedBy is met by a positive k with second(k) written after it. The
// second number may be at most one digit longer or shorter than k.
func followedBy(second func(k int) int) when {
	return func(x number) bool {
		k := x.N / powersOfTen[(x.Len+1)/2]
		if k > 0 && join(k, second(k)) == x.N {
			return true
		}
		k = k*10 + x.Digits()[x.Len/2]
		return x.Len%2 == 1 && k > 0 && join(k, second(k)) == x.N
	}
}

// join writes b after a.
func join(a, b int) int {
	shift := 10
	for shift <= b {
		shift *= 10
	}
	return a*shift + b
}

func hasEvenStrides(x number) bool {
	a, b, c := x.N/10000, x.N/100%100, x.N%100
	return x.Len == 6 && b-a == c-b && a != b
}

func isRunningSum(x number) bool {
	digits := x.Digits()
	for i := 2; i < len(digits); i++ {
		if digits[i] != digits[i-1]+digits[i-2] {
			return false
		}
	}
	return x.Len >= 4
}

func hasLittleSum(x number) bool {
	digits := x.Digits()
	for i := 2; i < len(digits); i++ {
		if digits[i] == digits[i-1]+digits[i-2] && digits[i-1]*digits[i-2] != 0 {
			return true
		}
	}
	return false
}

func sharesFairly(x number) bool {
	sums := uint64(1) // bit s is set if some pile adds up to s
	for _, digit := range x.Digits() {
		sums |= sums << digit
	}
	return x.Len >= 3 && x.DigitSum%2 == 0 && sums>>(x.DigitSum/2)&1 == 1
}

func balancesAtCenter(x number) bool {
	moment := x.sumOver(func(digit, position int) int { return digit * position })
	return x.Len >= 4 && 2*moment == x.DigitSum*(x.Len+1)
}

func makesTen(x number) bool {
	digits := x.Digits()
	for i := 1; i < len(digits); i++ {
		if digits[i-1]+digits[i] == 10 {
			return true
		}
	}
	return false
}
