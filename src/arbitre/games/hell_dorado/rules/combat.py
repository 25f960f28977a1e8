"""Exchanges of blows and shots, up to the dice that each fighter gets."""

from collections.abc import Iterable, Mapping
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import VaeVictis
from arbitre.games.hell_dorado.rules import shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.damage import AttackRoll, EndOfAttack, Strikes
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Asking, Command, Event, InCover, Message, Refused, Rule, Step, Touching, Window, say
from arbitre.kit.abilities import Modifiers, effects_on, figure, occasion, unless_replaced


class Combatant(Struct, frozen=True):
    """A fighter in an attack: whom it is up against, what holds of it, and its action's modifiers."""

    fighter: Fighter
    foe: str
    situation: tuple[str, ...]
    combat: int = 0
    defence: int = 0

    def figure(self, state: Skirmish, name: str) -> int:
        return int(figure(state, self.fighter, name, self.situation, other=self.foe))

    def effects(self, state: Skirmish, topic: str) -> Modifiers:
        return effects_on(state, self.fighter, topic, situation=self.situation, other=self.foe)


def combatants(
    state: Skirmish, attacker: Fighter, defender: Fighter, action: Action, mobile: bool = False
) -> tuple[Combatant, Combatant]:
    """The action is the defender's if it provoked the attack, and otherwise the attacker's."""
    for_the_other = state.setup.clauses.vocabulary.for_the_other
    if action.provokes:
        defending = ("defending", "in-melee", *action.situation)
        return (
            Combatant(attacker, defender.id, for_the_other(defending)),
            Combatant(defender, attacker.id, defending, action.combat, action.defence),
        )
    shoots = action.attack == "shoots"
    attacking = shooting.situation(mobile) if shoots else ("attacking", "in-melee", *action.situation)
    return (
        Combatant(attacker, defender.id, attacking, action.combat),
        Combatant(defender, attacker.id, for_the_other(attacking)),
    )


def can_strike(fighter: Fighter) -> bool:
    return fighter.efficient and bool(fighter.figures.damage)


def combat_from(state: Skirmish, allies: int, enemies: int) -> int:
    """What the efficient pieces that touch a fighter add to its combat."""
    return allies * state.options.support - max(0, enemies - 1) * state.options.outnumbered


def _begun(state: Skirmish, attacking: Combatant, defending: Combatant, reckoning: Step) -> Rule[Skirmish]:
    """Abilities answer the attack before its dice are counted."""
    answers = (
        *occasion(state, "attacks", attacking.fighter.id, attacking.foe, attacking.situation),
        *occasion(state, "attacked", defending.fighter.id, defending.foe, defending.situation),
    )
    if answers:
        return state, (*answers, reckoning)
    return (yield from cast("Rule[Skirmish]", reckoning.run(state)))


def _goes_ahead(state: Skirmish, attacker: str, defender: str) -> Asking[tuple[Skirmish, bool]]:
    state, goes_ahead = unless_replaced(state, "attacked")
    if not goes_ahead:
        yield say(rules.ABILITY, "attack-averted", piece=attacker, target=defender)
    return state, goes_ahead and state.pieces[attacker].present and state.pieces[defender].present


class Exchange(Step, frozen=True, tag="exchange"):
    """An attack in contact, with or without a riposte as the row of `action` says."""

    attacker: str
    defender: str
    action: str

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        action = ACTIONS[self.action]
        attacker, defender = state.pieces[self.attacker], state.pieces[self.defender]
        if not (attacker.present and defender.present):
            return state, ()
        if not state.table.which(Touching(attacker.id), (defender.id,)):
            yield say(rules.EXCHANGE, "attack-lapses", piece=attacker.id, target=defender.id)
            return state, ()
        if action.provokes:
            riposte = action.attack == "answered"
            yield say(rules.PROVOKE, "provoked", piece=attacker.id, target=defender.id, riposte=riposte)
        reckoning = ReckonExchange(self.attacker, self.defender, self.action)
        return (yield from _begun(state, *combatants(state, attacker, defender, action), reckoning))


