// Package handler is the API of docs/api.md as one http.Handler.
package handler

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"rngdle/functions/api/caller"
	"rngdle/functions/api/store"
)

const (
	// MinSecret is the least length of the secret, in bytes.
	MinSecret = 32
	// timeout bounds a request's work, so that a silent database means a prompt 503.
	timeout = 4 * time.Second
)

// Config is all that the API needs.
type Config struct {
	Store   *store.Store
	Secret  []byte   // day keys derive from it
	Site    *url.URL // the site's public address; the API answers under its path
	Proxies caller.Proxies
}

type api struct {
	Config
	origins *http.CrossOriginProtection
}

// An endpoint returns the value to send as JSON, or nil for no content.
type endpoint func(*call) (any, error)

type methods map[string]endpoint

// Path returns the path of a site's API, with a slash at both ends.
func Path(site *url.URL) string { return strings.TrimSuffix(site.EscapedPath(), "/") + "/api/" }

// CheckSecret refuses a secret that is too short to keep rolls unforeseeable.
func CheckSecret(secret []byte) error {
	if len(secret) < MinSecret {
		return fmt.Errorf("SESSION_SECRET has %d bytes and needs %d or more; make one with: openssl rand -hex 32", len(secret), MinSecret)
	}
	return nil
}

// New returns the API. It touches the database only once a request needs it.
func New(config Config) (http.Handler, error) {
	if err := CheckSecret(config.Secret); err != nil {
		return nil, err
	}
	a := &api{Config: config, origins: http.NewCrossOriginProtection()}
	// Behind a proxy, the Host header may not be the one that the browser used.
	if err := a.origins.AddTrustedOrigin(config.Site.Scheme + "://" + config.Site.Host); err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	for path, read := range map[string]endpoint{
		"today":          a.today,
		"days/{date}":    a.day,
		"leaderboard":    a.leaderboard,
		"players/{name}": a.profile,
	} {
		mux.Handle(Path(config.Site)+path, public(a.route(methods{"GET": read})))
	}
	for path, private := range map[string]methods{
		"signup":        {"POST": a.signUp},
		"login":         {"POST": a.logIn},
		"recover":       {"POST": a.recoverAccount},
		"logout":        {"POST": a.logOut},
		"password":      {"POST": a.signedIn(a.changePassword)},
		"recovery-code": {"POST": a.signedIn(a.renewRecoveryCode)},
		"roll":          {"POST": a.signedIn(a.roll)},
		"me":            {"GET": a.signedIn(a.me), "DELETE": a.signedIn(a.deleteMe)},
		"me/place":      {"GET": a.signedIn(a.place)},
		"me/export":     {"GET": a.signedIn(a.export)},
	} {
		mux.Handle(Path(config.Site)+path, a.route(private))
	}
	mux.Handle("/", Refusing(http.StatusNotFound, "not_found", "The API has no such call."))
	return mux, nil
}

// public lets pages of any origin read an answer, though never with cookies.
func public(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
		if r.Method != http.MethodOptions {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Access-Control-Allow-Headers", "*")
		w.Header().Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	})
}

func (a *api) route(endpoints methods) http.Handler {
	if read, ok := endpoints[http.MethodGet]; ok {
		endpoints[http.MethodHead] = read
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := newCall(w, r)
		c.respond(a.dispatch(c, endpoints))
	})
}

func (a *api) dispatch(c *call, endpoints methods) (any, error) {
	serve, ok := endpoints[c.request.Method]
	if !ok {
		allowed := strings.Join(slices.Sorted(maps.Keys(endpoints)), ", ")
		c.writer.Header().Set("Allow", allowed)
		return nil, refuse(http.StatusMethodNotAllowed, "method_not_allowed", "This call takes %s.", allowed)
	}
	if a.origins.Check(c.request) != nil {
		return nil, refuse(http.StatusForbidden, "cross_origin", "Only the site's own pages may make this call from a browser.")
	}
	if err := c.readInput(); err != nil {
		return nil, err
	}
	var cancel context.CancelFunc
	c.ctx, cancel = context.WithTimeout(c.request.Context(), timeout)
	defer cancel()
	if err := a.Store.Prepare(c.ctx); err != nil {
		return nil, err
	}
	return serve(c)
}
