"""Reads the army lists that players already have. It knows formats, and no game."""

from arbitre.formats.lists.importing import Imported, read_list

__all__ = ["Imported", "read_list"]
