package handler

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"

	"rngdle/functions/api/store"
	"rngdle/functions/api/wire"
)

// sharedSeconds is how long a CDN may keep a public answer that can change.
const sharedSeconds = 15

// A call is one request and the makings of its answer.
type call struct {
	ctx     context.Context
	writer  http.ResponseWriter
	request *http.Request
	query   url.Values
	body    []byte

	status int
	cache  string
}

func newCall(w http.ResponseWriter, r *http.Request) *call {
	return &call{writer: w, request: r, status: http.StatusOK, cache: "no-store"}
}

// cacheBriefly lets a CDN keep the answer, but not into the next day.
func (c *call) cacheBriefly(now store.Time) {
	c.cache = fmt.Sprintf("public, max-age=0, s-maxage=%d", min(sharedSeconds, now.UntilMidnight()-1))
}

func (c *call) respond(value any, err error) {
	header := c.writer.Header()
	if err != nil {
		r := c.explain(err)
		if r.retryAfter > 0 {
			header.Set("Retry-After", strconv.Itoa(r.retryAfter))
		}
		var failure wire.Failure
		failure.Error.Code, failure.Error.Message = r.code, r.message
		value, c.status, c.cache = failure, r.status, "no-store"
	}
	header.Set("Cache-Control", c.cache)
	if value == nil {
		c.writer.WriteHeader(http.StatusNoContent)
		return
	}
	header.Set("Content-Type", "application/json")
	header.Set("X-Content-Type-Options", "nosniff")
	c.writer.WriteHeader(c.status)
	_ = json.NewEncoder(c.writer).Encode(value) // fails only if the client has gone
}

// A refusal is an error that is meant for the client.
type refusal struct {
	status        int
	code, message string
	retryAfter    int // seconds
}

func (r refusal) Error() string { return r.message }

func refuse(status int, code, format string, args ...any) refusal {
	return refusal{status: status, code: code, message: fmt.Sprintf(format, args...)}
}

// Refusing answers every request with one error.
func Refusing(status int, code, message string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		newCall(w, r).respond(nil, refusal{status: status, code: code, message: message})
	})
}

// explain keeps the details of an unexpected error for the log.
func (c *call) explain(err error) refusal {
	if r, ok := errors.AsType[refusal](err); ok {
		return r
	}
	if limit, ok := errors.AsType[store.LimitError](err); ok {
		return refusal{http.StatusTooManyRequests, "rate_limited",
			fmt.Sprintf("Too many attempts from your address. Try again in %d seconds.", limit.Seconds), limit.Seconds}
	}
	if errors.Is(err, store.ErrRepricing) {
		return refusal{http.StatusServiceUnavailable, "repricing", "The badges have changed, and the boards are being priced again.", 1}
	}
	if c.request.Context().Err() == nil {
		slog.Error("API request failed", "call", c.request.Pattern, "error", err)
	}
	return refusal{http.StatusServiceUnavailable, "unavailable", "The database is not answering, or the server is busy. Try again shortly.", 5}
}

// whenMissing turns store.ErrNotFound into the refusal that fits the call.
func whenMissing(err error, r refusal) error {
	if errors.Is(err, store.ErrNotFound) {
		return r
	}
	return err
}
