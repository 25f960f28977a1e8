"""What each address answers. The work itself is done in the modules above."""
