"""What must hold of any game's scenario, beyond the type of each value."""

from collections import Counter
from collections.abc import Iterable, Iterator

from arbitre.formats.reading.nodes import Fault, Node, blaming, unknown
from arbitre.formats.reading.spelling import Words
from arbitre.kernel import limits
from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.checks import check_ability
from arbitre.kernel.model.ruleset import AnyRuleset, PieceReader, Setup
from arbitre.kernel.model.scenario import Force, Profile, Scenario, Terrain
from arbitre.kernel.model.table import NoTable


def check_profile(profile: Node, ruleset: AnyRuleset) -> None:
    with blaming(profile, ruleset.text_packages):
        _check_abilities(profile, ruleset.effects.abilities(profile.value), ruleset)
        ruleset.validation.check_profile(profile.value)


def checked_setup(scenario: Node, ruleset: AnyRuleset, read_piece: PieceReader | None = None) -> Setup:
    """Checks the sides and their pieces, but not where they stand."""
    sides = _items(scenario, "sides")
    pieces = [piece for side in sides for piece in _items(side, "pieces")]
    _check_distinct((node.find("id"), node.value.id) for node in (*sides, *pieces))
    for profile in {id(piece.value.profile): piece.find("profile") for piece in pieces}.values():
        check_profile(profile, ruleset)
    _check_abilities(scenario, scenario.value.abilities, ruleset)
    for side in sides:
        with blaming(side, ruleset.text_packages):
            # A deck may hold several copies of a card.
            own = (*dict.fromkeys(ruleset.effects.cards(side.value)), *side.value.abilities)
            _check_abilities(side, own, ruleset)
        shared = [(node.find("id"), node.value.id) for node in _items(scenario, "abilities")]
        _check_distinct([*((side, ability.id) for ability in own), *shared], "duplicate-ability")
        _check_hosts(side)
        if side.value.edition == "published" and not hasattr(scenario.value.options, "edition"):
            raise Fault(side.find("edition"), "not-in-this-game", field="edition")
    for piece in pieces:
        _check_start(piece, scenario.value.rounds, ruleset)
    _check_objectives(scenario)
    _check_terrain(scenario, ruleset)
    setup = Setup(ruleset, scenario.value, read_piece=read_piece)
    _check_wounds(pieces, setup)
    _check_dice(pieces, setup)
    return setup


def _items(node: Node, field: str) -> list[Node]:
    return list(node.children()[field].children().values()) if field in node.children() else []


def _check_distinct(ids: Iterable[tuple[Node, str]], key: str = "duplicate-id") -> None:
    seen = set()
    for node, id in ids:
        if id.casefold() in seen:
            raise Fault(node, key, id=id)
        seen.add(id.casefold())


def _check_abilities(owner: Node, abilities: Iterable[Ability], ruleset: AnyRuleset) -> None:
    # A game may gather them from anywhere in their owner, or make some up from its other fields.
    written = {id(node.value): node for node in _written_abilities(owner)}
    placed = [(written.get(id(ability), owner), ability) for ability in abilities]
    _check_distinct(((node.find("id"), ability.id) for node, ability in placed), "duplicate-ability")
    for node, ability in placed:
        with blaming(node, ruleset.text_packages):
            # One that comes with an attachment may be of no use to this piece.
            own = isinstance(owner.value, Profile) and any(ability is it for it in owner.value.abilities)
            if ability.use and isinstance(owner.value, Force | Scenario) and ability in owner.value.abilities:
                raise Unsound(("use",), "side-has-no-power")
            check_ability(ability, ruleset.vocabulary, owner.value if own else None)


def _written_abilities(node: Node) -> Iterator[Node]:
    if isinstance(node.value, Ability):
        yield node
    for name, child in node.children().items():
        if child.parts and name != "pieces":
            yield from _written_abilities(child)


def _check_hosts(side: Node) -> None:
    hosts = {entry.id: entry.host for entry in side.value.pieces}
    for piece in _items(side, "pieces"):
        host = piece.value.host
        if host is not None and host not in hosts:
            others = Words(id for id in hosts if id != piece.value.id)
            raise unknown(piece.find("in"), "unknown-host", host, others)
        if host is not None and hosts[host] is not None:
            raise Fault(piece.find("in"), "host-inside", id=host)


def _check_start(piece: Node, rounds: int, ruleset: AnyRuleset) -> None:
    for state in _items(piece, "states"):
        if state.value not in ruleset.vocabulary.states:
            raise unknown(state, "unknown-word", state.value, Words(ruleset.vocabulary.states))
    arrives = piece.value.arrives
    if isinstance(arrives, int) and arrives > rounds:
        raise Fault(piece.find("arrives"), "arrives-too-late", round=arrives, rounds=rounds)


def _check_objectives(scenario: Node) -> None:
    sides = Words(force.id for force in scenario.value.sides)
    for objective in _items(scenario, "objectives"):
        side = objective.value.side
        if side is not None and side not in sides.known:
            raise unknown(objective.find("side"), "unknown-side-id", side, sides)


def _check_terrain(scenario: Node, ruleset: AnyRuleset) -> None:
    for area in _items(scenario, "terrain"):
        if area.value.defence and not ruleset.defensible_terrain:
            raise Fault(area.find("defence"), "not-in-this-game", field="defence")
        if area.value.defence and area.value.kind in ("blocking", "impassable"):
            raise Fault(area.find("defence"), "solid-not-defensible")
        if not area.value.defence and area.value.capacity != Terrain(kind="cover").capacity:
            raise Fault(area.find("capacity"), "ability-needs", field="capacity", needs="defence")


def _check_dice(pieces: list[Node], setup: Setup) -> None:
    """Supposes that every ability which could bear on a piece does so at once."""
    abilities = [ability for owned in setup.abilities.values() for ability in owned.values()]
    cards = [card for side in setup.forces for card in setup.abilities[side].values()]
    shared = _bonus([*cards, *filter(_may_reach_others, abilities)])
    for piece in pieces:
        own = _bonus(it for it in setup.abilities[piece.value.id].values() if not _may_reach_others(it))
        dice = setup.ruleset.validation.most_dice(piece.value.profile, shared + own, setup.options)
        if dice > limits.DICE:
            raise Fault(piece.find("profile"), "too-many-dice", dice=dice, limit=limits.DICE)


def _may_reach_others(ability: Ability) -> bool:
    return any(it.target != "self" and (it.target or it.when) for it in ability.numbered)


def _bonus(abilities: Iterable[Ability]) -> Counter[str]:
    """The same id bears on a piece only once."""
    by_id: dict[str, Counter[str]] = {}
    for ability in abilities:
        fixed = [
            {name: by for name, by in it.modify.items() if isinstance(by, int)} for it in ability.numbered
        ]
        by_id[ability.id] = by_id.get(ability.id, Counter()) | sum(map(Counter, fixed), Counter())
    return sum(by_id.values(), Counter())


def _check_wounds(pieces: list[Node], setup: Setup) -> None:
    wounded = [piece for piece in pieces if piece.value.wounds]
    if wounded:
        state = setup.ruleset.first_state(setup, NoTable())
        for piece in wounded:
            wounds, life = piece.value.wounds, state.pieces[piece.value.id].life
            if wounds >= life:
                raise Fault(piece.find("wounds"), "starts-dead", wounds=wounds, life=life)
