-- A day is a count of UTC days since 1970-01-01, and a time is Unix seconds.

CREATE TABLE players (
    id            BIGINT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash BYTEA NOT NULL,
    joined        INTEGER NOT NULL
);

CREATE TABLE reserved_names (
    name_key TEXT PRIMARY KEY,
    expires  BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash BYTEA PRIMARY KEY,
    player     BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    expires    BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_expiry ON sessions (expires);

CREATE TABLE attempts (
    subject BYTEA PRIMARY KEY,
    made    INTEGER NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE days (
    day     INTEGER PRIMARY KEY,
    day_key BYTEA NOT NULL
);

-- Rolls never change and hold no EP: that follows from n.
CREATE TABLE rolls (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    day         INTEGER NOT NULL,
    n           INTEGER NOT NULL CHECK (n BETWEEN 0 AND 1000000),
    enchantment INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    PRIMARY KEY (player, day)
);

-- One player's rolls summed up, as of last_day and at the prices of catalog.
-- Each board reads its first page off the top of an index.
CREATE TABLE standings (
    player      BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    last_day    INTEGER NOT NULL,
    last_week   INTEGER NOT NULL,
    day_ep      INTEGER NOT NULL,
    week_ep     INTEGER NOT NULL,
    total_ep    BIGINT NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    roll_count  INTEGER NOT NULL,
    catalog     INTEGER NOT NULL
);
CREATE INDEX day_board ON standings (last_day, day_ep DESC, player);
CREATE INDEX week_board ON standings (last_week, week_ep DESC, player);
CREATE INDEX all_board ON standings (total_ep DESC, player);
CREATE INDEX streak_board ON standings (last_day, streak DESC, player);
CREATE INDEX standings_by_catalog ON standings (catalog);

-- Every badge catalog that an instance has run, numbered as they arrived.
CREATE TABLE catalogs (
    id        INTEGER PRIMARY KEY,
    version   TEXT NOT NULL UNIQUE,
    last_seen BIGINT NOT NULL
);
