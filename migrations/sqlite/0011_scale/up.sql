-- Lists a player's games without reading the table.
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (player_id, game_id);

CREATE INDEX byes_by_round ON ties (round_id, first_entrant_id) WHERE second_entrant_id IS NULL;

-- Each process keeps a club's replay in memory, and reads again only the latest facts.
DROP TABLE ladder_states;
DROP INDEX ladder_facts_by_competition;
CREATE INDEX ladder_facts_by_time ON ladder_facts (competition_id, happened_at);
CREATE INDEX season_closings ON ladder_facts (competition_id, happened_at) WHERE fact_json LIKE '{"v1":{"close-season"%';

-- Set while the game is hidden as part of an unfinished import: when that began, in microseconds since 1970.
ALTER TABLE games ADD COLUMN pending_import BIGINT;
