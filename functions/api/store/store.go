// Package store keeps accounts, rolls and boards in PostgreSQL or SQLite.
//
// Both run the same queries. None leaves state on a connection, so a
// transaction-mode pooler may stand in between, and every rule that must hold
// across instances is a constraint or a conditional write. Time is read only
// from the database's view named clock.
package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// ErrNotFound means that there is no such player, session or day.
var ErrNotFound = errors.New("not found")

const upkeepInterval = 10 * time.Second // well within leadSeconds

// A Store is safe for concurrent use. Prepare must succeed before other calls.
type Store struct {
	db      *sql.DB
	dialect Dialect
	catalog Catalog

	catalogID  atomic.Int64 // the catalog's row; 0 until the database is prepared
	lastUpkeep atomic.Int64 // Unix nanoseconds
	lastKey    atomic.Pointer[datedKey]
}

// New returns a store that prices rolls by catalog. It does not connect yet.
func New(db *sql.DB, dialect Dialect, catalog Catalog) *Store {
	return &Store{db: db, dialect: dialect, catalog: catalog}
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Prepare migrates the database on first use, and tidies it now and then. It
// is called for every request, because a function is frozen between them and
// may start while the database is down.
func (s *Store) Prepare(ctx context.Context) error {
	if s.catalogID.Load() == 0 {
		if err := s.migrate(ctx); err != nil {
			return err
		}
		if err := s.registerCatalog(ctx); err != nil {
			return err
		}
	}
	now, last := time.Now().UnixNano(), s.lastUpkeep.Load()
	if time.Duration(now-last) < upkeepInterval || !s.lastUpkeep.CompareAndSwap(last, now) {
		return nil
	}
	s.lastKey.Store(nil) // the database may have been restored from a backup
	for _, table := range []string{"attempts", "sessions", "reserved_names"} {
		if _, err := s.db.ExecContext(ctx, `DELETE FROM `+table+` WHERE expires <= `+clock); err != nil {
			return err
		}
	}
	return s.markCatalogSeen(ctx, s.db)
}

// A querier is a database or a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// transact commits what work does, unless it fails.
func (s *Store) transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // a failed rollback closes the connection, to the same effect
		return err
	}
	return tx.Commit()
}

// change runs a conditional write, and returns unmet if it touched no row.
func change(ctx context.Context, q querier, unmet error, query string, args ...any) error {
	result, err := q.ExecContext(ctx, query, args...)
	if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count == 0 {
		return unmet
	}
	return err
}

// collect reads every row of a query into the fields of a T.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// placeholders returns "$1, $2, …" and the arguments that go with it.
func placeholders(values []string) (list string, args []any) {
	marks := make([]string, len(values))
	for i, value := range values {
		marks[i] = "$" + strconv.Itoa(i+1)
		args = append(args, value)
	}
	return strings.Join(marks, ", "), args
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
