"""Exchanges of blows and shots, from the dice that each fighter gets to the wounds."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import VaeVictis
from arbitre.games.hell_dorado.rules import shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.victory import CheckVictory
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import (
    Asking,
    Command,
    Event,
    InCover,
    Message,
    Refused,
    Rule,
    Step,
    Steps,
    Touching,
    Window,
    say,
    wounded,
)
from arbitre.kit.abilities import Handful, Triggered, figure, modifier, triggered

MOST_DICE = 5


class AttackRoll(Struct, frozen=True, omit_defaults=True):
    """One fighter's part in an attack."""

    striker: str
    target: str
    purpose: str
    points: int
    need: int
    damage: tuple[int, ...]
    protection: int
    rerolls: int = 0
    hits: int | None = None
    """Once rolled."""
    striker_is: tuple[str, ...] = ()
    target_is: tuple[str, ...] = ()
    """The conditions that hold of each, for the abilities that the blow sets off."""

    @property
    def rule(self) -> str:
        return rules.SHOT if self.purpose == "shooting" else rules.EXCHANGE

    def harm(self, hits: int) -> int:
        """The damage table's entry, before protection."""
        return self.damage[min(hits, len(self.damage)) - 1] if hits else 0

    def wounds(self, hits: int) -> int:
        return max(0, self.harm(hits) - self.protection)


class Combatant(Struct, frozen=True):
    """A fighter in an attack: the conditions that hold of it, and its action's modifiers."""

    fighter: Fighter
    situation: tuple[str, ...]
    combat: int = 0
    defence: int = 0


def combatants(attacker: Fighter, defender: Fighter, action: Action) -> tuple[Combatant, Combatant]:
    """The action is the defender's if it provoked the attack, and otherwise the attacker's."""
    attacking, defending = ("attacking", "in-melee"), ("defending", "in-melee")
    if action.provokes:
        return Combatant(attacker, attacking), Combatant(defender, defending, action.combat, action.defence)
    return Combatant(attacker, (*attacking, action.verb), action.combat), Combatant(defender, defending)


def can_strike(fighter: Fighter) -> bool:
    return fighter.efficient and bool(fighter.figures.damage)


def _blow(
    state: Skirmish, striker: Combatant, target: Combatant, purpose: str, points: int, cover: int = 0
) -> AttackRoll:
    weapon = striker.fighter.figures.ranged if purpose == "shooting" else striker.fighter.figures
    assert weapon
    extra = modifier(state, striker.fighter, "damage", striker.situation, other=target.fighter.id)
    defence = (
        figure(state, target.fighter, "defence", target.situation, other=striker.fighter.id) + target.defence
    )
    return AttackRoll(
        striker.fighter.id,
        target.fighter.id,
        purpose,
        points,
        need=min(max(defence, state.options.worst_defence), state.options.best_defence),
        damage=tuple([max(0, entry + extra) for entry in weapon.damage]) if extra else weapon.damage,
        protection=max(
            0, figure(state, target.fighter, "protection", target.situation, other=striker.fighter.id)
        )
        + cover,
        rerolls=max(
            0, modifier(state, striker.fighter, "rerolls", striker.situation, other=target.fighter.id)
        ),
        striker_is=striker.situation,
        target_is=target.situation,
    )


def _contact_blow(state: Skirmish, striker: Combatant, target: Combatant) -> Asking[AttackRoll]:
    fighter = striker.fighter
    others = [other.id for other in state.pieces.values() if other.efficient and other is not fighter]
    touching = state.table.which(Touching(fighter.id), others)
    allies = len([id for id in touching if state.pieces[id].side == fighter.side])
    beyond_the_first = max(0, len(touching) - allies - 1)
    support = allies * state.options.support - beyond_the_first * state.options.outnumbered
    printed = fighter.figures.combat
    effects = figure(state, fighter, "combat", striker.situation, other=target.fighter.id) - printed
    points = max(1, printed + striker.combat + support + effects)
    if striker.combat or support or effects:
        yield _reckoning(fighter, "combat", points, action=striker.combat, support=support, effects=effects)
    return _blow(state, striker, target, "combat", points)


