-- The club whose roster an event drew on, and whether its games count there.
ALTER TABLE competitions ADD COLUMN club_id BIGINT REFERENCES competitions;
ALTER TABLE competitions ADD COLUMN counts_for_club BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX competitions_by_club ON competitions (club_id);

-- The account that has claimed this place.
ALTER TABLE players ADD COLUMN account_id BIGINT REFERENCES accounts;
-- The club member whom an event's player is, or into whom a duplicate member was merged.
ALTER TABLE players ADD COLUMN member_id BIGINT REFERENCES players;
ALTER TABLE players ADD COLUMN guest BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_by_account ON players (account_id, competition_id);

-- The place that a link lets someone claim.
ALTER TABLE secrets ADD COLUMN player_id BIGINT REFERENCES players;

ALTER TABLE games ADD COLUMN played_at TIMESTAMP;
-- The revision at which it was entered, which orders it among the facts of the same second.
ALTER TABLE games ADD COLUMN entered_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rated BOOLEAN NOT NULL DEFAULT TRUE;
CREATE INDEX games_by_time ON games (competition_id, played_at);
CREATE INDEX games_open ON games (competition_id, outcome, played_at) WHERE outcome IS NULL;

-- What a player says of a game that has no result yet.
CREATE TABLE reports (
    game_id BIGINT NOT NULL REFERENCES games,
    player_id BIGINT NOT NULL REFERENCES players,
    outcome TEXT NOT NULL,
    played BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, player_id)
);

-- All that moves a ladder besides games: joining, challenges, adjustments and the like.
CREATE TABLE ladder_facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    happened_at TIMESTAMP NOT NULL,
    entered_in BIGINT NOT NULL,
    fact_json TEXT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX ladder_facts_by_competition ON ladder_facts (competition_id);

-- Not a fact: the last replay of a club, and the revision that it holds for.
CREATE TABLE ladder_states (
    competition_id BIGINT PRIMARY KEY REFERENCES competitions,
    revision BIGINT NOT NULL,
    state_json TEXT NOT NULL
);
