package handler

import (
	"errors"
	"net/http"
	"time"

	"rngdle/functions/api/credential"
	"rngdle/functions/api/store"
)

func validName(typed string) (string, error) {
	name, ok := credential.Name(typed)
	if !ok {
		return "", refuse(http.StatusBadRequest, "invalid_name", "The name must be %s.", credential.NameRule)
	}
	return name, nil
}

func invalidPassword(field string) error {
	return refuse(http.StatusBadRequest, "invalid_password", "The %s must have %d to %d characters.",
		field, credential.MinPassword, credential.MaxPassword)
}

func (a *api) signUp(c *call) (any, error) {
	var body struct{ Name, Password string }
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	name, err := validName(body.Name)
	if err != nil {
		return nil, err
	}
	if !credential.ValidPassword(body.Password) {
		return nil, invalidPassword("password")
	}
	limit := store.Limit{Subject: "sign-up " + a.Proxies.Network(c.request), Max: signUpsPerHour, Window: time.Hour}
	if err := a.Store.Attempt(c.ctx, limit); err != nil {
		return nil, err
	}
	hash, err := credential.HashPassword(c.ctx, body.Password)
	if err != nil {
		return nil, err
	}
	code, token := credential.NewRecoveryCode(), credential.NewToken()
	player, err := a.Store.CreatePlayer(c.ctx, name,
		store.Secrets{Password: hash, Recovery: credential.HashRecoveryCode(code)}, credential.HashToken(token))
	switch {
	case errors.Is(err, store.ErrNameTaken):
		return nil, refuse(http.StatusConflict, "name_taken", "The name %s is taken.", name)
	case errors.Is(err, store.ErrNameReserved):
		return nil, refuse(http.StatusConflict, "name_taken", "The name %s is reserved for %d days after its account was deleted.", name, store.ReservedDays)
	case err != nil:
		return nil, err
	}
	a.setCookie(c, token)
	account, err := a.account(c, player)
	account.RecoveryCode, c.status = code, http.StatusCreated
	return account, err
}

func (a *api) logIn(c *call) (any, error) {
	var body struct{ Name, Password string }
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	if body.Password == "" {
		return nil, invalidPassword("password")
	}
	offered := byPassword(c, body.Password)
	player, account, err := a.authenticate(c, body.Name, offered)
	if err != nil {
		return nil, err
	}
	token := credential.NewToken()
	if err := a.Store.StartSession(c.ctx, player, credential.HashToken(token)); err != nil {
		return nil, whenMissing(err, offered.wrong())
	}
	a.setCookie(c, token)
	return account, nil
}

func (a *api) changePassword(c *call, player store.Player) (any, error) {
	var body struct {
		Password    string
		NewPassword string `json:"new_password"`
	}
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	if !credential.ValidPassword(body.NewPassword) {
		return nil, invalidPassword("new_password")
	}
	return a.replaceSecrets(c, player.Name, byPassword(c, body.Password), body.NewPassword, "")
}

// renewRecoveryCode is for a code that was lost, leaked or never arrived.
func (a *api) renewRecoveryCode(c *call, player store.Player) (any, error) {
	var body struct{ Password string }
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	return a.replaceSecrets(c, player.Name, byPassword(c, body.Password), "", credential.NewRecoveryCode())
}

func (a *api) recoverAccount(c *call) (any, error) {
	var body struct {
		Name         string
		RecoveryCode string `json:"recovery_code"`
		NewPassword  string `json:"new_password"`
	}
	if err := c.decode(&body); err != nil {
		return nil, err
	}
	if !credential.ValidPassword(body.NewPassword) {
		return nil, invalidPassword("new_password")
	}
	return a.replaceSecrets(c, body.Name, byRecoveryCode(body.RecoveryCode), body.NewPassword, credential.NewRecoveryCode())
}

// replaceSecrets keeps a secret whose new value is empty. The write comes last,
// so that no later failure can cost the player the new code.
func (a *api) replaceSecrets(c *call, name string, offered proof, newPassword, newCode string) (any, error) {
	player, account, err := a.authenticate(c, name, offered)
	if err != nil {
		return nil, err
	}
	secrets, token := player.Secrets, credential.NewToken()
	if newPassword != "" {
		if secrets.Password, err = credential.HashPassword(c.ctx, newPassword); err != nil {
			return nil, err
		}
	}
	if newCode != "" {
		secrets.Recovery, account.RecoveryCode = credential.HashRecoveryCode(newCode), newCode
	}
	if err := a.Store.ReplaceSecrets(c.ctx, player, secrets, credential.HashToken(token)); err != nil {
		return nil, whenMissing(err, offered.wrong())
	}
	a.setCookie(c, token)
	return account, nil
}

func (a *api) deleteMe(c *call, player store.Player) (any, error) {
	if err := a.Store.DeletePlayer(c.ctx, player); err != nil {
		return nil, err
	}
	a.setCookie(c, "")
	return nil, nil
}
