package store

import (
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// A Dialect holds all the SQL in which the two databases differ.
type Dialect struct {
	now        string // Unix seconds
	lock       string // keeps other instances out until the transaction ends
	isMigrated string // whether the table of migrations exists
}

// Postgres is the dialect of PostgreSQL.
var Postgres = Dialect{
	now:        `CAST(floor(date_part('epoch', statement_timestamp())) AS BIGINT)`,
	lock:       `SELECT pg_advisory_xact_lock(hashtext('rngdle'))`,
	isMigrated: `SELECT count(*) > 0 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'rngdle_migrations'`,
}

// SQLite is the dialect of a SQLite database that was opened with foreign keys
// and immediate transactions, which are their own lock.
var SQLite = Dialect{
	now:        `CAST(strftime('%s', 'now') AS INTEGER)`,
	lock:       `SELECT 1`,
	isMigrated: `SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'rngdle_migrations'`,
}

const postgresConnections = 16

// OpenPostgres returns a pool for a connection URL. It does not connect yet.
func OpenPostgres(url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	// One round trip a query, and no named statement for a pooler to lose.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxIdleTime(time.Minute)
	return db, nil
}
