-- The versions of the save format and of the ruleset that a row is written in.
ALTER TABLE turns ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE turns ADD COLUMN ruleset_version INTEGER;

-- How many commands the game had kept by then.
ALTER TABLE turns ADD COLUMN commands INTEGER NOT NULL DEFAULT 0;

-- Set in the first row after either version has changed. Its additions are then the whole history.
ALTER TABLE turns ADD COLUMN scenario BLOB;
