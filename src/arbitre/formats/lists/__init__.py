"""Reads the army lists that players already have. It knows formats, and no game."""

from arbitre.formats.lists.army_drafting import ImportedList
from arbitre.formats.lists.builder import Builder
from arbitre.formats.lists.catalogues.picks import Choice, Choices
from arbitre.formats.lists.importing import open_builder, read_list

__all__ = ["Builder", "Choice", "Choices", "ImportedList", "open_builder", "read_list"]
