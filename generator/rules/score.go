package rules

import "math"

// maxBits caps what one fact can be worth.
const maxBits = 20

// Bits returns the worth of a fact that count numbers share.
func Bits(count int) float64 { return min(maxBits, -math.Log2(float64(count)/Count)) }

// A Score is a rarity score in thousandths, so that it compares exactly.
type Score int32

// ScoreOf weighs facts, given as bits with the highest first, by 1, 1/2, 1/4
// and so on, and rounds the sum to three decimals.
func ScoreOf(bits []float64) Score {
	sum := 0.0
	for position, worth := range bits {
		sum += worth / float64(WeightDivisor(position))
	}
	return Score(math.Round(sum * 1000))
}

// WeightDivisor returns what the fact at a position, counted from 0, is divided by.
func WeightDivisor(position int) int { return 1 << position }

// Float returns the score as people read it.
func (s Score) Float() float64 { return float64(s) / 1000 }
