"""What abilities are worth to a bot, from the grammar and the `worth` of a game's words alone."""
