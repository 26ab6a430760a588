package credential

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
)

func TestAPasswordMatchesHoweverItsLettersAreComposed(t *testing.T) {
	stored, err := HashPassword(t.Context(), "Grüße 123")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]bool{"Gru\u0308ße １２３": true, "Grüße 123 ": false, "grüße 123": false} {
		if got, err := MatchesPassword(t.Context(), stored, typed); got != want || err != nil {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
	if again, _ := HashPassword(t.Context(), "Grüße 123"); again == stored {
		t.Error("the hash has no salt")
	}
}

func TestAHashKeepsItsOwnCost(t *testing.T) {
	stored, _ := hash(t.Context(), "password", []byte("somesalt"), cost{memoryKiB: 64, passes: 1, lanes: 2})
	if ok, err := MatchesPassword(t.Context(), stored, "password"); !ok {
		t.Errorf("%s does not match: %v", stored, err)
	}
	if ok, err := MatchesPassword(t.Context(), "", ""); ok || err == nil {
		t.Errorf("an empty hash gives %v, %v", ok, err)
	}
}

func TestNoHashStartsWhileAllSlotsAreTaken(t *testing.T) {
	for range cap(hashing) {
		hashing <- struct{}{}
		defer func() { <-hashing }()
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := HashPassword(ctx, "password"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRecoveryCodesSurviveCopying(t *testing.T) {
	shape := regexp.MustCompile(`^(\w{5}-){3}\w{5}$`)
	slips := strings.NewReplacer("0", "o", "1", "l", "-", " – ")
	seen := map[string]bool{}
	for range 200 {
		code := NewRecoveryCode()
		stored := HashRecoveryCode(code)
		if !shape.MatchString(code) || seen[string(stored)] || !bytes.Equal(stored, HashRecoveryCode(slips.Replace(strings.ToLower(code)))) {
			t.Fatalf("%s is malformed, repeated, or lost in copying", code)
		}
		seen[string(stored)] = true
	}
}
