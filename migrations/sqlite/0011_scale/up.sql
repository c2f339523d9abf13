-- Lists a player's games without reading the table.
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (player_id, game_id);

CREATE INDEX byes_by_round ON ties (round_id, first_entrant_id) WHERE second_entrant_id IS NULL;