class ReckonExchange(Exchange, frozen=True, tag="reckon-exchange"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        state, goes_ahead = yield from _goes_ahead(state, self.attacker, self.defender)
        if not goes_ahead:
            return state, (EndOfAttack(),)
        action = ACTIONS[self.action]
        attacking, defending = combatants(
            state, state.pieces[self.attacker], state.pieces[self.defender], action
        )
        blows = []
        if can_strike(attacking.fighter):
            blows.append((yield from _contact_blow(state, attacking, defending)))
        if action.attack != "unanswered" and can_strike(defending.fighter):
            if causes := defending.effects(state, "no riposte").causes("no riposte"):
                yield say(rules.ABILITY, "no-riposte", piece=self.defender, ability=causes[0])
            else:
                blows.append((yield from _contact_blow(state, defending, attacking)))
        return state, (OfferVaeVictis(tuple(blows)),)


def _contact_blow(state: Skirmish, striker: Combatant, target: Combatant) -> Asking[AttackRoll]:
    fighter = striker.fighter
    others = [other.id for other in state.pieces.values() if other.efficient and other is not fighter]
    touching = state.table.which(Touching(fighter.id), others)
    allies = len([id for id in touching if state.pieces[id].side == fighter.side])
    enemies = len(touching) - allies
    if enemies > 1 and striker.effects(state, "waive outnumbered"):
        enemies = 1
    support = combat_from(state, allies, enemies)
    printed = fighter.figures.combat
    effects = striker.figure(state, "combat") - printed
    points = max(1, printed + striker.combat + support + effects)
    if striker.combat or support or effects:
        yield _reckoning(fighter, "combat", points, action=striker.combat, support=support, effects=effects)
    return _blow(state, striker, target, "combat", points)


class Shot(Step, frozen=True, tag="shot"):
    shooter: str
    target: str
    mobile: bool
    aimed_at: int
    """The table's version when the target was chosen."""

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        shooter, target = state.pieces[self.shooter], state.pieces[self.target]
        if not (shooter.efficient and target.present and shooter.figures.ranged):
            return state, ()
        if state.table.version != self.aimed_at:
            if engagers := state.engagers(shooter):
                yield say(rules.SHOT, "shot-spoilt", piece=shooter.id, pieces=engagers)
                return state, ()
            if not shooting.still_a_target(state, shooter, target.id, self.mobile):
                yield say(rules.SHOT, "attack-lapses", piece=shooter.id, target=target.id)
                return state, ()
        both = combatants(state, shooter, target, ACTIONS["aim"], self.mobile)
        return (yield from _begun(state, *both, ReckonShot(shooter.id, target.id, self.mobile)))


class ReckonShot(Step, frozen=True, tag="reckon-shot"):
    shooter: str
    target: str
    mobile: bool

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        state, goes_ahead = yield from _goes_ahead(state, self.shooter, self.target)
        shooter, target = state.pieces[self.shooter], state.pieces[self.target]
        if not (goes_ahead and shooter.efficient):
            return state, (EndOfAttack(),)
        aiming, shot_at = combatants(state, shooter, target, ACTIONS["aim"], self.mobile)
        points = max(0, aiming.figure(state, "shooting"))
        if effects := points - shooter.figures.shooting:
            yield _reckoning(shooter, "shooting", points, effects=effects)
        cover = 0 if aiming.effects(state, "waive cover") else state.options.cover
        if cover and state.table.ask(InCover(shooter.id, target.id)):
            yield say(rules.SHOT, "covered", piece=target.id, protection=cover)
        else:
            cover = 0
        return state, (OfferVaeVictis((_blow(state, aiming, shot_at, "shooting", points, cover),)),)


def _blow(
    state: Skirmish, striker: Combatant, target: Combatant, purpose: str, points: int, cover: int = 0
) -> AttackRoll:
    defence = target.figure(state, "defence") + target.defence
    return AttackRoll(
        striker.fighter.id,
        target.fighter.id,
        purpose,
        points,
        need=min(max(defence, state.options.worst_defence), state.options.best_defence),
        cover=cover,
        rerolls=max(0, striker.effects(state, "rerolls")["rerolls"]),
        striker_is=striker.situation,
        target_is=target.situation,
    )


def _reckoning(fighter: Fighter, figure: str, total: int, **terms: int) -> Event:
    """Shows the sum, so that a player can check it."""
    rule = rules.SUPPORT if terms.get("support") else rules.SHOT if figure == "shooting" else rules.EXCHANGE
    printed = getattr(fighter.figures, figure)
    terms = {"action": 0, "support": 0, **terms}
    return say(rule, "reckoning", piece=fighter.id, figure=figure, printed=printed, total=total, **terms)


class OfferVaeVictis(Step, frozen=True, tag="orders"):
    """As the attack starts, each side that will roll may cry *Vae victis*, the attacker's first."""

    blows: tuple[AttackRoll, ...]
    settled: int = 0
    """How many of them have had their chance."""

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        for index, blow in enumerate(self.blows[self.settled :], self.settled):
            window = VaeVictisWindow(state, blow)
            if window.most and (points := (yield from window)):
                cost = points * state.options.vae_victis_cost
                yield say(
                    rules.VAE_VICTIS,
                    "vae-victis",
                    side=window.seat,
                    piece=blow.striker,
                    points=points,
                    cost=cost,
                )
                raised = replace(blow, points=blow.points + points)
                blows = (*self.blows[:index], raised, *self.blows[index + 1 :])
                return state.paid(window.seat, cost), (OfferVaeVictis(blows, index + 1),)
        return state, (Strikes(self.blows),)


class VaeVictisWindow(Window[int]):
    rule = rules.VAE_VICTIS
    reactions = (VaeVictis,)
    state: Skirmish

    def __init__(self, state: Skirmish, blow: AttackRoll) -> None:
        super().__init__(state, state.pieces[blow.striker].side, blow.striker)
        self.blow = blow
        self.command = state.sides[self.seat].command
        cost, most = state.options.vae_victis_cost, state.options.vae_victis_most
        affordable = min(most, self.command // cost) if cost else most
        self.most = affordable if affordable and state.has_officer(self.seat) else 0

    def prompt(self) -> Message:
        terms = {"side": self.seat, "piece": self.piece, "most": self.most, "figure": self.blow.purpose}
        return Message("ask-vae-victis", terms)

    def labels(self, lang: str) -> Mapping[Command, str]:
        narrator, cost = self.state.setup.player_narrator, self.state.options.vae_victis_cost
        figure = self.blow.purpose
        return {
            VaeVictis(points): narrator.say(
                "label-vae-victis",
                {"points": points, "figure": figure, "cost": points * cost},
                lang,
            )
            for points in range(1, self.most + 1)
        }

    def check_reaction(self, command: VaeVictis) -> int:
        if not 0 <= command.points <= self.state.options.vae_victis_most:
            raise Refused(self.rule, "vae-victis-too-much", most=self.state.options.vae_victis_most)
        if command.points > self.most:
            cost = command.points * self.state.options.vae_victis_cost
            raise Refused(rules.COMMAND, "cannot-pay", side=self.seat, cost=cost, command=self.command)
        return command.points

    def possible_reactions(self) -> Iterable[Command]:
        return map(VaeVictis, range(1, self.most + 1))
