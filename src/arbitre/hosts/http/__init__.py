"""The server: Litestar for requests, SQLite on a thread, and processes for the bots."""
