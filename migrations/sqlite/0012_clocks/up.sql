-- A game's clock. `key_hash` is that of the phone that holds it, and is null if a script sent the times.
CREATE TABLE clocks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    key_hash TEXT,
    setup TEXT NOT NULL,
    log TEXT NOT NULL,
    logged_until_ms BIGINT NOT NULL
);
CREATE UNIQUE INDEX clocks_by_game ON clocks (game_id);

-- What the keys on an event's result slips are made from. It is kept whole, so that a slip can be printed again.
CREATE TABLE slip_secrets (
    competition_id BIGINT PRIMARY KEY REFERENCES competitions,
    secret TEXT NOT NULL
);
