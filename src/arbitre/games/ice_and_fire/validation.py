"""Abilities and cards that could never do anything are refused when their file is read."""

from collections.abc import Iterator

from arbitre.games.ice_and_fire.abilities import MANNERS, OF_A_SIDE, OF_A_TEST, Card, Trait
from arbitre.games.ice_and_fire.profile import Profile
from arbitre.kit import Unsound

_ATTACKER = frozenset((*MANNERS, "with")) - {"defending"}
_DEFENDER = frozenset(MANNERS) - {"attacking"}
_AIMING = frozenset(("attacking", "melee", "ranged", "with"))

_KNOWN_AT = {
    **dict.fromkeys(("attacks", "hits", "strikes", "attack-ends", "kills"), _ATTACKER),
    **dict.fromkeys(("attacked", "defends", "tests", "stands", "panics"), _DEFENDER),
    "declares-charge": _ATTACKER - {"ranged", "flank", "rear"},
    "charges": _ATTACKER - {"ranged"},
    "charged": _DEFENDER - {"ranged"},
}
"""What may be true of an attack at each trigger. At any other, no attack is under way."""

_KNOWN_FOR = {
    **dict.fromkeys(("attacks", "ranks", "hit", "hits", "critical", "precision"), _ATTACKER),
    **dict.fromkeys(("enemy-save", "enemy-panic", "reroll attack", "no enemy-save"), _ATTACKER),
    **dict.fromkeys(("save", "panic", "enemy-hit", "reroll defence", "reroll panic", "no save"), _DEFENDER),
    "range": _AIMING - {"melee"},
    "no shift": _AIMING,
}
"""The same, for the moment at which each standing modifier is read."""

_EXCLUSIVE = (
    ("attacking", "defending"),
    ("melee", "ranged"),
    ("charge", "ranged"),
    ("flank", "rear"),
    ("activated", "unactivated"),
    *(("infantry", "cavalry", kind) for kind in ("solo", "war-machine")),
)
_OF_AN_ADVISER = (*OF_A_SIDE, "activation", "activation-ends", "claims")
_OUT_OF_TURN = ("game-begins", "upkeep")
_OF_A_CHARGE = ("declares-charge", "charges")


def check_trait(trait: Trait) -> None:
    """What holds whoever has it."""
    _check_own_fields(trait)
    _check_conditions(trait)
    if isinstance(trait, Card):
        _check_card(trait)


def _check_own_fields(trait: Trait) -> None:
    if trait.sight and not (trait.when and trait.aims_at_others):
        raise Unsound(("sight",), "ability-needs", field="sight", needs="when + target")
    if trait.sight and trait.aura is not None:
        raise Unsound(("sight",), "ability-contradiction", first="aura", second="sight")
    if trait.borrow and trait.when != "claims":
        raise Unsound(("borrow",), "ability-needs", field="borrow", needs='when = "claims"')
    if trait.when in _OUT_OF_TURN and (trait.activates or trait.free_action):
        raise Unsound(("when",), "ability-contradiction", first=trait.when, second=trait.effects[-1])
    if "victory" in trait.modify and (trait.when or trait.aura is not None):
        raise Unsound(("modify",), "victory-is-own")


def _check_conditions(trait: Trait) -> None:
    for name, words in (
        ("if", trait.conditions),
        ("other_if", trait.other_if),
        ("target_if", trait.target_if),
    ):
        for group in _EXCLUSIVE:
            if len(both := [word for word in group if word in words]) > 1:
                raise Unsound((name,), "ability-contradiction", first=both[0], second=both[1])
        if name != "if" and (manners := [word for word in words if word in MANNERS]):
            raise Unsound((name,), "only-in-if", word=manners[0])
    for moment, known in _moments(trait):
        for name, word in _manners(trait):
            if word not in known:
                raise Unsound((name,), "never-holds", word=word, moment=moment)
        if trait.standing and trait.other_if and known not in (_ATTACKER, _DEFENDER):
            raise Unsound(("other_if",), "ability-no-other-party", when=moment)


def _moments(trait: Trait) -> list[tuple[str, frozenset[str]]]:
    if trait.when:
        return [(trait.when, _KNOWN_AT.get(trait.when, frozenset()))]
    return [(figure.split()[-1], _KNOWN_FOR.get(figure, frozenset())) for figure, _ in trait.modifiers]


def _manners(trait: Trait) -> Iterator[tuple[str, str]]:
    yield from (("if", word) for word in trait.conditions if word in MANNERS)
    if trait.weapon:
        yield "with", "with"


def _check_card(card: Card) -> None:
    for name in ("weapon", "uses", "optional", "borrow"):
        if getattr(card, name):
            raise Unsound(("with" if name == "weapon" else name,), "not-on-a-card")
    if card.when in (*OF_A_SIDE, "claims"):
        needs_a_unit = set(card.effects) - {"draw", "instead"} and card.target in (None, "self")
        if card.measures or needs_a_unit:
            raise Unsound(("when",), "card-without-unit", when=card.when)
    if card.when in OF_A_SIDE:
        for word in card.conditions:
            if not word.startswith("holds-"):
                raise Unsound(("if",), "never-holds", word=word, moment=card.when)


def check_owner(profile: Profile, trait: Trait) -> None:
    """What depends on the unit that has it."""
    place = ("abilities",)
    if trait.weapon and trait.weapon not in profile.arms and trait.aura is None:
        raise Unsound(place, "unknown-word", word=trait.weapon, known=tuple(profile.arms))
    if trait.measures and not trait.around and profile.kind == "non-combat":
        raise Unsound(place, "nothing-to-measure", id=trait.id)
    # A leader may join any unit, even one that has no use for some of its abilities.
    if trait in profile.abilities and (cause := _never_because(profile, trait)):
        raise Unsound(place, "never-acts", id=trait.id, cause=cause)


def _never_because(profile: Profile, trait: Trait) -> str | None:
    own = trait.modify if trait.standing and trait.aura is None else {}
    if profile.kind == "non-combat":
        idle = trait.when not in _OF_AN_ADVISER if trait.when else trait.modifiers
        return "non-combat" if idle else None
    if trait.when == "claims":
        return "combat"
    if profile.kind == "war-machine" and (trait.when in _OF_A_CHARGE or "charge" in own):
        return "war-machine"
    if profile.morale == "none" and (trait.when in OF_A_TEST[:-1] or "panic" in own):
        return "no-morale"
    return "no-range" if "range" in own and not profile.bows else None
