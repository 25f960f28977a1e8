"""Random legal lists from a catalogue, to try a game's rules on armies that nobody thought of."""

from random import Random

from arbitre.formats.lists.builder import Builder, options_of
from arbitre.formats.lists.catalogues.constraints import bounds
from arbitre.formats.lists.catalogues.picks import Choice, Choices
from arbitre.formats.lists.listing import BadList

_MOST_FAILURES = 25
_MOST_STARTS = 50
_AN_OPTION = 0.35
_A_HERO_JOINS = 0.85


def random_choices(builder: Builder, points: float, seed: int) -> Choices:
    """A list that breaks no limit, and to which little more could be added within `points`."""
    random = Random(seed)
    for _ in range(_MOST_STARTS):
        if choices := _attempt(builder, points, random):
            return _with_heroes_joined(builder, choices, random)
    raise BadList(builder.file, "", "no-legal-list", points=points)


def _attempt(builder: Builder, points: float, random: Random) -> Choices:
    choices = Choices()
    owed, spent, failures = len(builder.broken((), points)), 0.0, 0
    while failures < _MOST_FAILURES:
        taken = {choice.entry for choice in choices if builder.role(choice.entry) == "army"}
        affordable = [
            key for key, it in builder.smallest.items() if it.cost <= points - spent and key not in taken
        ]
        if not affordable:
            break
        longer = (*choices, _random_unit(builder, random.choice(affordable), points - spent, random))
        if builder.role(longer[-1].entry) == "attachment":
            longer = _joined(builder, longer, len(choices), random)
        price, broken = builder.price(longer), len(builder.broken(longer, points))
        # What the list must have comes first, while there are points for it, but it may need a unit to join.
        if broken < owed or (spent < price and (not broken or (broken == owed and not choices))):
            choices, owed, spent, failures = longer, broken, price, 0
        else:
            failures += 1
    has_a_piece = any(builder.role(choice.entry) in ("unit", "hero") for choice in choices)
    return choices if has_a_piece and not owed else ()


def _random_unit(builder: Builder, entry: str, points: float, random: Random) -> Choice:
    menu = builder.menu
    choices = menu.added((), entry)
    options = list(options_of(menu.picked(choices).parts[0]))
    for path, offer in random.sample(options, len(options)):
        least, most = bounds(offer)
        number = (
            random.randint(least, most) if most and most > max(least, 1) else random.random() < _AN_OPTION
        )
        if number > offer.choice.number:
            richer = menu.chosen(choices, 0, path, int(number))
            choices = richer if menu.picked(richer).cost <= points else choices
    return choices[0]


def _with_heroes_joined(builder: Builder, choices: Choices, random: Random) -> Choices:
    for unit, guest in enumerate(choices):
        if builder.role(guest.entry) == "hero" and random.random() < _A_HERO_JOINS:
            choices = _joined(builder, choices, unit, random)
    return choices


def _joined(builder: Builder, choices: Choices, unit: int, random: Random) -> Choices:
    hosts = [at for at, host in enumerate(choices) if builder.can_join(choices[unit].entry, host.entry)]
    return builder.join(choices, unit, random.choice(hosts)) if hosts else choices
