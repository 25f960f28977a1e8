"""Brings a database up to date, with the numbered scripts of `migrations`."""

from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection


class NewerSchema(Exception):
    """A later release wrote this database."""


def migrate(connection: "Connection") -> None:
    """The connection must open no transaction by itself. A database that is too new is left as it is."""
    folder = files("arbitre.app.storage") / "migrations"
    names = sorted(file.name for file in folder.iterdir() if file.name[0].isdigit())
    (done,) = connection.execute("PRAGMA user_version").fetchone()
    if done > len(names):
        raise NewerSchema
    connection.execute("PRAGMA foreign_keys = ON")
    # Written even when there is nothing to do, to learn now whether the file can be.
    changes = "\n".join((folder / name).read_text(encoding="utf-8") for name in names[done:])
    connection.executescript(f"BEGIN; {changes} PRAGMA user_version = {len(names)}; COMMIT")
