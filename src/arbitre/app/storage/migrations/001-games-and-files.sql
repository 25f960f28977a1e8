CREATE TABLE games (
    id TEXT PRIMARY KEY,
    terms BLOB NOT NULL,
    scenario BLOB NOT NULL
);

-- One row for a game's start, and one for each command that has not been undone.
CREATE TABLE turns (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,
    bot_awaited INTEGER NOT NULL,
    turn BLOB NOT NULL,
    additions BLOB NOT NULL,
    position BLOB NOT NULL,
    PRIMARY KEY (game, version)
);

CREATE TABLE files (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    name TEXT NOT NULL,
    heading BLOB NOT NULL,
    content BLOB NOT NULL
);
