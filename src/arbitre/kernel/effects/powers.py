"""Powers, which a player uses by name. Their timing and their cost are each game's own."""

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import find_word
from arbitre.kernel.effects.conditions import Context, conditions_met
from arbitre.kernel.effects.targets import Aim, names_a_target
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.table import Within


def power_of(state: AnyState, piece: Piece, word: str) -> Ability:
    """The piece's power that a word means, or raise `Refused`."""
    abilities = state.setup.abilities[piece.id]
    if word in abilities and abilities[word].use:
        return abilities[word]
    powers = [ability.id for ability in abilities.values() if ability.use]
    if (found := find_word(word, powers, state)) is None:
        raise Refused(rules.ABILITY, "no-such-power", piece=piece.id, word=word, known=powers)
    return abilities[found]


def used_up(piece: Piece, power: Ability) -> bool:
    """Whether a piece has used a power as often as it may in a round."""
    return piece.used.count(power.id) >= (power.uses or 1)


def spent(state: StateT, piece: Piece, ability: Ability) -> StateT:
    """The state with one more use of an ability counted, for this round."""
    return state.change_piece(piece.id, used=tuple(sorted((*piece.used, ability.id))))


def possible_targets(state: AnyState, piece: Piece, power: Ability) -> list[str | None]:
    """What may follow a power's name in a command: None alone, if it names no target."""
    return list(Aim(state, piece.id, power, Context()).possible()) if names_a_target(power) else [None]


def check_power(state: AnyState, piece: Piece, power: Ability, target: str | None) -> None:
    """Refuse a power whose conditions, target or range are wrong."""
    terms = {"piece": piece.id, "ability": power.id, "target": target}
    if not conditions_met(state, piece, power):
        raise Refused(rules.ABILITY, "power-conditions", **terms)
    if not names_a_target(power):
        if target not in (None, piece.id):
            raise Refused(rules.ABILITY, "power-takes-no-target", **terms)
        return
    other = state.pieces[target] if target else None
    if other is None or not (other.present and Aim(state, piece.id, power, Context()).suits(other)):
        raise Refused(rules.ABILITY, "power-target", kind=power.target, **terms)
    here, there = state.place_of(piece.id), state.place_of(other.id)
    if power.range is None or here == there:
        return
    if not state.table.might(Within(here, power.range), there):
        distance = state.table.distance(here, there)
        raise Refused(rules.ABILITY, "power-range", range=power.range, distance=distance, **terms)
