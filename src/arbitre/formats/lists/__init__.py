"""Reads the army lists that players already have. It knows formats, and no game."""

from arbitre.formats.lists.army_drafting import ImportedList
from arbitre.formats.lists.builder import Builder
from arbitre.formats.lists.catalogues.picks import Choice, Choices
from arbitre.formats.lists.importing import open_builder, read_list
from arbitre.formats.lists.random_lists import random_choices

__all__ = ["Builder", "Choice", "Choices", "ImportedList", "open_builder", "random_choices", "read_list"]
