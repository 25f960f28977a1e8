"""What may come next in a command, from the legal options and from its slots."""

from collections.abc import Iterable, Iterator

from arbitre.cli.playing.command_text import CommandWording
from arbitre.kernel.commands.notation import verbs_of
from arbitre.kernel.commands.verbs import Command, fields_of
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.state import AnyState


def following(typed: list[str], phrases: Iterable[str]) -> list[str]:
    """The next word of each phrase that begins as typed."""
    return [
        words[len(typed)]
        for words in map(str.split, phrases)
        if len(words) > len(typed) and [fold(word) for word in words[: len(typed)]] == typed
    ]


def slot_words(
    typed: list[str], kinds: tuple[type[Command], ...], state: AnyState, wording: CommandWording
) -> Iterator[str]:
    """What the next slot may hold, and the keywords that are not yet used."""
    spellings = wording.narrator.spellings
    verbs = verbs_of(kinds, spellings)
    length = next((length for length in (2, 1) if " ".join(typed[:length]) in verbs), 0)
    if not length:
        return
    given, slots = typed[length:], [field.slot for field in fields_of(verbs[" ".join(typed[:length])])]
    positional = [slot for slot in slots if not slot.keyword]
    for slot in positional[len(given) : len(given) + 1] or [s for s in positional if s.kind == "pieces"]:
        if slot.kind in ("piece", "pieces"):
            yield from state.pieces
        if slot.kind == "side":
            yield from state.sides
        yield from map(wording.choice, slot.choices)
    for slot in slots:
        if (
            given
            and slot.keyword
            and not any(spellings.means(word, "keyword", slot.keyword) for word in given)
        ):
            yield wording.keyword(slot.keyword)
