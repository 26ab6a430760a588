package badges

import "rngdle/generator/rules"

// A number adds the facts that only badges ask about. It is small enough to
// travel in registers.
type number struct {
	*rules.Number
	divisors, divisorSum int
	digitSet             uint // bit d is set if the digit d occurs
}

func numberOf(facts *rules.Number) number {
	x := number{Number: facts}
	x.divisors, x.divisorSum = facts.Divisors()
	for _, digit := range facts.Digits() {
		x.digitSet |= 1 << digit
	}
	return x
}

func digitSum(n int) (sum int) {
	for ; n > 0; n /= 10 {
		sum += n % 10
	}
	return sum
}
