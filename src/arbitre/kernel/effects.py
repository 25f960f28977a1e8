"""Abilities at work: standing modifiers, triggers, powers, and how long their effects last."""

from collections.abc import Container, Iterator

from msgspec import to_builtins
from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.abilities import Ability
from arbitre.kernel.errors import Refused
from arbitre.kernel.events import Event, say
from arbitre.kernel.notation import find_word
from arbitre.kernel.setup import may_affect
from arbitre.kernel.state import UNTIL_SPENT, AnyState, Piece, StateT, Status
from arbitre.kernel.steps import Asking, Rule, Step, Steps
from arbitre.kernel.table import Within

Situation = Container[str]
"""The conditions that hold of a piece just now, such as "attacking", besides those of `State.meets`."""


def conditions_met(state: AnyState, piece: Piece, ability: Ability, situation: Situation = ()) -> bool:
    if not (ability.conditions or ability.unless):
        return True

    def holds(condition: str) -> bool:
        return condition in situation or state.meets(piece, condition)

    return all(map(holds, ability.conditions)) and not any(map(holds, ability.unless))


# Standing abilities


def bears_on(
    state: AnyState, piece: Piece, owner: str, ability: Ability, situation: Situation, ask: bool
) -> bool:
    """Whether one of `state.setup.standing[piece.id]` applies to that piece now."""
    if not state.pieces[owner].present or not conditions_met(state, piece, ability, situation):
        return False
    here, there = state.place_of(owner), state.place_of(piece.id)
    if ability.aura is None or here == there:
        return True
    near = Within(here, ability.aura)
    return bool(state.table.which(near, (there,))) if ask else state.table.might(near, there)


def modifier(state: AnyState, piece: Piece, figure: str, situation: Situation = (), ask: bool = True) -> int:
    """What effects add to one of a piece's figures. The same ability counts once, however many have it.

    A decision passes `ask=False`: on a declared table, an aura is then taken to reach.
    """
    standing = state.setup.standing.get(piece.id, ())
    if not (standing or piece.statuses):
        return 0
    amounts = {
        status.name: amount for status in piece.statuses for name, amount in status.modify if name == figure
    }
    for owner, ability in standing:
        if figure in ability.modify and bears_on(state, piece, owner, ability, situation, ask):
            amounts[ability.id] = ability.modify[figure]
    return sum(amounts.values())


# Triggers


def triggered(
    state: AnyState, when: str, piece: str, other: str | None = None, situation: Situation = ()
) -> tuple["Trigger", ...]:
    """The steps of a piece's abilities that answer an occasion. `other` is the other party to it."""
    return tuple(
        [
            Trigger(owner, ability.id, other)
            for owner, ability in state.setup.triggers.get(when, ())
            if owner == piece and conditions_met(state, state.pieces[piece], ability, situation)
        ]
    )


class Trigger(Step, frozen=True):
    """It works even if its owner has just fallen, so the rule that queues it says whether that may be."""

    owner: str
    ability: str
    other: str | None = None

    def targets(self, state: AnyState) -> tuple[str, ...]:
        ability = state.setup.abilities[self.owner][self.ability]
        other = self.other if ability.target in (None, "other") else None
        return affected(state, self.owner, ability, other)

    def run(self, state: StateT) -> Rule[StateT]:
        ability = state.setup.abilities[self.owner][self.ability]
        owner = state.pieces[self.owner]
        # A free action could set off its own trigger again, for ever.
        limited = ability.uses or ability.free_action
        if (limited and used_up(owner, ability)) or not (targets := self.targets(state)):
            return state, ()
        event = say(rules.ABILITY, "ability-triggered", piece=self.owner, ability=ability.id)
        yield event.using(self.owner, ability.id)
        yield from reminder(ability)
        state = spent(state, owner, ability) if limited else state
        return state, tuple(Affect(self.owner, ability.id, id) for id in targets)


# Powers


