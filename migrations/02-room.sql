-- Where in a night a game was played. Revisions from before these columns say none of it, and
-- read as these defaults.
ALTER TABLE games ADD COLUMN round INTEGER;
ALTER TABLE games ADD COLUMN table_number INTEGER;
ALTER TABLE games ADD COLUMN stage TEXT NOT NULL DEFAULT 'league';

-- A season's charter gains stages, byes and a tie rule. It is JSON and needs no column, but an
-- older release would drop those fields, and this migration's number is what keeps it out.

CREATE INDEX games_by_season ON games (season, stage);
