// Package wire holds the JSON answers of the API, as docs/api.md describes them.
package wire

// A Roll is an official roll at today's prices.
type Roll struct {
	Date        string   `json:"date"`
	N           int      `json:"n"`
	EP          int      `json:"ep"`
	EPTier      string   `json:"ep_tier"`
	Badges      []string `json:"badges"`
	Enchantment int      `json:"enchantment"`
	Level       int      `json:"level"`
	Streak      int      `json:"streak"`
}

// A Player is what anyone may know of a player on Date, which is today.
type Player struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Joined     string `json:"joined"`
	Date       string `json:"date"`
	Streak     int    `json:"streak"`
	BestStreak int    `json:"best_streak"`
	RollCount  int    `json:"roll_count"`
	TotalEP    int    `json:"total_ep"`
}

// An Account is the signed-in player with today's roll.
type Account struct {
	Player
	Roll         *Roll  `json:"roll"`
	RecoveryCode string `json:"recovery_code,omitempty"`
}

// A Profile is a player with a page of rolls, newest first.
type Profile struct {
	Player
	Rolls []Roll  `json:"rolls"`
	Next  *string `json:"next"`
}

// An Entry is a line of a board. Today's board also shows the roll.
type Entry struct {
	Rank        int    `json:"rank"`
	Name        string `json:"name"`
	EP          int    `json:"ep"`
	Streak      int    `json:"streak"`
	N           *int   `json:"n,omitempty"`
	EPTier      string `json:"ep_tier,omitempty"`
	Enchantment int    `json:"enchantment,omitempty"`
}

// A Board is a page of a leaderboard.
type Board struct {
	Period  string   `json:"period"`
	Date    string   `json:"date"`
	Page    int      `json:"page"`
	Next    *string  `json:"next"`
	Entries []Entry  `json:"entries"`
	Missing []string `json:"missing,omitempty"`
}

// A Place is the signed-in player's line of a board.
type Place struct {
	Period string `json:"period"`
	Date   string `json:"date"`
	Total  int    `json:"total"`
	Entry  *Entry `json:"entry"`
}

// A Day has its commitment and, once it is over, its key, both in hex.
type Day struct {
	Date       string `json:"date"`
	Commitment string `json:"commitment"`
	Key        string `json:"key,omitempty"`
}

// Today is the running day and the one after it.
type Today struct {
	Day
	EndsAt   string `json:"ends_at"`
	Tomorrow Day    `json:"tomorrow"`
}

// A Failure is the body of every answer with an error status.
type Failure struct {
	Error struct {
		Code    string `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
}
