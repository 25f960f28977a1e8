-- A heading may hold a text in any language, which an older Arbitre cannot read. No row changes.

-- The choices of an army that was built from a catalogue. A catalogue is a file of its own kind.
ALTER TABLE files ADD COLUMN army_list BLOB NOT NULL DEFAULT x'';
