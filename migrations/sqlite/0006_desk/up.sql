ALTER TABLE competitions ADD COLUMN finalised BOOLEAN NOT NULL DEFAULT FALSE;
-- How players enter and check in. Null is as usual.
ALTER TABLE competitions ADD COLUMN entry_json TEXT;

ALTER TABLE players ADD COLUMN alias TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN born INTEGER;
ALTER TABLE players ADD COLUMN present BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN paid BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN waiting BOOLEAN NOT NULL DEFAULT FALSE;
-- The SHA-256 of the private link. Those who were entered together share one.
ALTER TABLE players ADD COLUMN key_hash TEXT;
CREATE INDEX players_by_key ON players (key_hash);

-- The only place that holds these, and the only rows that are really deleted.
CREATE TABLE contacts (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    contact_json TEXT NOT NULL
);

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    made_at TIMESTAMP NOT NULL,
    words TEXT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX announcements_by_competition ON announcements (competition_id);

-- The side that has not come to the board.
ALTER TABLE games ADD COLUMN missing TEXT;

-- A step is all the entries of one revision. `player_id` is whoever acted by their private link.
ALTER TABLE journal ADD COLUMN player_id BIGINT REFERENCES players;
ALTER TABLE journal ADD COLUMN reason TEXT;
ALTER TABLE journal ADD COLUMN undoes BIGINT;
