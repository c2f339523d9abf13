-- A referee's decision on a game whose record was in question. It stands until the result, the terms or the record change.
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    made_at TIMESTAMP NOT NULL,
    accepts_count BOOLEAN NOT NULL,
    reason TEXT NOT NULL,
    -- SGF points between spaces, or null if the referee marked nothing.
    dead TEXT,
    stands BOOLEAN NOT NULL DEFAULT TRUE
);
CREATE INDEX rulings_by_game ON rulings (game_id);

-- Records that were sent to a round, and whose names fit none of its games.
CREATE TABLE loose_records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id BIGINT NOT NULL REFERENCES rounds,
    file_name TEXT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    bytes BLOB NOT NULL
);
CREATE INDEX loose_records_by_round ON loose_records (round_id);

-- Not a fact: what Teai made of life and death in a game's record, and the position that it holds for.
CREATE TABLE judgements (
    game_id BIGINT PRIMARY KEY REFERENCES games,
    checker_version INTEGER NOT NULL,
    position_hash BIGINT NOT NULL,
    dead TEXT NOT NULL,
    doubtful TEXT NOT NULL
);
