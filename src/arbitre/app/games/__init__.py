"""Games in progress: how they begin, who holds them, how they change and how they are stored."""
