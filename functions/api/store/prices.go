package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"rngdle/generator/rules"
	"rngdle/generator/rules/badges"
)

// Each standing names the catalog that priced it. An instance prices what it
// shows or changes of one player by its own catalog. Only the leading catalog
// reprices everybody: the newest one that some instance has run lately. So two
// releases side by side do not undo each other's work, and after a rollback
// the older one leads again. No instance shows a board at another's prices.
const (
	leadSeconds    = 30
	repriceBatch   = 100 // players; few enough for one request, even with years of rolls each
	repriceTimeBox = time.Second
)

// ErrRepricing means that the boards are not at this store's prices yet. If its
// catalog leads, every call that returns this has brought them closer.
var ErrRepricing = errors.New("the boards are being priced again")

// A Catalog prices numbers. Its version changes whenever a price does.
type Catalog struct {
	Version string
	EP      func(n int) int
}

// Badges returns the catalog of this release.
func Badges() Catalog {
	return Catalog{Version: badges.Version(), EP: func(n int) int {
		earned := badges.Of(rules.Analyze(n))
		return earned.EP()
	}}
}

func (s *Store) registerCatalog(ctx context.Context) error {
	var id int64
	err := s.exclusively(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `
			INSERT INTO catalogs (id, version, last_seen) VALUES ((SELECT coalesce(max(id), 0) + 1 FROM catalogs), $1, `+clock+`)
			ON CONFLICT (version) DO UPDATE SET last_seen = excluded.last_seen RETURNING id`, s.catalog.Version).Scan(&id)
	})
	if err == nil {
		s.catalogID.Store(id)
	}
	return err
}

func (s *Store) markCatalogSeen(ctx context.Context, q querier) error {
	_, err := q.ExecContext(ctx, `UPDATE catalogs SET last_seen = `+clock+` WHERE id = $1`, s.catalogID.Load())
	return err
}

// settlePrices makes sure that all standings are at this store's prices, and
// returns the time. Normally that is one query on the ends of an index.
func (s *Store) settlePrices(ctx context.Context) (Time, error) {
	own := s.catalogID.Load()
	for start := time.Now(); ; {
		var now Time
		var lowest, highest int64
		var outdated bool
		err := s.db.QueryRowContext(ctx, `
			SELECT seconds, coalesce((SELECT min(catalog) FROM standings), $1), coalesce((SELECT max(catalog) FROM standings), $1),
				EXISTS (SELECT 1 FROM catalogs WHERE id > $1 AND last_seen > seconds - $2)
			FROM clock`, own, leadSeconds).Scan(&now, &lowest, &highest, &outdated)
		if err != nil || (lowest == own && highest == own) {
			return now, err
		}
		if outdated || time.Since(start) > repriceTimeBox {
			return now, ErrRepricing
		}
		stale := lowest
		if stale == own {
			stale = highest
		}
		if err := s.transact(ctx, func(tx *sql.Tx) error { return s.reprice(ctx, tx, stale) }); err != nil {
			return now, err
		}
	}
}

// reprice works out a batch of the stale catalog's standings anew from their rolls.
func (s *Store) reprice(ctx context.Context, tx *sql.Tx, stale int64) error {
	// This write also makes instances take turns, so that none repeats a batch.
	if err := s.markCatalogSeen(ctx, tx); err != nil {
		return err
	}
	type row struct {
		player  PlayerID
		lastDay Day
		day, n  sql.Null[int] // null if an operator removed all the rolls
	}
	rows, err := collect(ctx, tx, func(r *row) []any { return []any{&r.player, &r.lastDay, &r.day, &r.n} }, `
		SELECT s.player, last_day, day, n FROM (SELECT player, last_day FROM standings WHERE catalog = $1 LIMIT $2) s
		LEFT JOIN rolls r ON r.player = s.player ORDER BY s.player, day`, stale, repriceBatch)
	if err != nil || len(rows) == 0 {
		return err
	}
	var values []string
	var t Totals
	for i, r := range rows {
		if r.n.Valid {
			t.add(Day(r.day.V), s.catalog.EP(r.n.V))
		}
		if i+1 == len(rows) || rows[i+1].player != r.player {
			values = append(values, fmt.Sprintf("(%d, %d, %d, %d, %d)", r.player, r.lastDay, t.DayEP, t.WeekEP, t.TotalEP))
			t = Totals{}
		}
	}
	// A player who rolled since the read has a newer last_day, and is left alone.
	_, err = tx.ExecContext(ctx, `
		WITH priced (id, as_of, of_day, of_week, of_all) AS (VALUES `+strings.Join(values, ", ")+`)
		UPDATE standings SET day_ep = of_day, week_ep = of_week, total_ep = of_all, catalog = $1
		FROM priced WHERE player = id AND last_day = as_of`, s.catalogID.Load())
	return err
}
