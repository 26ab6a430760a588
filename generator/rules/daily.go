package rules

import (
	"hash/fnv"
	"time"
)

// The years that have daily numbers. Day #1 is 1 January of the first.
const (
	FirstYear = 2026
	LastYear  = 2099
)

// Daily returns everyone's number for the UTC day on which t falls.
func Daily(t time.Time) int {
	seed := fnv.New32a()
	seed.Write([]byte("rngdle-" + t.UTC().Format("20060102")))
	generator := mulberry32(seed.Sum32())
	return generator.below(Count)
}

// DayNumber returns which day of the game t falls on: 1 for 2026-01-01 UTC.
func DayNumber(t time.Time) int {
	const day = 24 * time.Hour
	first := time.Date(FirstYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	return int(t.Truncate(day).Sub(first)/day) + 1
}
