package api_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rngdle/functions/api/wire"
	"rngdle/tests/api/apitest"
	"rngdle/tests/api/netlify"
	"rngdle/tests/harness"
)

func TestTheFunctionLinksNeitherSQLiteNorTheGenerator(t *testing.T) {
	t.Parallel()
	output, err := exec.Command("go", "list", "-deps", "rngdle/functions/api").Output()
	must(t, err)
	foreign := slices.DeleteFunc(strings.Fields(string(output)), func(path string) bool {
		return !strings.Contains(path, "sqlite") && !strings.HasPrefix(path, "rngdle/generator")
	})
	equal(t, "packages", foreign, []string{"rngdle/generator/rules", "rngdle/generator/rules/badges"})
}

func TestTheCompiledFunction(t *testing.T) {
	t.Parallel()
	binary := filepath.Join(harness.Root(), "dist", "test", "function") // kept, so that Go need not link it again
	must(t, netlify.Build(harness.Root(), binary))
	instance := func(t *testing.T, environment ...string) apitest.Client {
		function, err := netlify.Start(binary, environment...)
		must(t, err)
		t.Cleanup(function.Close)
		return apitest.Client{T: t, API: "https://preview.example.org/api/", Handler: function}
	}

	t.Run("is small", func(t *testing.T) {
		info, err := os.Stat(binary)
		must(t, err)
		if info.Size() > 15e6 {
			t.Errorf("it has %d bytes", info.Size())
		}
	})

	t.Run("says what it lacks", func(t *testing.T) {
		const database = "DATABASE_URL=postgres://127.0.0.1/unused"
		for cause, environment := range map[string][]string{
			"SESSION_SECRET has 0 bytes":  {database},
			"SESSION_SECRET has 31 bytes": {database, "SESSION_SECRET=" + apitest.Secret[1:]},
			"DATABASE_URL is not set":     {"SESSION_SECRET=" + apitest.Secret},
			"DATABASE_URL is not the URL": {"DATABASE_URL=rngdle.db", "SESSION_SECRET=" + apitest.Secret},
		} {
			contains(t, instance(t, environment...).Do("GET today", "").Fails(503, "not_configured").Body, cause)
		}
	})

	t.Run("plays", func(t *testing.T) {
		db := apitest.Postgres(t)
		environment := []string{"DATABASE_URL=" + db.Location, "SESSION_SECRET=" + apitest.Secret}
		first, second := instance(t, environment...), instance(t, append(environment, "URL=https://example.org")...)
		first.Do("GET today", "").Is(200)
		db.SetTime(t, saturday)

		ada, _ := first.With("Origin", "https://preview.example.org").SignUp("Ada")
		roll := ada.Roll()
		ada.Handler = second.Handler
		equal(t, "roll on another instance", ada.Roll(), roll)
		board := apitest.Get[wire.Board](second, "leaderboard?period=day&players=eve,ada")
		equal(t, "board", []any{*board.Entries[0].N, board.Missing}, []any{roll.N, []string{"eve"}})
		equal(t, "Secure", second.LogIn("Ada", apitest.Password).Cookie().Secure, true)
		ada.With("Origin", "https://other.example.org").Do("DELETE me", "").Fails(403, "cross_origin")
		first.Do("POST login", strings.Repeat(" ", 5000)).Fails(413, "body_too_large")
		first.Do("GET players/100%25", "").Fails(404, "player_not_found")
		ada.Do("POST logout", "").Is(204)

		answers := atOnce(11, func(i int) apitest.Answer {
			return []apitest.Client{first, second}[i%2].With("X-Forwarded-For", fmt.Sprint("203.0.113.", i)).LogIn("Eve", "a guess")
		})
		equal(t, "statuses", statuses(answers), map[int]int{401: 10, 429: 1})
		first.From("192.0.2.2").LogIn("Eve", "a guess").Is(401)
	})
}
