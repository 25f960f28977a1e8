"""Everything that a user can ask for. A host mounts `table.OPERATIONS`, and offers `games.subscribe`."""