def power_of(state: AnyState, piece: Piece, word: str) -> Ability:
    abilities = state.setup.abilities[piece.id]
    if word in abilities and abilities[word].use:
        return abilities[word]
    powers = [ability.id for ability in abilities.values() if ability.use]
    if (found := find_word(word, powers, state)) is None:
        raise Refused(rules.ABILITY, "no-such-power", piece=piece.id, word=word, known=powers)
    return abilities[found]


def used_up(piece: Piece, power: Ability) -> bool:
    return piece.used.count(power.id) >= (power.uses or 1)


def spent(state: StateT, piece: Piece, ability: Ability) -> StateT:
    return state.change_piece(piece.id, used=tuple(sorted((*piece.used, ability.id))))


def names_a_target(power: Ability) -> bool:
    return power.aura is None and power.target in ("ally", "friend", "enemy")


def possible_targets(state: AnyState, piece: Piece, power: Ability) -> list[str | None]:
    """What may follow a power's name in a command: None alone, if it names no target."""
    if not names_a_target(power):
        return [None]
    here = state.place_of(piece.id)
    near = None if power.range is None else Within(here, power.range)
    return [
        id for id in _of_its_kind(state, piece.id, power)
        if near is None or id == here or state.table.might(near, id)
    ]  # fmt: skip


def check_power(state: AnyState, piece: Piece, power: Ability, target: str | None) -> None:
    """Refuse a power whose conditions, target or range are wrong. Its timing and cost are the game's."""
    terms = {"piece": piece.id, "ability": power.id, "target": target}
    if not conditions_met(state, piece, power):
        raise Refused(rules.ABILITY, "power-conditions", **terms)
    if not names_a_target(power):
        if target not in (None, piece.id):
            raise Refused(rules.ABILITY, "power-takes-no-target", **terms)
        return
    other = state.pieces[target] if target else None
    if other is None or not (other.present and _may_affect(state, piece.id, power, other)):
        raise Refused(rules.ABILITY, "power-target", kind=power.target, **terms)
    here, there = state.place_of(piece.id), state.place_of(other.id)
    if power.range is None or here == there:
        return
    if not state.table.might(Within(here, power.range), there):
        distance = state.table.distance(here, there)
        raise Refused(rules.ABILITY, "power-range", range=power.range, distance=distance, **terms)


class Invoke(Step, frozen=True):
    """A power or a card takes effect. Its `owner` is a piece, or the side that played the card."""

    owner: str
    ability: str
    target: str | None = None

    def run(self, state: StateT) -> Rule[StateT]:
        ability = state.setup.abilities[self.owner][self.ability]
        if self.owner in state.pieces and not state.pieces[self.owner].present:
            return state, ()
        targets = affected(state, self.owner, ability, self.target)
        yield from reminder(ability)
        return state, tuple(Affect(self.owner, ability.id, id) for id in targets)


# Effects


def affected(state: AnyState, owner: str, ability: Ability, target: str | None) -> tuple[str, ...]:
    """The pieces that an ability acts on: all those in its aura, else its target, else its owner."""
    if ability.aura is None:
        piece = state.pieces.get(target or owner)
        return (piece.id,) if piece and not piece.removed else ()
    if not state.pieces[owner].present:
        return ()
    kind, here = _of_its_kind(state, owner, ability), state.place_of(owner)
    near = state.table.which(Within(here, ability.aura), [id for id in kind if id != here])
    return (here, *near) if here in kind else near


def _of_its_kind(state: AnyState, owner: str, ability: Ability) -> list[str]:
    pieces = state.pieces.values()
    return [piece.id for piece in pieces if piece.targetable and _may_affect(state, owner, ability, piece)]


def _may_affect(state: AnyState, owner: str, ability: Ability, piece: Piece) -> bool:
    side = state.pieces[owner].side if owner in state.pieces else owner
    return may_affect(ability, itself=piece.id == owner, same_side=piece.side == side)


def reminder(ability: Ability) -> Iterator[Event]:
    """An ability that is only text is read out, for the players to apply with overrides."""
    if not ability.effects:
        yield say(rules.ABILITY, "ability-text", ability=ability.id, text=to_builtins(ability.text))


