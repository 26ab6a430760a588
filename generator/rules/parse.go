package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// typedNumber is plain digits, or groups of three with one kind of separator.
// A grouped number never starts with 0, so 0.123 stays a fraction.
var typedNumber = regexp.MustCompile(
	`^(\d+|[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|(\pZ\d{3})+|(['’]\d{3})+|(_\d{3})+))$`)

var nonDigits = regexp.MustCompile(`\D`)

// Parse reads a number as people type it: 123456, 123,456, 123.456, 123 456
// or 000042.
func Parse(text string) (int, error) {
	if typed := strings.TrimSpace(text); typedNumber.MatchString(typed) {
		if n, err := strconv.Atoi(nonDigits.ReplaceAllString(typed, "")); err == nil && n <= Max {
			return n, nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a whole number from 0 to 1,000,000", text)
}
