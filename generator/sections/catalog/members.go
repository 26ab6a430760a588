package catalog

import (
	"iter"
	"slices"
	"sync"

	"rngdle/generator/census"
	"rngdle/generator/chart"
	"rngdle/generator/rules"
	"rngdle/generator/rules/badges"
)

const (
	listedInFull = 60 // a badge with no more members shows them all
	examples     = 24
	best         = 6
)

// An Example is a number that earns a badge.
type Example struct {
	N    int
	Tier rules.Tier // its game tier
}

// Members is what a page shows of the numbers that earn a badge.
type Members struct {
	Showpiece int       // the one on the reels
	Examples  []Example // from the first to the last, in even steps
	Complete  bool      // whether those are all
	Best      []Example // by EP
	HasMax    bool
	Spread    chart.Spread
}

// membersOf surveys each badge once for all languages, by index in badges.All.
var membersOf = newSurveys()

func newSurveys() []func() Members {
	surveys := make([]func() Members, len(badges.All))
	for i := range surveys {
		surveys[i] = sync.OnceValue(func() Members { return survey(i) })
	}
	return surveys
}

func survey(index int) Members {
	c, count := census.Get(), badges.All[index].Count
	members := c.Members()[index]
	example := func(n int) Example { return Example{n, c.Entries[n].EPTier()} }

	m := Members{Complete: count <= listedInFull, Spread: chart.SpreadOf(members.All)}
	shown := examples
	if m.Complete {
		shown = count
	}
	position, next := 0, 0
	for n := range members.All {
		if position == next {
			m.Examples = append(m.Examples, example(n))
			next = len(m.Examples) * (count - 1) / max(shown-1, 1)
		}
		position++
	}
	m.Showpiece = m.Examples[len(m.Examples)*2/3].N
	m.HasMax = slices.Contains(m.Examples, example(rules.Max))
	for _, n := range c.Top(contenders(index), best, census.ByEP) {
		m.Best = append(m.Best, example(n))
	}
	return m
}

// leaders are the few thousand numbers with the most EP.
var leaders = sync.OnceValue(func() (numbers []int) {
	entries := census.Get().Entries
	for n := range entries {
		if entries[n].EPRank <= 5000 {
			numbers = append(numbers, n)
		}
	}
	return numbers
})

// contenders returns members among which are a badge's best. A common badge
// has enough leaders, which spares looking up each of its members.
func contenders(index int) iter.Seq[int] {
	members := census.Get().Members()[index]
	leading := slices.DeleteFunc(slices.Clone(leaders()), func(n int) bool { return !members.Has(n) })
	if len(leading) >= best {
		return slices.Values(leading)
	}
	return members.All
}
