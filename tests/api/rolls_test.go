package api_test

import (
	"encoding/hex"
	"testing"
	"time"

	"rngdle/functions/api/store"
	"rngdle/functions/api/wire"
	"rngdle/generator/rules"
	"rngdle/tests/api/apitest"
)

func TestARollFollowsFromTheDayKeyAndStaysAllDay(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		ada := g.join("Ada")
		roll := ada.Roll()
		account := apitest.Get[wire.Account](ada, "me")
		n, enchantment := rules.Official(rules.DayKey([]byte(apitest.Secret), "2027-01-02"), account.ID, 1)
		equal(t, "roll", []any{roll.Date, roll.N, roll.Enchantment}, []any{"2027-01-02", n, enchantment})
		equal(t, "roll of the account", *account.Roll, roll)

		g.db.SetTime(t, saturday.Add(12*time.Hour-time.Second))
		equal(t, "repeat", apitest.As[wire.Roll](ada.Do("POST roll", "{}").Is(200)), roll)
		g.db.SetTime(t, saturday.Add(12*time.Hour))
		equal(t, "roll of the account at midnight", apitest.Get[wire.Account](ada, "me").Roll, nil)
		equal(t, "date at midnight", ada.Roll().Date, "2027-01-03")
	})
}

func TestStreaksAndLevels(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		ada := g.join("Ada")
		for day := range 32 {
			g.goTo(day)
			roll := ada.Roll()
			equal(t, "streak and level", []int{roll.Streak, roll.Level}, []int{day + 1, min(day+1, 30)})
		}
		g.goTo(32)
		equal(t, "streak on the day after", apitest.Get[wire.Account](ada, "me").Streak, 32)
		g.goTo(33)
		equal(t, "streak after a missed day", apitest.Get[wire.Account](ada, "me").Streak, 0)
		equal(t, "new streak", ada.Roll().Streak, 1)

		var dates []string
		for query := new("?limit=11"); query != nil; {
			page := apitest.Get[wire.Profile](g.Client, "players/aDA"+*query)
			equal(t, "best streak", page.BestStreak, 32)
			for _, roll := range page.Rolls {
				dates = append(dates, roll.Date)
			}
			query = page.Next
		}
		equal(t, "paged dates", []any{len(dates), dates[0], dates[1], dates[32]}, []any{33, "2027-02-04", "2027-02-02", "2027-01-02"})
	})
}

func TestRollsSentAcrossMidnightKeepTheStreakTrue(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		s, secret := g.db.Store(t, store.Badges()), []byte(apitest.Secret)
		for name, lateFirst := range map[string]bool{"Ada": false, "Bob": true} {
			g.goTo(0)
			g.join(name)
			first, err := s.PlayerByName(t.Context(), name)
			must(t, err)
			g.goTo(1)
			second, err := s.PlayerByName(t.Context(), name)
			must(t, err)
			want := 2
			if lateFirst {
				first, second, want = second, first, 1
			}
			for _, seen := range []store.Player{first, second} {
				_, err := s.Roll(t.Context(), secret, seen)
				must(t, err)
			}
			profile := apitest.Get[wire.Profile](g.Client, "players/"+name)
			equal(t, name, []int{len(profile.Rolls), profile.RollCount, profile.Streak, profile.Rolls[0].Streak}, []int{want, want, want, want})
		}
	})
}

func TestAKeyIsPublicOnlyOnceItsDayIsOver(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		key := hex.EncodeToString(rules.DayKey([]byte(apitest.Secret), "2027-01-02"))
		day := wire.Day{Date: "2027-01-02", Commitment: "2bb251a8be953e1043689b124b92a4e109cf7038ccd0e6d91b9e66fd7d87236d"}
		g.goTo(-2)
		g.Do("GET days/2027-01-02", "").Fails(404, "day_not_found")
		g.goTo(-1)
		equal(t, "the day before", apitest.Get[wire.Day](g.Client, "days/2027-01-02"), day)
		equal(t, "tomorrow", apitest.Get[wire.Today](g.Client, "today").Tomorrow, day)

		g.db.SetTime(t, saturday.Add(12*time.Hour-time.Second))
		today := apitest.Get[wire.Today](g.Client, "today")
		equal(t, "today", []any{today.Day, today.EndsAt}, []any{day, "2027-01-03T00:00:00Z"})
		equal(t, "the last second", apitest.Get[wire.Day](g.Client, "days/2027-01-02"), day)

		g.db.SetTime(t, saturday.Add(12*time.Hour))
		day.Key = key
		equal(t, "midnight", apitest.Get[wire.Day](g.Client, "days/2027-01-02"), day)
		g.Do("GET days/2026-12-31", "").Fails(404, "day_not_found")
	})
}

func TestANewSecretKeepsPublishedCommitments(t *testing.T) {
	onBoth(t, func(t *testing.T, g game) {
		g.Do("GET today", "").Is(200)
		g.join("Ada")
		s, newSecret := g.db.Store(t, store.Badges()), "another secret of 32 bytes or more"
		for day, secret := range []string{apitest.Secret, apitest.Secret, newSecret} {
			g.goTo(day)
			player, err := s.PlayerByName(t.Context(), "Ada")
			must(t, err)
			roll, err := s.Roll(t.Context(), []byte(newSecret), player)
			must(t, err)
			want, _ := rules.Official(rules.DayKey([]byte(secret), roll.Day.String()), player.ID.String(), day+1)
			equal(t, roll.Day.String(), roll.N, want)
		}
	})
}
