-- A rating office's list, as it was sent. A newer one from the same account takes its place, under a new id.
CREATE TABLE rating_lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts,
    office TEXT NOT NULL,
    names INTEGER NOT NULL,
    loaded_at TIMESTAMP NOT NULL,
    bytes BLOB NOT NULL
);

CREATE INDEX records_by_checker ON records (checker_version, removed);
