"""Reads the army lists that players already have. It knows formats, and no game."""

from arbitre.formats.lists.importing import ImportedList, read_list

__all__ = ["ImportedList", "read_list"]
