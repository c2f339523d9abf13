-- Keeps their games, and is passed over for places and prizes.
ALTER TABLE players ADD COLUMN disqualified BOOLEAN NOT NULL DEFAULT FALSE;

-- Whether the stones that it marked dead still count as dead. That outlasts a change of result, but not of record.
ALTER TABLE rulings ADD COLUMN marks_hold BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE rulings SET marks_hold = stands;

-- The typed change. Older entries have none, and are read from `action`, `before_json` and `after_json`.
ALTER TABLE journal ADD COLUMN change_json TEXT;

-- Players who compete with each other, in a first stage and in any that follow it.
CREATE TABLE sections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    name TEXT NOT NULL,
    first_stage BIGINT
);
INSERT INTO sections (competition_id, name, first_stage)
SELECT competition_id, name, id FROM stages WHERE follows_id IS NULL ORDER BY id;

ALTER TABLE stages ADD COLUMN section_id BIGINT REFERENCES sections;
WITH RECURSIVE chain (stage_id, section_id) AS (
    SELECT first_stage, id FROM sections
    UNION ALL
    SELECT stages.id, chain.section_id FROM stages JOIN chain ON stages.follows_id = chain.stage_id
)
UPDATE stages SET section_id = (SELECT section_id FROM chain WHERE chain.stage_id = stages.id);
ALTER TABLE sections DROP COLUMN first_stage;
-- A first stage goes by its section's name.
UPDATE stages SET name = '' WHERE follows_id IS NULL;
-- Whether `qualifiers` go on from each group, rather than in all.
ALTER TABLE stages ADD COLUMN per_group BOOLEAN NOT NULL DEFAULT FALSE;

-- A team or a pair. SQL cannot fold a name, so the program fills `folded_name` in once the migration has run.
CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    section_id BIGINT NOT NULL REFERENCES sections,
    name TEXT NOT NULL,
    folded_name TEXT
);
CREATE INDEX teams_by_name ON teams (section_id, folded_name);
INSERT INTO teams (section_id, name)
SELECT stages.section_id, entrants.team
FROM entrants JOIN placements ON placements.entrant_id = entrants.id JOIN stages ON stages.id = placements.stage_id
WHERE entrants.team <> ''
GROUP BY stages.section_id, entrants.team
ORDER BY MIN(entrants.id);

ALTER TABLE entrants ADD COLUMN team_id BIGINT REFERENCES teams;
UPDATE entrants SET team_id = (
    SELECT teams.id
    FROM placements JOIN stages ON stages.id = placements.stage_id JOIN teams ON teams.section_id = stages.section_id
    WHERE placements.entrant_id = entrants.id AND teams.name = entrants.team
) WHERE team <> '';
ALTER TABLE entrants DROP COLUMN team;
CREATE INDEX entrants_by_team ON entrants (team_id);
