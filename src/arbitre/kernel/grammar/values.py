"""The kinds of value that users' files hold."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from arbitre.kernel.language.narrator import Translations

Count = Annotated[int, Meta(ge=0, le=1000)]
"""A whole number in a file, from 0 to 1,000."""
Positive = Annotated[int, Meta(ge=1, le=1000)]
"""A whole number in a file, from 1 to 1,000."""
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Length = Annotated[float, Meta(ge=0, le=1000)]
"""Inches or hexes in a file, from 0 to 1,000."""
Id = Annotated[str, Meta(pattern=r"^\w[\w'’.-]*\Z", max_length=60)]
"""A word in a file, which players will type."""


class FileSection(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a user's file. Subclasses repeat `frozen=True, kw_only=True`."""

    def __post_init__(self) -> None:
        # States are hashed, and a text in several languages is decoded as a plain `dict`.
        for name in ("name", "description"):
            if type(text := getattr(self, name, None)) is dict:
                force_setattr(self, name, Translations(text))

    def __init_subclass__(cls) -> None:
        """A game's own `__post_init__` need not call ours."""
        super().__init_subclass__()
        if own := vars(cls).get("__post_init__"):

            def both(self: FileSection) -> None:
                FileSection.__post_init__(self)
                own(self)

            cls.__post_init__ = both  # type: ignore[method-assign]
