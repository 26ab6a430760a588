package store

import (
	"context"
	"database/sql"
)

const (
	// SessionSeconds is how long a session lasts.
	SessionSeconds = 365 * secondsPerDay
	// MaxSessions is how many sessions an account keeps.
	MaxSessions = 20
)

// PlayerBySession finds the player whose live session has that token hash.
func (s *Store) PlayerBySession(ctx context.Context, tokenHash []byte) (Player, error) {
	return s.player(ctx, `p.id = (SELECT player FROM sessions WHERE token_hash = $1 AND expires > `+clock+`)`, tokenHash)
}

// StartSession signs p in. It returns ErrNotFound if p's secrets, which the
// caller has checked, were replaced in the meantime.
func (s *Store) StartSession(ctx context.Context, p Player, tokenHash []byte) error {
	return s.swapSecrets(ctx, p, p.Secrets, MaxSessions-1, tokenHash)
}

// ReplaceSecrets is StartSession with new secrets and an end to all other sessions.
func (s *Store) ReplaceSecrets(ctx context.Context, p Player, secrets Secrets, tokenHash []byte) error {
	return s.swapSecrets(ctx, p, secrets, 0, tokenHash)
}

// swapSecrets locks the player's row by its update. So a recovery code works
// once, and no sign-in with an old password outlives the change of it.
func (s *Store) swapSecrets(ctx context.Context, p Player, secrets Secrets, keptSessions int, tokenHash []byte) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := change(ctx, tx, ErrNotFound, `
			UPDATE players SET password_hash = $1, recovery_hash = $2
			WHERE id = $3 AND password_hash = $4 AND recovery_hash = $5`,
			secrets.Password, secrets.Recovery, p.ID, p.Secrets.Password, p.Secrets.Recovery); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `
			DELETE FROM sessions WHERE player = $1 AND token_hash NOT IN
				(SELECT token_hash FROM sessions WHERE player = $1 ORDER BY expires DESC LIMIT $2)`,
			p.ID, keptSessions); err != nil {
			return err
		}
		return addSession(ctx, tx, p.ID, tokenHash)
	})
}

func addSession(ctx context.Context, tx *sql.Tx, id PlayerID, tokenHash []byte) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO sessions (token_hash, player, expires) VALUES ($1, $2, `+clock+` + $3)`,
		tokenHash, id, SessionSeconds)
	return err
}

// EndSession ends the session with that token hash, if there is one.
func (s *Store) EndSession(ctx context.Context, tokenHash []byte) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM sessions WHERE token_hash = $1`, tokenHash)
	return err
}
