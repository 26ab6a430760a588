package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
)

// The file that sorts nth leads to schema version n. Released files never change.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate applies the missing migrations in one transaction, under a lock
// that ends with it: instances take turns, and a crash leaves nothing half done.
func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	return s.exclusively(ctx, func(tx *sql.Tx) error {
		version, err := s.schemaVersion(ctx, tx)
		if err != nil {
			return err
		}
		if version > len(files) {
			return fmt.Errorf("the database has schema version %d and this release knows only %d: run a newer release", version, len(files))
		}
		for ; version < len(files); version++ {
			script, err := migrations.ReadFile(files[version])
			if err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nINSERT INTO rngdle_migrations VALUES (%d)", script, version+1)); err != nil {
				return fmt.Errorf("%s: %w", files[version], err)
			}
		}
		return nil
	})
}

// schemaVersion also gives an empty database its version table and its clock.
func (s *Store) schemaVersion(ctx context.Context, tx *sql.Tx) (version int, err error) {
	var migrated bool
	if err := tx.QueryRowContext(ctx, s.dialect.isMigrated).Scan(&migrated); err != nil {
		return 0, err
	}
	if migrated {
		err = tx.QueryRowContext(ctx, `SELECT max(version) FROM rngdle_migrations`).Scan(&version)
		return version, err
	}
	_, err = tx.ExecContext(ctx, `
		CREATE TABLE rngdle_migrations (version INTEGER PRIMARY KEY);
		CREATE VIEW clock AS SELECT `+s.dialect.now+` AS seconds`)
	return 0, err
}

// exclusively runs a transaction while no other instance runs one this way.
func (s *Store) exclusively(ctx context.Context, work func(*sql.Tx) error) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, s.dialect.lock); err != nil {
			return err
		}
		return work(tx)
	})
}
