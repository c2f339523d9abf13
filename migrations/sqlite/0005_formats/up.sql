-- A stage that follows another takes its best players. One that follows none is a section.
ALTER TABLE stages ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE stages ADD COLUMN follows_id BIGINT REFERENCES stages;
ALTER TABLE stages ADD COLUMN qualifiers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stages ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;

-- Each stage counts its own rounds from 1.
ALTER TABLE rounds ADD COLUMN stage_id BIGINT REFERENCES stages;
UPDATE rounds SET stage_id = (SELECT MIN(id) FROM stages WHERE stages.competition_id = rounds.competition_id);
DROP INDEX rounds_by_number;
CREATE UNIQUE INDEX rounds_by_number ON rounds (stage_id, number) WHERE removed = FALSE;

-- A player has an entrant in each stage that they play in.
ALTER TABLE entrants ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE entrants ADD COLUMN board INTEGER;
ALTER TABLE entrants ADD COLUMN seed INTEGER;
ALTER TABLE entrants ADD COLUMN number INTEGER;
ALTER TABLE entrants ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;

-- By number, since an entrant can sit out a round that is not paired yet.
CREATE TABLE sit_outs (
    entrant_id BIGINT NOT NULL REFERENCES entrants,
    round_number INTEGER NOT NULL,
    PRIMARY KEY (entrant_id, round_number)
);
INSERT INTO sit_outs (entrant_id, round_number)
SELECT lineups.entrant_id, absences.round_number FROM absences JOIN lineups ON lineups.player_id = absences.player_id;
DROP TABLE absences;

-- Why its two entrants were paired. Null if that is not known.
ALTER TABLE ties ADD COLUMN why TEXT;

-- In a team's match, counted from 0.
ALTER TABLE games ADD COLUMN board INTEGER NOT NULL DEFAULT 0;

CREATE TABLE wishes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id BIGINT NOT NULL REFERENCES stages,
    wish_json TEXT NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE,
    version BIGINT NOT NULL
);
CREATE INDEX wishes_by_stage ON wishes (stage_id);
