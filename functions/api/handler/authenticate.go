package handler

import (
	"cmp"
	"crypto/subtle"
	"net/http"
	"time"

	"rngdle/functions/api/credential"
	"rngdle/functions/api/store"
	"rngdle/functions/api/wire"
)

// Every limit includes the caller's address: none lets a stranger lock a player out.
const (
	signUpsPerHour  = 40
	signInWindow    = 15 * time.Minute
	signInsInWindow = 100
	guessesInWindow = 10 // at one secret of one name
)

// A proof is a secret that a caller offers for an account.
type proof struct {
	kind    string
	matches func(store.Secrets) (bool, error)
}

func (p proof) wrong() refusal {
	return refuse(http.StatusUnauthorized, "wrong_credentials", "The name or the %s is wrong.", p.kind)
}

func byPassword(c *call, password string) proof {
	return proof{"password", func(s store.Secrets) (bool, error) {
		return credential.MatchesPassword(c.ctx, s.Password, password)
	}}
}

func byRecoveryCode(code string) proof {
	return proof{"recovery code", func(s store.Secrets) (bool, error) {
		return subtle.ConstantTimeCompare(s.Recovery, credential.HashRecoveryCode(code)) == 1, nil
	}}
}

// authenticate checks a proof within the rate limits. An unknown name is
// refused sooner than a wrong password, which gives nothing away: names are public.
func (a *api) authenticate(c *call, typedName string, offered proof) (player store.Player, account wire.Account, err error) {
	name, err := validName(typedName)
	if err != nil {
		return player, account, err
	}
	network := a.Proxies.Network(c.request)
	signIns := store.Limit{Subject: "sign-in " + network, Max: signInsInWindow, Window: signInWindow}
	guesses := store.Limit{Subject: offered.kind + " " + store.NameKey(name) + " " + network, Max: guessesInWindow, Window: signInWindow}
	if err := a.Store.Attempt(c.ctx, signIns, guesses); err != nil {
		return player, account, err
	}
	if player, err = a.Store.PlayerByName(c.ctx, name); err != nil {
		return player, account, whenMissing(err, offered.wrong())
	}
	if ok, err := offered.matches(player.Secrets); !ok {
		return player, account, cmp.Or[error](err, offered.wrong())
	}
	if err := a.Store.Forgive(c.ctx, guesses); err != nil {
		return player, account, err
	}
	account, err = a.account(c, player)
	return player, account, err
}
