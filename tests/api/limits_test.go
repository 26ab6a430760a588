package api_test

import (
	"fmt"
	"testing"
	"time"

	"rngdle/functions/api/wire"
	"rngdle/tests/api/apitest"
)

func TestGuessingIsLimitedAndLocksNobodyOut(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		ada, _ := g.SignUp("Ada")
		g.SignUp("Bob")
		instances := []apitest.Client{g.Client, newGame(t, g.db, "http://example.org/").Client}
		answers := atOnce(120, func(i int) apitest.Answer {
			claimed := fmt.Sprint("203.0.113.", i)
			return instances[i%2].From(fmt.Sprintf("2001:db8:0:1::%x", i)).
				With("X-Forwarded-For", claimed).With("X-Real-Ip", claimed).With("X-Nf-Client-Connection-Ip", claimed).
				LogIn([]string{"Ada", "ADA", " ada"}[i%3], "a guess")
		})
		equal(t, "statuses", statuses(answers), map[int]int{401: 10, 429: 110})

		guesser := g.From("2001:db8:0:1::ffff")
		equal(t, "Retry-After", guesser.LogIn("Ada", apitest.Password).Fails(429, "rate_limited").Header.Get("Retry-After"), "900")
		guesser.LogIn("Bob", apitest.Password).Is(200)
		g.From("2001:db8:0:2::1").LogIn("Ada", apitest.Password).Is(200)
		ada.From("2001:db8:0:1::1").Do("GET me", "").Is(200)

		g.db.SetTime(t, saturday.Add(15*time.Minute))
		guesser.LogIn("Ada", apitest.Password).Is(200)
	})
}

func TestASuccessForgivesEarlierSlips(t *testing.T) {
	onBoth(t, func(_ *testing.T, g game) {
		_, account := g.SignUp("Ada")
		for range 2 {
			for range 9 {
				g.Do("POST recover", apitest.Fields("name", "Ada", "recovery_code", "slip", "new_password", "new password")).Is(401)
			}
			answer := g.Do("POST recover", apitest.Fields("name", "Ada", "recovery_code", account.RecoveryCode, "new_password", "new password"))
			account = apitest.As[wire.Account](answer.Is(200))
		}
	})
}

func TestOneAddressCannotTryEveryName(t *testing.T) {
	onBoth(t, func(_ *testing.T, g game) {
		for i := range 100 {
			g.LogIn(fmt.Sprint("name", i), "a guess").Is(401)
		}
		g.LogIn("another", "a guess").Fails(429, "rate_limited")
		g.From("192.0.2.2").LogIn("another", "a guess").Is(401)
	})
}

func TestSignUpsAreLimited(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		g.SignUp("First")
		g.db.Exec(t, `UPDATE attempts SET made = made + 38`) // spares as many password hashes
		g.SignUp("Fortieth")
		equal(t, "Retry-After", g.Do("POST signup", signUp("Late")).Fails(429, "rate_limited").Header.Get("Retry-After"), "3600")
		g.From("192.0.2.2").SignUp("Neighbour")
		g.db.SetTime(t, saturday.Add(time.Hour))
		g.SignUp("Late")
	})
}
