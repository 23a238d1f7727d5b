-- The truth: every change to a game, a player or a season, never updated or deleted.
CREATE TABLE revisions (
    id      TEXT PRIMARY KEY,
    record  TEXT NOT NULL,
    subject TEXT NOT NULL CHECK (subject IN ('game', 'player', 'season')),
    parent  TEXT REFERENCES revisions (id) DEFERRABLE INITIALLY DEFERRED,
    depth   INTEGER NOT NULL,
    at      TEXT NOT NULL,
    act     TEXT NOT NULL,
    label   TEXT NOT NULL,
    sand    TEXT,
    change  TEXT NOT NULL
) STRICT;
CREATE INDEX revisions_by_record ON revisions (record, depth);
CREATE INDEX revisions_by_parent ON revisions (parent);
CREATE INDEX revisions_amending ON revisions (at, id)
    WHERE depth > 0 AND label <> '' AND act IN ('clerk', 'correction');

-- The tables from here to `signs` show each record as of its `head` revision.
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    head        TEXT NOT NULL REFERENCES revisions (id),
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL,
    nickname    TEXT,
    guest       INTEGER NOT NULL,
    retired     INTEGER NOT NULL,
    merged_into TEXT
) STRICT;
CREATE INDEX players_by_name ON players (name_key);

CREATE TABLE seasons (
    id          TEXT PRIMARY KEY,
    head        TEXT NOT NULL REFERENCES revisions (id),
    name        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    starts      TEXT,
    ends        TEXT,
    closed      INTEGER NOT NULL,
    merged_into TEXT,
    charter     TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id           TEXT PRIMARY KEY,
    head         TEXT NOT NULL REFERENCES revisions (id),
    kind         TEXT NOT NULL,
    source       TEXT NOT NULL,
    status       TEXT NOT NULL,
    night        TEXT NOT NULL,
    night_order  INTEGER NOT NULL,
    season       TEXT REFERENCES seasons (id) DEFERRABLE INITIALLY DEFERRED,
    voided       INTEGER NOT NULL,
    import_key   TEXT,
    import_batch TEXT,
    decided_by   TEXT,
    ties         TEXT
) STRICT;
CREATE INDEX games_in_order ON games (night, night_order, id);
CREATE INDEX games_by_status ON games (status);
CREATE INDEX games_by_import_key ON games (import_key) WHERE import_key IS NOT NULL;

-- One row a player. Teammates have the same side, and so the same result. NULL is unknown.
CREATE TABLE seats (
    game            TEXT NOT NULL REFERENCES games (id),
    seat            INTEGER NOT NULL,
    side            INTEGER NOT NULL,
    player          TEXT NOT NULL REFERENCES players (id) DEFERRABLE INITIALLY DEFERRED,
    place           INTEGER,
    points          INTEGER,
    omens           INTEGER,
    seals           INTEGER,
    eclipses        INTEGER,
    row_dice        INTEGER,
    rolls           TEXT,
    left_early      INTEGER NOT NULL,
    false_signs     INTEGER,
    blessings_given INTEGER,
    blessings_got   INTEGER,
    timed_turns     INTEGER,
    turn_millis     INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

-- The Scholar's Record of finished games.
CREATE TABLE signs (
    game   TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    side   INTEGER NOT NULL,
    sign   TEXT NOT NULL,
    points INTEGER NOT NULL,
    stand  TEXT NOT NULL,
    way    TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- This laptop's own choices. They have no history and are not merged.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
