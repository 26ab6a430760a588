package credential

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Session tokens and recovery codes are too random to guess, so a plain hash
// keeps them safe in the database.

// NewToken returns a session token.
func NewToken() string { return rand.Text() }

// HashToken returns what is stored of a session token.
func HashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// NewRecoveryCode returns 100 random bits, as four groups of Crockford's base 32.
func NewRecoveryCode() string {
	const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	code := make([]byte, 4*6-1)
	_, _ = rand.Read(code) // never fails
	for i, random := range code {
		code[i] = alphabet[random%32]
		if i%6 == 5 {
			code[i] = '-'
		}
	}
	return string(code)
}

// HashRecoveryCode returns what is stored of a recovery code. It overlooks the
// slips of copying one from paper: case, spaces, dashes, O for 0, I or L for 1.
func HashRecoveryCode(code string) []byte {
	return HashToken(strings.Map(func(r rune) rune {
		switch {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return r
		}
		return -1
	}, strings.ToUpper(norm.NFKC.String(code))))
}
