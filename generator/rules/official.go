package rules

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
)

// DayKey derives the key of a UTC day, given as YYYY-MM-DD, from the server's
// secret. It stays private until that day is over.
func DayKey(secret []byte, date string) []byte { return sign(secret, date) }

// Commitment returns the hash that is published before a day key is used.
func Commitment(dayKey []byte) []byte {
	sum := sha256.Sum256(dayKey)
	return sum[:]
}

// Official returns a player's number and enchantment for the day of dayKey.
func Official(dayKey []byte, playerID string, level int) (n, enchantment int) {
	generator := mulberry32(binary.BigEndian.Uint32(sign(dayKey, playerID)))
	n = generator.below(Count)
	return n, Rne(EnchantmentX, level, generator.below)
}

func sign(key []byte, message string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return mac.Sum(nil)
}