class Affect(Step, frozen=True):
    """One ability's effects on one piece."""

    owner: str
    ability: str
    target: str

    def run(self, state: StateT) -> Rule[StateT]:
        return self._applied(state, state.setup.abilities[self.owner][self.ability])

    def _applied(self, state: StateT, ability: Ability) -> Rule[StateT]:
        ruleset = state.setup.ruleset
        following: Steps = ruleset.own_effects(state, self.owner, ability, self.target)
        if not state.pieces[self.target].present:
            return state, following
        if ability.state in ruleset.vocabulary.tokens and ability.state and not ability.rounds:
            state = yield from token_placed(state, self.target, ability.state, rules.ABILITY)
            ability = replace(ability, state=None)
        state = yield from healed(state, self.target, ability.heal, rules.ABILITY)
        state = state.with_piece((yield from self._statuses(state.pieces[self.target], ability)))
        if ability.wounds:
            state = yield from wounded(state, self.target, ability.wounds, rules.ABILITY, by=self.owner)
            following += ruleset.after_wounds(state)
        if ability.free_action and state.pieces[self.target].present:
            following += ruleset.free_action(state, self.target, ability.free_action)
        return state, following

    def _statuses(self, piece: Piece, ability: Ability) -> Asking[Piece]:
        rounds = ability.rounds or 0
        if ability.cure and piece.has(ability.cure):
            yield say(rules.ABILITY, "state-ends", piece=piece.id, state=ability.cure)
            piece = piece.cured(ability.cure)
        if ability.state:
            yield say(rules.ABILITY, "state-given", piece=piece.id, state=ability.state, rounds=rounds)
            piece = piece.given(Status(ability.state, rounds))
        for figure, amount in ability.modify.items():
            yield say(rules.ABILITY, "modified", piece=piece.id, figure=figure, by=amount, rounds=rounds)
        if ability.modify:
            piece = piece.given(Status(ability.id, rounds, tuple(sorted(ability.modify.items())), self.owner))
        return piece


def token_placed(state: StateT, id: str, token: str, rule: str) -> Asking[StateT]:
    yield say(rule, "token-placed", piece=id, state=token)
    return state.with_piece(state.pieces[id].given(Status(token, UNTIL_SPENT)))


def wounded(state: StateT, id: str, wounds: int, rule: str, by: str | None = None) -> Asking[StateT]:
    """Give a piece wounds, and remove it if they reach its life. `by` is the piece that dealt them."""
    if wounds <= 0 or not state.pieces[id].present:
        return state
    before = state.pieces[id].wounds
    state = state.with_wounds(id, before + wounds)
    piece = state.pieces[id]
    event = say(rule, "wounded", piece=id, wounds=wounds, left=piece.life - piece.wounds, life=piece.life)
    yield event.harming(id, piece.wounds - before, by)
    if piece.removed:
        yield say(rule, "removed", piece=id)
    return state


def healed(state: StateT, id: str, wounds: int, rule: str) -> Asking[StateT]:
    piece = state.pieces[id]
    wounds = min(wounds, piece.wounds)
    if wounds <= 0 or not piece.present:
        return state
    yield say(
        rule, "healed", piece=id, wounds=wounds, left=piece.life - piece.wounds + wounds, life=piece.life
    )
    return state.with_wounds(id, piece.wounds - wounds)


def round_ended(state: StateT, rule: str) -> Asking[StateT]:
    """Durations fall by 1 and end at 0, effects that last the round end, and uses are restored."""
    pieces = dict(state.pieces)
    for piece in state.pieces.values():
        if not (piece.statuses or piece.used):
            continue
        lasting = [
            status if status.rounds == UNTIL_SPENT else replace(status, rounds=status.rounds - 1)
            for status in piece.statuses
            if status.rounds > 1
        ]
        pieces[piece.id] = replace(piece, statuses=tuple(lasting), used=())
        for status in piece.statuses:
            if status.rounds <= 1 and status.modify:
                yield say(rule, "effect-ends", piece=piece.id, ability=status.name)
            elif status.rounds <= 1:
                yield say(rule, "state-ends", piece=piece.id, state=status.name)
    return replace(state, pieces=pieces)
