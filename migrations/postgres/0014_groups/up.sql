-- Whether a section follows changes to the settings of its event's first section.
ALTER TABLE stages ADD COLUMN inherits_settings BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX placements_by_stage ON placements (stage_id);

-- The tables that a referee looks after. Both are null for someone who looks after all.
ALTER TABLE staff ADD COLUMN first_table INTEGER;
ALTER TABLE staff ADD COLUMN last_table INTEGER;

ALTER TABLE entrants ADD COLUMN warnings INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN fee_class TEXT NOT NULL DEFAULT '';
ALTER TABLE competitions ADD COLUMN certificate_json TEXT;

-- A logo, a seal or a QR code to pay by.
CREATE TABLE emblems (
    competition_id BIGINT NOT NULL REFERENCES competitions,
    kind TEXT NOT NULL,
    png BYTEA NOT NULL,
    PRIMARY KEY (competition_id, kind)
);

-- Private links. A player can hold several, and several players can share one.
CREATE TABLE links (
    key_hash TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    competition_id BIGINT NOT NULL REFERENCES competitions,
    PRIMARY KEY (key_hash, player_id)
);
CREATE INDEX links_by_player ON links (player_id);
CREATE INDEX links_by_competition ON links (competition_id);
INSERT INTO links SELECT key_hash, id, competition_id FROM players WHERE key_hash IS NOT NULL;
DROP INDEX players_by_key;
ALTER TABLE players DROP COLUMN key_hash;
