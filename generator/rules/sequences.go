package rules

import "math"

// Sqrt returns the square root of n, rounded down. It is exact below 2^52.
func Sqrt(n int) int { return int(math.Sqrt(float64(n))) }

// IsSquare reports whether n is a square.
func IsSquare(n int) bool {
	root := Sqrt(n)
	return root*root == n
}

func (x *Number) isCube() bool {
	for _, exponent := range x.PrimePowers {
		if exponent%3 != 0 {
			return false
		}
	}
	return true
}

// isFibonacci is Gessel's test: 5n² + 4 or 5n² - 4 is a square.
func isFibonacci(n int) bool { return IsSquare(5*n*n+4) || IsSquare(5*n*n-4) }

// SquaredDigitSum returns the sum of the squares of n's digits: one step on
// the way that tells whether n is happy.
func SquaredDigitSum(n int) (sum int) {
	for ; n > 0; n /= 10 {
		sum += n % 10 * (n % 10)
	}
	return sum
}

// happyAfterOneStep covers every value that a first step can reach.
var happyAfterOneStep = func() (happy [9*MaxDigitSum + 1]bool) {
	for start := range happy {
		n := start
		for n > 1 && n != 4 { // every unhappy number but 0 ends in a cycle through 4
			n = SquaredDigitSum(n)
		}
		happy[start] = n == 1
	}
	return happy
}()

func (x *Number) isHappy() bool { return happyAfterOneStep[SquaredDigitSum(x.N)] }
