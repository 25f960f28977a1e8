"""Moving, terrain and shooting."""
