"""What there is to play: rulesets, their manuals, and bundled and uploaded files."""
