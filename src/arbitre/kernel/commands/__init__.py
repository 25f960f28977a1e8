"""Commands, and the notation in which they are typed."""
