"""Who may be the target of a card, an ability or a zone, and the moment at which each may be cancelled."""

from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Steps
from arbitre.kit.abilities import Held, effects_on, occasion, side_occasion

ORDER, INFLUENCE = "order", "influence"
"""Kinds of ability."""
SOURCES = {
    "card": "cards",
    "order": "orders",
    "adviser": "advisers",
    "zone": "zones",
    "ability": "abilities",
    INFLUENCE: INFLUENCE,
}
"""What may target a unit, and how a ban calls it."""
BANS = tuple(f"{kin}-{sources}" for kin in ("friendly", "enemy") for sources in SOURCES.values())
_IN_ORDER = tuple(f"no {ban}" for ban in BANS)
_TOPICS = frozenset(_IN_ORDER)


def _sources(state: Battle, held: Held) -> list[str]:
    """All that a clause is. An order is an ability too."""
    if state.setup.clauses.kind_of_owner(held.owner, held.ability.id) == "card":
        return ["card"]
    sources = ["ability", "order"] if held.ability.kind == ORDER else ["ability"]
    if (owner := state.pieces.get(held.owner)) and not owner.fights:
        sources.append("adviser")
    if held.ability.kind == INFLUENCE and any(it.grant for it in held.clause.walk()):
        sources.append(INFLUENCE)
    return sources


def _is_played(sources: list[str]) -> bool:
    return "card" in sources or "order" in sources


def _may_be_shielded(state: Battle, piece: str) -> bool:
    for status in state.pieces[piece].statuses:
        for key, _ in status.modify:
            if key in _TOPICS:
                return True
    index = state.setup.clauses
    return not _TOPICS.isdisjoint(index.standing_topics) and bool(index.standing_on(piece, _IN_ORDER))


def shielded(state: Battle, piece: str, side: str, sources: list[str]) -> bool:
    """Whether an ability keeps a unit from being the target of what a side plays."""
    if not _may_be_shielded(state, piece):
        return False
    unit = state.pieces[piece]
    bans = [f"{'friendly' if unit.side == side else 'enemy'}-{SOURCES[source]}" for source in sources]
    return any(map(effects_on(state, unit, *(f"no {ban}" for ban in bans), ask=False).forbids, bans))


def _influenced_by_a_friend(state: Battle, held: Held, piece: str) -> bool:
    """A unit bears one influence from each side."""
    index = state.setup.clauses
    return any(
        status.source in state.pieces
        and status.source != held.owner
        and index.sides[status.source] == index.sides[held.owner]
        and (ability := index.possible[status.source].get(status.name))
        and ability.kind == INFLUENCE
        for status in state.pieces[piece].statuses
    )


def counts_as_card(state: Battle, held: Held) -> bool:
    """In the published edition, a side answers a trigger with one order or one card."""
    return held.ability.kind == ORDER and state.setup.edition == "published"


def may_target(state: Battle, held: Held, piece: str) -> bool:
    """A card or an order targets every unit that it acts on; another ability, only those that it picks."""
    if held.ability.kind == INFLUENCE and _influenced_by_a_friend(state, held, piece):
        return False
    if not _may_be_shielded(state, piece):
        return True
    sources = _sources(state, held)
    if not (held.clause.aims_at_others or (held.traits.acts_on_its_target and _is_played(sources))):
        return True
    return not shielded(state, piece, state.setup.clauses.sides[held.owner], sources)


def targeted(
    state: Battle, piece: str, side: str, sources: list[str], by: str | None = None, where: str = ""
) -> Steps:
    if "targeted" not in state.setup.clauses.triggers:
        return ()
    hostile = ["enemy"] if state.pieces[piece].side != side else []
    situation = [*(f"by-{it}" for it in (*sources, *hostile)), *([where] if where else [])]
    return occasion(state, "targeted", piece, by, situation)


def _is_for_a_whole_side(held: Held) -> bool:
    """Units only hold such an effect for their side, and are not its targets."""
    changes = [key for key, _ in held.clause.changes]
    return bool(changes) and all(key.startswith(("control-", "no cards")) for key in changes)


def announce(state: Battle, held: Held, targets: tuple[str, ...], parties: tuple[str, ...]) -> Steps:
    """A card or an order is announced as it is played, and each unit as it is targeted."""
    side, sources = state.setup.clauses.sides[held.owner], _sources(state, held)
    first = held.traits.is_root
    by = held.owner if held.owner in state.pieces else None
    steps: Steps = ()
    if first and "card" in sources:
        steps += side_occasion(state, "plays-card", side)
    if first and by and "order" in sources:
        steps += occasion(state, "uses-order", by)
    if _is_for_a_whole_side(held):
        return steps
    picked = targets if held.clause.aims_at_others else ()
    for piece in dict.fromkeys((*picked, *(parties if _is_played(sources) else ()))):
        steps += targeted(state, piece, side, sources, by)
    return steps
