package api_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"rngdle/tests/api/apitest"
)

func TestBadRequestsNameTheirCause(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		ada := g.join("Ada")
		for _, c := range []struct {
			call, body  string
			status      int
			code, cause string
		}{
			{"POST signup", signUp(strings.Repeat("x", 5000)), 413, "body_too_large", "4096"},
			{"POST signup", `{"name": "Bob"`, 400, "invalid_json", "unexpected EOF"},
			{"POST signup", `{"name": 7}`, 400, "invalid_json", `must be a string`},
			{"POST signup", `["Bob"]`, 400, "invalid_json", "object"},
			{"POST signup", `null`, 400, "invalid_json", "object"},
			{"POST signup", signUp("Bob") + "{}", 400, "invalid_json", "goes on"},
			{"POST signup", "{\"name\": \"Bob\", \"password\": \"pa\xdfwort 123\"}", 400, "invalid_json", "UTF-8"},
			{"POST signup", ``, 400, "invalid_name", "3 to 20"},
			{"POST signup", signUp("Bo"), 400, "invalid_name", "3 to 20"},
			{"POST signup", signUp(strings.Repeat("x", 21)), 400, "invalid_name", "3 to 20"},
			{"POST signup", signUp("<b>Bob"), 400, "invalid_name", "A-Z"},
			{"POST signup", signUp("Аda"), 400, "invalid_name", "A-Z"}, // Cyrillic A
			{"POST signup", `{"name": "Bob", "password": "ääääää7"}`, 400, "invalid_password", "8 to 256"},
			{"POST signup", apitest.Fields("name", "Bob", "password", strings.Repeat("x", 257)), 400, "invalid_password", "8 to 256"},
			{"POST login", `{"name": "Ada"}`, 400, "invalid_password", "password"},
			{"POST roll", `{"n": 1000000}`, 400, "invalid_json", `unknown field \"n\"`},
			{"GET roll", ``, 405, "method_not_allowed", "POST"},
			{"GET leaderboard?period=year", ``, 400, "invalid_parameter", "period"},
			{"GET leaderboard?page=0", ``, 400, "invalid_parameter", "page"},
			{"GET leaderboard?limit=101", ``, 400, "invalid_parameter", "limit"},
			{"GET leaderboard?players=%zz", ``, 400, "invalid_parameter", "malformed"},
			{"GET leaderboard?players=" + strings.Join(names(51), ","), ``, 400, "invalid_parameter", "50"},
			{"GET players/Ada?before=today", ``, 400, "invalid_parameter", "before"},
			{"GET players/A%00a", ``, 404, "player_not_found", "name"},
			{"GET days/2027-02-30", ``, 400, "invalid_parameter", "YYYY-MM-DD"},
			{"GET nothing", ``, 404, "not_found", "call"},
		} {
			contains(t, ada.Do(c.call, c.body).Fails(c.status, c.code).Body, c.cause)
		}
		g.With("Content-Type", "text/plain").Do("POST signup", signUp("Bob")).Fails(415, "unsupported_media_type")
		equal(t, "rows stored", g.db.Count(t, "players")+g.db.Count(t, "rolls"), 1)

		g.With("Content-Type", "Application/JSON; charset=utf-8").Do("POST signup", "\uFEFF"+signUp("Bob")+"\r\n").Is(201)
	})
}

func TestNoTextMakesTheServerFail(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		pieces := []string{"Ada", "'", `"`, ",", "\x00", "\xff", "%", "$1", "-", "9999", "0000-01-01", "2027-01-02", " ", "ß", "{", "}"}
		text := rapid.Custom(func(t *rapid.T) string {
			return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 4).Draw(t, "pieces"), "")
		})
		g.join("Ada").Roll()
		for seed := range 60 {
			typed := text.Example(seed)
			for _, path := range []string{"players/", "days/", "players/Ada?before=", "leaderboard?players=", "leaderboard?page="} {
				if answer := g.Do("GET "+path+url.QueryEscape(typed), ""); answer.Status >= 500 || answer.Status == 0 {
					t.Errorf("%s%q: %d %s", path, typed, answer.Status, answer.Body)
				}
			}
		}
	})
}

func TestPublicReadsAreSharedAndPrivateOnesNever(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		ada := g.join("Ada")
		ada.Roll()
		g.db.SetTime(t, saturday.Add(12*time.Hour-5*time.Second))
		contains(t, g.Do("GET days/2027-01-02", "").Header.Get("Cache-Control"), "s-maxage=4")

		g.goTo(1)
		const brief = "public, max-age=0, s-maxage=15"
		for path, cache := range map[string]string{
			"today": brief, "leaderboard": brief, "players/Ada": brief, "days/2027-01-03": brief,
			"days/2027-01-02": "public, max-age=31536000, immutable", "players/Nobody": "no-store",
		} {
			signedIn, stranger := ada.Do("GET "+path, ""), g.With("Origin", "https://bot.example.org").Do("GET "+path, "")
			equal(t, path, signedIn.Body, stranger.Body)
			equal(t, path, signedIn.Header, stranger.Header)
			equal(t, path, stranger.Header.Get("Cache-Control"), cache)
			equal(t, path, stranger.Header.Get("Access-Control-Allow-Origin"), "*")
			equal(t, path, g.Do("OPTIONS "+path, "").Is(204).Header.Get("Access-Control-Allow-Headers"), "*")
		}
		for _, call := range []string{"GET me", "GET me/place", "GET me/export", "POST roll"} {
			g.Do(call, "").Fails(401, "not_signed_in")
			header := ada.Do(call, "").Is(200).Header
			equal(t, call, header.Get("Cache-Control")+header.Get("Access-Control-Allow-Origin"), "no-store")
		}
	})
}

func TestBrowsersCannotWriteFromAnotherOrigin(t *testing.T) {
	onBoth(t, func(_ *testing.T, g game) {
		ada := g.join("Ada")
		for _, call := range []string{"POST roll", "DELETE me", "POST logout", "POST login"} {
			ada.With("Sec-Fetch-Site", "same-site").Do(call, "").Fails(403, "cross_origin")
			ada.With("Origin", "https://other.example.org").Do(call, "").Fails(403, "cross_origin")
		}
		ada.API = "http://127.0.0.1:8080/api/" // a proxy has replaced the host
		ada.With("Origin", "http://example.org").Roll()
	})
}

func TestTheCookieFollowsTheSitesAddress(t *testing.T) {
	t.Parallel()
	db := apitest.SQLite(t)
	plain := newGame(t, db, "http://example.org/")
	plain.SignUp("Ada")
	for _, c := range []struct {
		client apitest.Client
		path   string
		secure bool
	}{
		{plain.Client, "/api/", false},
		{plain.With("X-Forwarded-Proto", "https"), "/api/", true},
		{plain.With("Origin", "https://example.org"), "/api/", true},
		{newGame(t, db, "https://example.org/sub/").With("X-Forwarded-Proto", "http"), "/sub/api/", true},
	} {
		cookie := c.client.LogIn("Ada", apitest.Password).Cookie()
		equal(t, "cookie", []any{cookie.Path, cookie.Secure, cookie.HttpOnly, cookie.SameSite}, []any{c.path, c.secure, true, http.SameSiteLaxMode})
	}
}
