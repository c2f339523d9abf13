-- Facts only: scores and standings are worked out from these rows.
-- Times are UTC. Komi is in quarter-points. A `version` is the competition's revision at the row's last change.

-- One row. Raising its revision orders the writers that belong to no competition.
CREATE TABLE site (
    id BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    sign_up TEXT NOT NULL
);
INSERT INTO site VALUES (1, 0, 'invited');

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    administrator BOOLEAN NOT NULL,
    disabled BOOLEAN NOT NULL DEFAULT FALSE,
    created_at TIMESTAMP NOT NULL
);

-- Sessions, API tokens and one-time links, each known only by its SHA-256.
CREATE TABLE secrets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    account_id BIGINT REFERENCES accounts,
    label TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL,
    expires_at TIMESTAMP
);
CREATE INDEX secrets_by_account ON secrets (account_id);

CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    slug TEXT NOT NULL,
    name TEXT NOT NULL,
    place TEXT NOT NULL,
    venue TEXT NOT NULL,
    description TEXT NOT NULL,
    starts_on DATE,
    ends_on DATE,
    time_zone TEXT NOT NULL,
    visibility TEXT NOT NULL,
    archived BOOLEAN NOT NULL,
    -- What the front page searches and sorts by.
    search TEXT NOT NULL,
    listed_on DATE NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    revision BIGINT NOT NULL DEFAULT 0,
    public_revision BIGINT NOT NULL DEFAULT 0,
    version BIGINT NOT NULL
);
CREATE UNIQUE INDEX competitions_by_slug ON competitions (slug) WHERE removed = FALSE;
CREATE INDEX competitions_by_any_slug ON competitions (slug);
CREATE INDEX competitions_by_date ON competitions (listed_on);

CREATE TABLE staff (
    competition_id BIGINT NOT NULL REFERENCES competitions,
    account_id BIGINT NOT NULL REFERENCES accounts,
    role TEXT NOT NULL,
    PRIMARY KEY (competition_id, account_id)
);
CREATE INDEX staff_by_account ON staff (account_id);

-- A person, as entered in one competition.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    last_name TEXT NOT NULL,
    first_name TEXT NOT NULL,
    rank TEXT,
    rating INTEGER,
    club TEXT NOT NULL,
    country TEXT NOT NULL,
    federation TEXT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    version BIGINT NOT NULL
);
CREATE INDEX players_by_competition ON players (competition_id);

-- By number, since a player can sit out a round that is not paired yet.
CREATE TABLE absences (
    player_id BIGINT NOT NULL REFERENCES players,
    round_number INTEGER NOT NULL,
    PRIMARY KEY (player_id, round_number)
);

-- What is paired. Its lineup names its players.
CREATE TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    provisional BOOLEAN NOT NULL,
    joined_after INTEGER NOT NULL,
    left_after INTEGER
);
CREATE INDEX entrants_by_competition ON entrants (competition_id);

CREATE TABLE lineups (
    entrant_id BIGINT NOT NULL REFERENCES entrants,
    player_id BIGINT NOT NULL REFERENCES players,
    position INTEGER NOT NULL,
    PRIMARY KEY (entrant_id, player_id)
);
CREATE INDEX lineups_by_player ON lineups (player_id);

-- A part of a competition that has one format and one table of standings.
CREATE TABLE stages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    position INTEGER NOT NULL,
    settings TEXT NOT NULL,
    seed BIGINT NOT NULL
);
CREATE INDEX stages_by_competition ON stages (competition_id);

CREATE TABLE placements (
    entrant_id BIGINT NOT NULL REFERENCES entrants,
    stage_id BIGINT NOT NULL REFERENCES stages,
    correction INTEGER NOT NULL,
    PRIMARY KEY (entrant_id, stage_id)
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    number INTEGER NOT NULL,
    published BOOLEAN NOT NULL,
    -- The revision at which it was paired.
    paired_in BIGINT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    version BIGINT NOT NULL
);
CREATE UNIQUE INDEX rounds_by_number ON rounds (competition_id, number) WHERE removed = FALSE;
CREATE INDEX rounds_by_competition ON rounds (competition_id);

-- Two entrants who meet in one or more games. With no second entrant, a bye.
CREATE TABLE ties (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id BIGINT NOT NULL REFERENCES stages,
    round_id BIGINT REFERENCES rounds,
    first_entrant_id BIGINT NOT NULL REFERENCES entrants,
    second_entrant_id BIGINT REFERENCES entrants,
    removed BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX ties_by_round ON ties (round_id);
CREATE INDEX ties_by_stage ON ties (stage_id);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    tie_id BIGINT NOT NULL REFERENCES ties,
    -- Its table in a round, or its number in a series.
    number INTEGER NOT NULL,
    conditions TEXT NOT NULL,
    handicap INTEGER NOT NULL,
    komi INTEGER NOT NULL,
    -- The side that has Black.
    black TEXT,
    outcome TEXT,
    -- The raw count that the outcome was worked out from.
    count_json TEXT,
    played BOOLEAN NOT NULL,
    decided_at TIMESTAMP,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    version BIGINT NOT NULL
);
CREATE INDEX games_by_competition ON games (competition_id, number);
CREATE INDEX games_by_tie ON games (tie_id);

CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games,
    side TEXT NOT NULL,
    position INTEGER NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    PRIMARY KEY (game_id, side, position)
);
CREATE INDEX seats_by_player ON seats (player_id);

-- Never deleted, so that no draw can be quietly tried again.
CREATE TABLE draws (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    method TEXT NOT NULL,
    preimage TEXT NOT NULL,
    guess TEXT,
    state TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX draws_by_game ON draws (game_id);

CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id BIGINT NOT NULL REFERENCES games,
    verdict TEXT NOT NULL,
    checker_version INTEGER NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    bytes BLOB NOT NULL
);
CREATE INDEX records_by_game ON records (game_id);

CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT REFERENCES competitions,
    revision BIGINT NOT NULL,
    account_id BIGINT REFERENCES accounts,
    made_at TIMESTAMP NOT NULL,
    action TEXT NOT NULL,
    before_json TEXT NOT NULL,
    after_json TEXT NOT NULL
);
CREATE INDEX journal_by_competition ON journal (competition_id, revision);
