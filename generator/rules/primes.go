package rules

import (
	"math"
	"slices"
)

// A smallPrime tests for divisibility without dividing: n is a multiple of p
// exactly when n × ⌈2^64 / p⌉ wraps around to less than ⌈2^64 / p⌉.
type smallPrime struct {
	p, square  int
	reciprocal uint64
}

func (s smallPrime) divides(n int) bool { return uint64(n)*s.reciprocal < s.reciprocal }

// maxFactorable leaves room for rules that look at 2n + 1 or at n reversed.
const maxFactorable = 10 * Max

var smallPrimes = func() (primes []smallPrime) {
	for p := 2; p*p <= maxFactorable; p++ {
		if !slices.ContainsFunc(primes, func(s smallPrime) bool { return s.divides(p) }) {
			primes = append(primes, smallPrime{p, p * p, math.MaxUint64/uint64(p) + 1})
		}
	}
	return primes
}()

// IsPrime reports whether n is prime, for any n up to ten times Max.
func IsPrime(n int) bool {
	for _, prime := range smallPrimes {
		if prime.square > n {
			break
		}
		if prime.divides(n) {
			return false
		}
	}
	return n > 1
}

func appendFactors(factors []int, n int) []int {
	for _, prime := range smallPrimes {
		if prime.square > n {
			break
		}
		for prime.divides(n) {
			factors = append(factors, prime.p)
			n /= prime.p
		}
	}
	if n > 1 {
		factors = append(factors, n)
	}
	return factors
}
