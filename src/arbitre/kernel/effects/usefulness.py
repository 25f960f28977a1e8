"""Whether a clause could do anything just now, going by what everyone can see. In doubt, it could."""

from contextlib import suppress

from msgspec.structs import replace

from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.resolution import concerned
from arbitre.kernel.effects.standing import Circumstances
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.engine.card_choices import might_take
from arbitre.kernel.grammar.abilities import GAME, LASTING_EFFECTS, Clause
from arbitre.kernel.grammar.amounts import Dice, total
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.grammar.words import Consulted
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import NeedsAnswer


def has_a_use(state: AnyState, held: Held, context: Context, inherits: tuple[str, ...] | None = None) -> bool:
    """No window opens for what everyone can see would do nothing."""
    aim = Aim(state, held, context, inherits)
    if held.clause.names_a_target:
        for id in aim.possible():
            if _acts_itself(aim, (id,)) or _leads_to_a_use(state, held, replace(context, picked=id), (id,)):
                return True
        return False
    targets = tuple(aim.possible())
    if not targets and aim.needs_a_target:
        return False
    return _acts_itself(aim, targets) or _leads_to_a_use(state, held, context, targets)


def _acts_itself(aim: Aim, targets: tuple[str, ...]) -> bool:
    held, state = aim.held, aim.state
    if held.traits.vague or held.ability.id in state.reminders or _untargeted_use(aim):
        return True
    for id in targets if held.traits.on_a_target else ():  # noqa: SIM110
        if _would_change(aim, state.pieces[id]):
            return True
    return False


def _untargeted_use(aim: Aim) -> bool:
    state, clause = aim.state, aim.clause
    if clause.gain and aim.on_its_side:
        return True
    if not (effects := aim.held.traits.untargeted):
        return False
    idle = {
        "draw": not (state.sides[aim.side].deck or state.sides[aim.side].keeps_cards),
        "take": not (clause.take and might_take(state, aim.side, clause.take)),
        "instead": clause.instead and _is_a_price(aim),
    }
    return not all(map(idle.get, effects))


def _leads_to_a_use(state: AnyState, held: Held, context: Context, targets: tuple[str, ...]) -> bool:
    for branch in state.setup.clauses.branches(held):
        if _might_be_open(state, branch, context) and has_a_use(state, branch, context, targets):
            return True
    return False


def _might_be_open(state: AnyState, branch: Held, context: Context) -> bool:
    """A declared table is not asked what it does not know, so only plain words rule a branch out there."""
    known = branch.clause.required
    if known and not state.table.measured:
        known = tuple([it for it in known if isinstance(it, str)])
    return not known or concerned(state, branch, context, ask=False).meet(known)


def _is_a_price(aim: Aim) -> bool:
    """Whether its `instead` only gives up what its own piece would get, in return for other effects."""
    state, root = aim.state, aim.held.ability.root_of(aim.held.number)
    trigger = state.setup.clauses.vocabulary.triggers.get(root.when or "")
    piece = state.pieces.get(aim.context.piece or "")
    loses = trigger and not callable(trigger.worth) and trigger.worth < 0
    others = any(it.remind or set(it.effects) - {"instead"} for it in root.walk())
    return bool(loses and others and piece and piece.side == aim.side)


def _would_change(aim: Aim, piece: Piece) -> bool:
    clause = aim.clause
    effects = set(aim.held.traits.on_a_target)
    if not piece.wounds:
        effects.discard("heal")
    if clause.cure and not piece.has(clause.cure):
        effects.discard("cure")
    if clause.state and Status(clause.state, UNTIL_SPENT) in piece.statuses:
        effects.discard("state")
    if effects and piece.statuses and _is_under_it(aim.held, piece):
        effects.difference_update(LASTING_EFFECTS)
    if effects and (clause.modify or clause.waive) and piece.id == aim.context.piece:
        effects -= _redundant(aim.context.seen(aim.state, aim.held, piece, ask=False), clause)
    if effects and (clause.numbers or clause.for_each):
        with suppress(NeedsAnswer):
            effects -= _coming_to_nothing(aim.context.seen(aim.state, aim.held, piece, ask=False), clause)
    return bool(effects)


def _is_under_it(held: Held, piece: Piece) -> bool:
    """Whether a piece has the clause's lasting effect already, and for as long."""
    clause = held.clause
    given = (held.ability.id, held.number, clause.fixed_changes, clause.until or "")
    rounds = UNTIL_SPENT if clause.until == GAME else clause.rounds or 0
    return any(
        (it.name, it.clause, it.modify, it.until) == given and it.rounds >= rounds for it in piece.statuses
    )


def _redundant(it: Circumstances, clause: Clause) -> set[str]:
    """Its effects that only give what the piece has already, or has no use for."""
    vocabulary = it.state.setup.clauses.vocabulary
    redundant = {"modify", "waive"}
    for name, by in clause.modify.items():
        if not (isinstance(by, int) and by > 0 and _adds_nothing(vocabulary.figures.get(name), it, clause)):
            redundant.discard("modify")
    for name in clause.waive:
        if not _adds_nothing(vocabulary.waivers.get(name), it, clause):
            redundant.discard("waive")
    return redundant


def _adds_nothing(word: Consulted | None, it: Circumstances, clause: Clause) -> bool:
    return bool(word and word.redundant and word.redundant(it, clause.until))


def _coming_to_nothing(it: Circumstances, clause: Clause) -> set[str]:
    """Its effects that are counted by something of which there is none."""

    def most(amount: int | str) -> int:
        return total(
            amount, lambda part: part.count * part.sides if isinstance(part, Dice) else it.number(part)
        )

    def is_none(amount: int | str) -> bool:
        return most(amount) * found * most(clause.times or 1) + most(clause.plus or 0) <= 0

    # A real table is not asked, so any piece might be found there.
    found = it.times(clause) if it.state.table.measured or not clause.for_each else len(it.state.pieces)
    own = it.state.setup.clauses.vocabulary.effects
    nothing = {
        "heal": is_none(clause.heal),
        "wounds": is_none(clause.wounds),
        "modify": not (found and any(map(most, clause.modify.values()))),
        "do": all(
            name in own and own[name].amount and is_none(clause.own_amounts[name]) for name in clause.do
        ),
    }
    return set(filter(nothing.get, nothing))
