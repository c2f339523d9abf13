-- Whether a record bears out who won, and the result that it offers to a game that has none.
ALTER TABLE records ADD COLUMN winner_confirmed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE records ADD COLUMN offer TEXT;
UPDATE records SET winner_confirmed = TRUE WHERE verdict = 'verified';

-- A position that was counted from a photo. A game has at most one from each side, and one from the staff, whose
-- `sender` is null. `photo_verdict` sums up their checks.
CREATE TABLE photos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    sender TEXT,
    counted_json TEXT NOT NULL
);
CREATE INDEX photos_by_game ON photos (game_id);
ALTER TABLE games ADD COLUMN photo_verdict TEXT;

-- The picture of the board, which is kept apart so that it can be erased.
CREATE TABLE pictures (
    photo_id BIGINT PRIMARY KEY REFERENCES photos,
    jpeg BLOB NOT NULL
);
