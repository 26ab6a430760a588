package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

// ReservedDays is how long the name of a deleted account cannot be taken.
const ReservedDays = 30

// Reasons why an account cannot have a name.
var (
	ErrNameTaken    = errors.New("the name is taken")
	ErrNameReserved = errors.New("the name is reserved")
)

// A PlayerID is random and public. Its text goes into the player's rolls.
type PlayerID int64

func newPlayerID() PlayerID {
	var random [8]byte
	_, _ = rand.Read(random[:]) // never fails
	return PlayerID(binary.BigEndian.Uint64(random[:]) >> 1)
}

func (id PlayerID) String() string { return fmt.Sprintf("%016x", int64(id)) }

// Value makes drivers send the number rather than the text.
func (id PlayerID) Value() (driver.Value, error) { return int64(id), nil }

// Secrets are the hashes by which a player proves who they are.
type Secrets struct {
	Password string
	Recovery []byte
}

// A Player is an account as it stood at the time Now.
type Player struct {
	ID       PlayerID
	Name     string
	Joined   Day
	Secrets  Secrets
	Standing Standing
	Now      Time
}

// NameKey returns what two names share if they differ only in case.
func NameKey(name string) string { return strings.ToLower(name) }

// CreatePlayer stores a new account together with its first session.
func (s *Store) CreatePlayer(ctx context.Context, name string, secrets Secrets, tokenHash []byte) (Player, error) {
	now, err := s.Now(ctx)
	if err != nil {
		return Player{}, err
	}
	p := Player{ID: newPlayerID(), Name: name, Joined: now.Day(), Secrets: secrets, Now: now}
	return p, s.transact(ctx, func(tx *sql.Tx) error {
		if err := change(ctx, tx, ErrNameTaken, `
			INSERT INTO players (id, name, name_key, password_hash, recovery_hash, joined)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (name_key) DO NOTHING`,
			p.ID, name, NameKey(name), secrets.Password, secrets.Recovery, p.Joined); err != nil {
			return err
		}
		// Asked after the insert, which has waited for any deletion under way.
		var reserved bool
		if err := tx.QueryRowContext(ctx, `SELECT count(*) > 0 FROM reserved_names WHERE name_key = $1 AND expires > `+clock,
			NameKey(name)).Scan(&reserved); err != nil {
			return err
		}
		if reserved {
			return ErrNameReserved
		}
		return addSession(ctx, tx, p.ID, tokenHash)
	})
}

// PlayerByName finds a player, in whatever case the name is written.
func (s *Store) PlayerByName(ctx context.Context, name string) (Player, error) {
	return s.player(ctx, `p.name_key = $1`, NameKey(name))
}

func (s *Store) player(ctx context.Context, condition string, arg any) (Player, error) {
	var p Player
	t := &p.Standing
	err := s.db.QueryRowContext(ctx, `
		SELECT p.id, p.name, p.joined, p.password_hash, p.recovery_hash, `+clock+`,
			coalesce(last_day, 0), coalesce(day_ep, 0), coalesce(week_ep, 0), coalesce(total_ep, 0),
			coalesce(streak, 0), coalesce(best_streak, 0), coalesce(roll_count, 0), coalesce(catalog, 0)
		FROM players p LEFT JOIN standings ON player = p.id WHERE `+condition, arg).Scan(
		&p.ID, &p.Name, &p.Joined, &p.Secrets.Password, &p.Secrets.Recovery, &p.Now,
		&t.LastDay, &t.DayEP, &t.WeekEP, &t.TotalEP, &t.Streak, &t.BestStreak, &t.RollCount, &t.catalog)
	if err != nil {
		return p, orNotFound(err)
	}
	if t.RollCount > 0 && t.catalog != s.catalogID.Load() {
		rolls, err := s.Rolls(ctx, p.ID, t.LastDay+1, t.RollCount)
		if err != nil {
			return p, err
		}
		t.Totals = s.totals(rolls)
	}
	return p, nil
}

// DeletePlayer removes an account with all that belongs to it, and reserves its name.
func (s *Store) DeletePlayer(ctx context.Context, p Player) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := change(ctx, tx, ErrNotFound, `DELETE FROM players WHERE id = $1`, p.ID); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO reserved_names (name_key, expires) VALUES ($1, `+clock+` + $2)
			ON CONFLICT (name_key) DO UPDATE SET expires = excluded.expires`,
			NameKey(p.Name), ReservedDays*secondsPerDay)
		return err
	})
}
