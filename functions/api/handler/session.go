package handler

import (
	"net/http"
	"strings"

	"rngdle/functions/api/credential"
	"rngdle/functions/api/store"
)

// CookieName is the name of the session cookie.
const CookieName = "rngdle_session"

var errNotSignedIn = refuse(http.StatusUnauthorized, "not_signed_in", "Sign in first.")

// signedIn gives an endpoint the player of the call's session.
func (a *api) signedIn(next func(*call, store.Player) (any, error)) endpoint {
	return func(c *call) (any, error) {
		cookie, err := c.request.Cookie(CookieName)
		if err != nil {
			return nil, errNotSignedIn
		}
		player, err := a.Store.PlayerBySession(c.ctx, credential.HashToken(cookie.Value))
		if err != nil {
			return nil, whenMissing(err, errNotSignedIn)
		}
		value, err := next(c, player)
		return value, whenMissing(err, errNotSignedIn) // the account may go at any moment
	}
}

func (a *api) logOut(c *call) (any, error) {
	if cookie, err := c.request.Cookie(CookieName); err == nil {
		if err := a.Store.EndSession(c.ctx, credential.HashToken(cookie.Value)); err != nil {
			return nil, err
		}
	}
	a.setCookie(c, "")
	return nil, nil
}

// setCookie hands out a session token or, given none, removes the cookie.
func (a *api) setCookie(c *call, token string) {
	maxAge := store.SessionSeconds
	if token == "" {
		maxAge = -1
	}
	// Any sign of https will do: a client that fakes one harms only itself.
	header := c.request.Header
	secure := a.Site.Scheme == "https" || c.request.TLS != nil ||
		strings.HasPrefix(header.Get("X-Forwarded-Proto"), "https") || strings.HasPrefix(header.Get("Origin"), "https:")
	http.SetCookie(c.writer, &http.Cookie{
		Name: CookieName, Value: token, Path: Path(a.Site), MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	})
}
