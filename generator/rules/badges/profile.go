package badges

const (
	facetCount  = 5
	facetValues = 64
)

// A profile has, for each facet, bit v set if some member of a badge has the
// value v there. A number outside the profile cannot be a member, so the rule
// need not run: that spares most of them. The table holds the profiles, and
// the choice of facets changes only the speed.
type profile [facetCount]uint64

// facets sorts a number in several cheap ways, each into facetValues classes.
func (x number) facets() [facetCount]int {
	digits, rises := x.Digits(), 0
	for i := 1; i < len(digits); i++ {
		if digits[i] > digits[i-1] {
			rises |= 1 << (i - 1)
		}
	}
	return [...]int{
		min(len(x.Factors()), 9)*6 + x.Distinct - 1,
		x.DigitSum,
		rises,
		x.N % 63,
		x.N % 40,
	}
}
