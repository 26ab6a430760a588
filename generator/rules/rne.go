package rules

import (
	"math"
	"math/big"
)

const (
	// EnchantmentX is the x of the rne draw that every roll carries.
	EnchantmentX = 3
	// MaxLevel is the highest level; the lowest is 1.
	MaxLevel = 30
)

// Level returns the level that a streak gives.
func Level(streak int) int { return min(max(streak, 1), MaxLevel) }

// RneCap returns the highest result of rne at a level.
func RneCap(level int) int { return max(5, level/3) }

// Rne draws NetHack's rne(x): from 1, each step up succeeds with chance 1/x,
// until one fails or the cap is reached. below(k) is uniform over 0 to k-1.
func Rne(x, level int, below func(k int) int) int {
	result := 1
	for result < RneCap(level) && below(x) == 0 {
		result++
	}
	return result
}

// RneOdds is the exact distribution of rne.
type RneOdds struct {
	Chances  []*big.Rat // of the results 1, 2, … up to the cap
	Mean     *big.Rat
	Variance *big.Rat
}

// OddsOfRne returns the distribution of rne(x) at a level, for x of 2 or more.
func OddsOfRne(x, level int) RneOdds {
	odds := RneOdds{Mean: new(big.Rat), Variance: new(big.Rat)}
	reached := big.NewRat(1, 1)
	for range RneCap(level) - 1 {
		further := new(big.Rat).Mul(reached, big.NewRat(1, int64(x)))
		odds.Chances = append(odds.Chances, new(big.Rat).Sub(reached, further))
		reached = further
	}
	odds.Chances = append(odds.Chances, reached)

	for i, chance := range odds.Chances {
		result := big.NewRat(int64(i+1), 1)
		term := new(big.Rat).Mul(chance, result)
		odds.Mean.Add(odds.Mean, term)
		odds.Variance.Add(odds.Variance, term.Mul(term, result))
	}
	odds.Variance.Sub(odds.Variance, new(big.Rat).Mul(odds.Mean, odds.Mean))
	return odds
}

// StdDev returns the standard deviation.
func (o RneOdds) StdDev() float64 {
	variance, _ := o.Variance.Float64()
	return math.Sqrt(variance)
}
