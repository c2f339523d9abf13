ALTER TABLE competitions ADD COLUMN recorder BOOLEAN NOT NULL DEFAULT FALSE;

-- Null if there are none.
ALTER TABLE games ADD COLUMN penalties TEXT;

-- The moves that finish a record which stops early, as in `Bdd Wdc`.
ALTER TABLE judgements ADD COLUMN finishing TEXT NOT NULL DEFAULT '';

-- A game as it is tapped in at the board. At most one of a game's is open.
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    key_hash TEXT NOT NULL,
    taps TEXT NOT NULL DEFAULT '',
    open BOOLEAN NOT NULL DEFAULT TRUE
);
CREATE INDEX recordings_by_game ON recordings (game_id);
