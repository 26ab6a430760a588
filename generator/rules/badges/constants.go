package badges

import "rngdle/generator/rules"

var constants = family{"constants", []entry{
	{"pi", "🥧", "A011545", leading(3141592)},
}}

// leading lists the first three, four, five and six of the given digits.
func leading(digits int) (members among) {
	for ; digits >= 100; digits /= 10 {
		if digits <= rules.Max {
			members = append(members, digits)
		}
	}
	return members
}
