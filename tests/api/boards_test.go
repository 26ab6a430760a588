package api_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rngdle/functions/api/store"
	"rngdle/functions/api/wire"
	"rngdle/tests/api/apitest"
)

func names(count int) (all []string) {
	for i := range count {
		all = append(all, fmt.Sprint("Player", i))
	}
	return all
}

// A diary holds each player's rolls by day since saturday. From it, boards are
// worked out the slow way.
type diary map[string]map[int]wire.Roll

func (d diary) board(period store.Period, today int, among []string) []wire.Entry {
	week := func(day int) int {
		_, number := saturday.AddDate(0, 0, day).ISOWeek()
		return number
	}
	entries := []wire.Entry{}
	for _, name := range among {
		entry, listed := wire.Entry{Name: name}, false
		for day, roll := range d[name] {
			if day >= today-1 {
				entry.Streak = max(entry.Streak, roll.Streak)
			}
			if (period == store.Today && day != today) || (period == store.ThisWeek && week(day) != week(today)) {
				continue
			}
			entry.EP, listed = entry.EP+roll.EP, true
			if period == store.Today {
				entry.N, entry.EPTier, entry.Enchantment = &roll.N, roll.EPTier, roll.Enchantment
			}
		}
		if listed && (period != store.Streaks || entry.Streak > 0) {
			entries = append(entries, entry)
		}
	}
	for i, entry := range entries {
		entries[i].Rank = 1
		for _, other := range entries {
			if (period == store.Streaks && other.Streak > entry.Streak) || (period != store.Streaks && other.EP > entry.EP) {
				entries[i].Rank++
			}
		}
	}
	return byRankAndName(entries)
}

func byRankAndName(entries []wire.Entry) []wire.Entry {
	slices.SortFunc(entries, func(a, b wire.Entry) int { return cmp.Or(a.Rank-b.Rank, strings.Compare(a.Name, b.Name)) })
	return entries
}

func (g game) allPages(query string) []wire.Entry {
	entries := []wire.Entry{}
	for next := &query; next != nil; {
		page := apitest.Get[wire.Board](g.Client, "leaderboard"+*next)
		entries, next = append(entries, page.Entries...), page.Next
	}
	if !slices.IsSortedFunc(entries, func(a, b wire.Entry) int { return a.Rank - b.Rank }) {
		g.T.Fatalf("%s is out of order: %v", query, entries)
	}
	return byRankAndName(entries)
}

func TestBoardsAgreeWithTheRolls(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		random, everyone := rand.New(rand.NewPCG(6, 6)), names(12)
		rolls, clients := diary{}, map[string]apitest.Client{}
		for _, name := range everyone {
			rolls[name], clients[name] = map[int]wire.Roll{}, g.join(name)
		}
		for day := range 11 {
			g.goTo(day)
			for _, name := range everyone {
				if random.IntN(10) < 6 {
					rolls[name][day] = clients[name].Roll()
				}
			}
			for _, period := range store.Periods {
				query, friends := "?period="+string(period), everyone[day/2:day/2+5]
				want := rolls.board(period, day, everyone)
				equal(t, query, g.allPages(query+"&limit=3"), want)
				equal(t, query+" of friends", g.allPages(query+"&limit=2&players="+strings.Join(friends, ",")), rolls.board(period, day, friends))

				var own *wire.Entry
				if i := slices.IndexFunc(want, func(e wire.Entry) bool { return e.Name == everyone[day] }); i >= 0 {
					own = &want[i]
				}
				place := apitest.Get[wire.Place](clients[everyone[day]], "me/place"+query)
				equal(t, "place"+query, []any{place.Entry, place.Total}, []any{own, len(want)})
			}
		}
	})
}

func TestTiesShareARankAcrossPages(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		for i, name := range names(4) {
			g.join(name).Roll()
			g.db.Exec(t, `UPDATE standings SET day_ep = $1 WHERE player = (SELECT id FROM players WHERE name = $2)`, []int{9, 5, 5, 1}[i], name)
		}
		var ranks []int
		for _, entry := range g.allPages("?limit=2") {
			ranks = append(ranks, entry.Rank)
		}
		equal(t, "ranks", ranks, []int{1, 2, 2, 4})
		contains(t, g.Do("GET leaderboard?page=9", "").Body, `"next":null,"entries":[]`)
	})
}

func TestFriendsAreReadAsPeopleTypeThem(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		g.join("Ada").Roll()
		g.join("Bob")
		g.join("Eve").Roll()
		board := apitest.Get[wire.Board](g.Client, "leaderboard?players=ADA,+ada+,,Bob&players=no+body")
		equal(t, "board", []any{len(board.Entries), board.Entries[0].Name, board.Missing}, []any{1, "Ada", []string{"Bob", "no body"}})
		equal(t, "entries of no valid name", len(apitest.Get[wire.Board](g.Client, "leaderboard?players=x").Entries), 0)
	})
}