def _reckoning(fighter: Fighter, figure: str, total: int, **terms: int) -> Event:
    """Shows the sum, so that a player can check it."""
    rule = rules.SUPPORT if terms.get("support") else rules.SHOT if figure == "shooting" else rules.EXCHANGE
    printed = getattr(fighter.figures, figure)
    terms = {"action": 0, "support": 0, **terms}
    return say(rule, "reckoning", piece=fighter.id, figure=figure, printed=printed, total=total, **terms)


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
        riposte = action.attack != "unanswered"
        if action.provokes:
            yield say(rules.PROVOKE, "provoked", piece=attacker.id, target=defender.id, riposte=riposte)
        attacking, defending = combatants(attacker, defender, action)
        blows = []
        if can_strike(attacker):
            blows.append((yield from _contact_blow(state, attacking, defending)))
        if riposte and can_strike(defender):
            blows.append((yield from _contact_blow(state, defending, attacking)))
        return state, (OfferVaeVictis(tuple(blows)),)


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
        aiming = Combatant(shooter, shooting.situation(self.mobile))
        points = max(0, figure(state, shooter, "shooting", aiming.situation, other=target.id))
        if effects := points - shooter.figures.shooting:
            yield _reckoning(shooter, "shooting", points, effects=effects)
        cover = state.options.cover
        if cover and state.table.ask(InCover(shooter.id, target.id)):
            yield say(rules.SHOT, "covered", piece=target.id, protection=cover)
        else:
            cover = 0
        blow = _blow(state, aiming, Combatant(target, ("defending", "shot")), "shooting", points, cover)
        return state, (OfferVaeVictis((blow,)),)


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

    def check_reaction(self, command: VaeVictis) -> int:
        if not 0 <= command.points <= self.state.options.vae_victis_most:
            raise Refused(self.rule, "vae-victis-too-much", most=self.state.options.vae_victis_most)
        if command.points > self.most:
            cost = command.points * self.state.options.vae_victis_cost
            raise Refused(rules.COMMAND, "cannot-pay", side=self.seat, cost=cost, command=self.command)
        return command.points

    def possible_reactions(self) -> Iterable[Command]:
        return map(VaeVictis, range(1, self.most + 1))


class Strikes(Step, frozen=True, tag="strikes"):
    """Each fighter rolls in turn; then all take their wounds at once."""

    blows: tuple[AttackRoll, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        for index, blow in enumerate(self.blows):
            if blow.hits is None:
                rolled = replace(blow, hits=(yield from _roll(state, blow)))
                return state, (Strikes((*self.blows[:index], rolled, *self.blows[index + 1 :])),)
        wounding = []
        for blow in self.blows:
            if blow.hits:
                yield say(
                    blow.rule, "damage", piece=blow.striker, target=blow.target, hits=blow.hits,
                    damage=blow.harm(blow.hits), protection=blow.protection,
                )  # fmt: skip
                if wounds := blow.wounds(blow.hits):
                    state = yield from wounded(state, blow.target, wounds, blow.rule, by=blow.striker)
                    wounding.append(blow)
        return state, _aftermath(state, wounding)


def _roll(state: Skirmish, blow: AttackRoll) -> Asking[int]:
    dice = Handful(blow.striker, blow.purpose, min(blow.points, MOST_DICE), blow.need)
    throw = yield from dice.thrown(state, blow.rule)
    rerolls = blow.points - dice.dice + blow.rerolls
    return (yield from dice.rerolled(state, throw, blow.rule, most=rerolls)).successes


def _aftermath(state: Skirmish, wounding: list[AttackRoll]) -> Steps:
    """Free actions come last: once every other effect of the attack is in, and if the game goes on."""
    effects: list[Step] = []
    actions: list[Step] = []
    for blow in wounding:
        for step in _set_off(state, blow):
            acts = isinstance(step, Triggered) and step.held(state).clause.free_action
            (actions if acts else effects).append(step)
    if any(state.pieces[blow.target].removed for blow in wounding):
        effects.append(CheckVictory())
    return (*effects, *actions)


def _set_off(state: Skirmish, blow: AttackRoll) -> Steps:
    """Blows fall at once, so what a weapon does to its victim happens even if its bearer fell too."""
    steps = triggered(state, "wounds", blow.striker, blow.target, blow.striker_is)
    if state.pieces[blow.target].removed:
        return steps + triggered(state, "kills", blow.striker, None, blow.striker_is)
    return steps + triggered(state, "wounded", blow.target, blow.striker, blow.target_is)
