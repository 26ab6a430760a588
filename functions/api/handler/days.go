package handler

import (
	"encoding/hex"
	"net/http"
	"time"

	"rngdle/functions/api/store"
	"rngdle/functions/api/wire"
	"rngdle/generator/rules"
)

func (a *api) today(c *call) (any, error) {
	now, err := a.Store.Now(c.ctx)
	if err != nil {
		return nil, err
	}
	today := now.Day()
	answer := wire.Today{EndsAt: (today + 1).Start().Format(time.RFC3339)}
	if answer.Day, err = a.showDay(c, today, today); err != nil {
		return nil, err
	}
	answer.Tomorrow, err = a.showDay(c, today, today+1)
	c.cacheBriefly(now)
	return answer, err
}

func (a *api) day(c *call) (any, error) {
	day, err := parseDate("The day", c.request.PathValue("date"))
	if err != nil {
		return nil, err
	}
	now, err := a.Store.Now(c.ctx)
	if err != nil {
		return nil, err
	}
	c.cacheBriefly(now)
	if day < now.Day() {
		c.cache = "public, max-age=31536000, immutable"
	}
	return a.showDay(c, now.Day(), day)
}

// showDay is the only place from which a day key leaves the server.
func (a *api) showDay(c *call, today, day store.Day) (wire.Day, error) {
	key, err := a.Store.DayKey(c.ctx, a.Secret, today, day)
	if err != nil {
		return wire.Day{}, whenMissing(err, refuse(http.StatusNotFound, "day_not_found", "No key is stored for %s.", day))
	}
	shown := wire.Day{Date: day.String(), Commitment: hex.EncodeToString(rules.Commitment(key))}
	if day < today {
		shown.Key = hex.EncodeToString(key)
	}
	return shown, nil
}
