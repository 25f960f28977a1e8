"""Spending Command: on the two cries, and on the powers that take no action."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.activation import Activation, untried
from arbitre.games.hell_dorado.bot.blows import rolled
from arbitre.games.hell_dorado.bot.survey import Survey
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.bot.turns import haste
from arbitre.games.hell_dorado.rules import legality, powers
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.choices import ActionChoice
from arbitre.games.hell_dorado.rules.combat import VaeVictisWindow
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.rules.turns import HandOverWindow
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Candidate
from arbitre.kit.abilities import Power, Use, power_worth

_KILL = 2.0
"""What a kill adds to the harm done, roughly, by its effect on the score."""
_YET_TO_ACT = 0.4
"""How much a free move counts for a fighter that would make much of it anyway."""
_DEAREST = 1.5
_LEAST_PRICE = 0.01


def _price(state: Skirmish, side: str, tactics: Tactics) -> float:
    """Of a point of Command. It falls as the round runs out, since what is left is then lost."""
    activations = sum([len(state.to_activate(it)) for it in state.sides])
    scarcity = min(activations / max(state.sides[side].command, 1) / 2, _DEAREST)
    return tactics.command * scarcity + _LEAST_PRICE


def vae_victis(window: VaeVictisWindow, tactics: Tactics) -> Iterator[Candidate]:
    def gain(points: int) -> float:
        blow = rolled(window.state, replace(window.blow, points=window.blow.points + points))
        return blow.harm + _KILL * blow.kills

    plain, price = gain(0), _price(window.state, window.seat, tactics) * window.state.options.vae_victis_cost
    for points in range(1, window.most + 1):
        yield untried(commands.VaeVictis(points), gain(points) - plain - points * price)


def vae_soli(window: HandOverWindow, tactics: Tactics) -> Iterator[Candidate]:
    """To finish an enemy that has just been hurt, before it acts."""
    state, fighter = window.state, window.state.pieces[window.piece or ""]
    hurt = (
        [it for it in state.enemies_touching(fighter) if it.wounds and not it.activated]
        if fighter.present
        else []
    )
    for order in window.legal_among([commands.VaeSoli()] if hurt else []):
        survey = Survey(state, window.seat)
        best = max(haste(survey, stand, tactics) for stand in survey.own if stand.ready)
        cost = state.options.vae_soli_cost * _price(state, window.seat, tactics)
        yield untried(order, (best - tactics.patience) / 2 - cost)


def uses(request: ActionChoice | HandOverWindow | powers.PowerWindow, tactics: Tactics) -> list[Candidate]:
    """The best free or passive power, if it is worth its cost."""
    state = request.state
    found = [untried(use, _worth(state, use, tactics)) for use in powers.possible_uses(state, request.seat)]
    for candidate in sorted(found, key=lambda it: -round(it.prospect, 6)):
        if candidate.prospect > 0 and any(request.legal_among([candidate.command])):
            return [candidate]
    return []


def _worth(state: Skirmish, use: Use, tactics: Tactics) -> float:
    """A free move is worth the place that it leads to."""
    power = Power.named(state, state.pieces[use.piece], use.power)
    verb, fighter = power.ability.free_action, state.pieces[use.target or use.piece]
    if verb not in ("walk", "run") or len(power.ability.effects) > 1:
        return power_worth(power, use.target)
    if not legality.is_open(state, fighter, verb):
        return 0.0
    gain = Activation(Planner(state, fighter), tactics).surest_move(ACTIONS[verb])
    cost = power.cost * _price(state, power.piece.side, tactics)
    return gain * (1 if fighter.activated else _YET_TO_ACT) - cost
