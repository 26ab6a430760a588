package badges

import (
	"math"

	"rngdle/generator/rules"
)

// curve pins the price at some rarities, in bits. It is fitted so that the
// fixed EP thresholds make each tier smaller than the one below.
var curve = []struct{ bits, ep float64 }{
	{0, 5}, {1, 10}, {2, 22}, {4, 45}, {7, 95}, {7.5, 600}, {10, 1000}, {15, 4200}, {20, 38000},
}

// price returns the EP of a badge that count numbers earn. Between two points
// of the curve, each further bit multiplies the price by the same factor.
func price(count int) int {
	bits, i := rules.Bits(count), 1
	for bits > curve[i].bits {
		i++
	}
	low, high := curve[i-1], curve[i]
	return int(math.Round(low.ep * math.Pow(high.ep/low.ep, (bits-low.bits)/(high.bits-low.bits))))
}
