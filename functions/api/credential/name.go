package credential

import (
	"regexp"
	"strings"
)

// NameRule says in words which names are valid.
const NameRule = "3 to 20 characters out of A-Z, a-z, 0-9, _ and -"

// ASCII only, so that no name can pass for another in a foreign script.
var namePattern = regexp.MustCompile(`^[A-Za-z0-9_-]{3,20}$`)

// Name returns a typed name without the spaces around it, and whether it is valid.
func Name(typed string) (string, bool) {
	name := strings.TrimSpace(typed)
	return name, namePattern.MatchString(name)
}
