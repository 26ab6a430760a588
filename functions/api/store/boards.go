package store

import (
	"context"
	"fmt"
	"strings"
)

// A Period names a board.
type Period string

// The boards.
const (
	Today    Period = "day"
	ThisWeek Period = "week"
	AllTime  Period = "all"
	Streaks  Period = "streak"
)

// Periods lists every board.
var Periods = []Period{Today, ThisWeek, AllTime, Streaks}

// An Entry is a player's line on a board.
type Entry struct {
	Rank   int
	Name   string
	EP     int // over the period; on the board of streaks, over all time
	Streak int

	N, Enchantment int // of today's roll, on today's board only

	score int
}

// A Board is a ranking on the day of Now, with all players at the same prices.
type Board struct {
	Period Period
	Now    Time

	store     *Store
	score, ep string   // columns of standings
	parts     []string // conditions, each a range of an index that is sorted by score
}

// Board returns a period's board as of now, or ErrRepricing.
func (s *Store) Board(ctx context.Context, period Period) (Board, error) {
	now, err := s.settlePrices(ctx)
	b, today := Board{Period: period, Now: now, store: s}, now.Day()
	rolledOn := func(day Day) string { return fmt.Sprintf("last_day = %d", day) }
	switch period {
	case Today:
		b.score, b.ep, b.parts = "day_ep", "day_ep", []string{rolledOn(today)}
	case ThisWeek:
		b.score, b.ep, b.parts = "week_ep", "week_ep", []string{fmt.Sprintf("last_week = %d", today.Week())}
	case AllTime:
		b.score, b.ep, b.parts = "total_ep", "total_ep", []string{"true"}
	case Streaks:
		b.score, b.ep, b.parts = "streak", "total_ep", []string{rolledOn(today), rolledOn(today - 1)}
	}
	return b, err
}

// Page returns up to limit entries after the first offset. It reads no
// standing below those, however many players there are.
func (b Board) Page(ctx context.Context, offset, limit int) ([]Entry, error) {
	tops := make([]string, len(b.parts))
	for i, part := range b.parts {
		tops[i] = fmt.Sprintf(`SELECT * FROM (SELECT * FROM standings WHERE %s ORDER BY %s DESC, player LIMIT %d) part`,
			part, b.score, offset+limit)
	}
	return b.rank(ctx, strings.Join(tops, " UNION ALL "), offset, limit)
}

// Among ranks those of the named players who are on the board among themselves.
func (b Board) Among(ctx context.Context, names []string) ([]Entry, error) {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = NameKey(name)
	}
	list, args := placeholders(keys)
	return b.rank(ctx, fmt.Sprintf(`SELECT standings.* FROM players JOIN standings ON player = id WHERE name_key IN (%s) AND %s`,
		list, b.membership()), 0, len(names), args...)
}

// Place returns a player's entry, or nil if they are not on the board, and
// how many players are.
func (b Board) Place(ctx context.Context, name string) (own *Entry, total int, err error) {
	entries, err := b.Among(ctx, []string{name})
	if err != nil {
		return nil, 0, err
	}
	var entry Entry
	if len(entries) > 0 {
		entry, own = entries[0], &entry
	}
	// One pass over the narrow table. An index would be no faster, and several
	// times slower while the day's rolls are not vacuumed yet.
	err = b.store.db.QueryRowContext(ctx, fmt.Sprintf(
		`SELECT count(*), 1 + count(*) FILTER (WHERE %s > $1) FROM standings WHERE %s`,
		b.score, b.membership()), entry.score).Scan(&total, &entry.Rank)
	return own, total, err
}

// membership is the condition for being on the board. IS TRUE keeps the planner
// off the board's index, which it misjudges early in a day.
func (b Board) membership() string { return "(" + strings.Join(b.parts, " OR ") + ") IS TRUE" }

// rank orders the standings that a query selects, and returns a part of them.
func (b Board) rank(ctx context.Context, standings string, offset, limit int, args ...any) ([]Entry, error) {
	roll, join := "0, 0", ""
	if b.Period == Today {
		roll, join = "n, enchantment", "JOIN rolls r ON r.player = s.player AND r.day = s.last_day"
	}
	return collect(ctx, b.store.db,
		func(e *Entry) []any { return []any{&e.Rank, &e.Name, &e.score, &e.EP, &e.Streak, &e.N, &e.Enchantment} },
		fmt.Sprintf(`
			SELECT place, (SELECT name FROM players WHERE id = s.player), s.%[1]s, %[2]s,
				CASE WHEN last_day >= %[3]d THEN s.streak ELSE 0 END, %[4]s
			FROM (SELECT *, rank() OVER (ORDER BY %[1]s DESC) AS place FROM (%[5]s) chosen
				ORDER BY %[1]s DESC, player LIMIT %[6]d OFFSET %[7]d) s %[8]s
			ORDER BY place, s.player`, b.score, b.ep, b.Now.Day()-1, roll, standings, limit, offset, join), args...)
}
