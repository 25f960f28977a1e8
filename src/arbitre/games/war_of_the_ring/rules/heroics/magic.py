"""Casting spells, resisting them, and keeping one's focus."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.games.war_of_the_ring.rules import dice, might
from arbitre.games.war_of_the_ring.rules.spells import Ability
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Message, Refused, Rule, Step, Steps, Window, say
from arbitre.kit.abilities import Circumstances, Invoke, Modifiers, Power, figure, occasion, unless_replaced

WILL_OF_IRON = 4
RESISTING = ("resisting",)


def spell_of(state: Battle, wizard: str, id: str) -> Ability:
    """One that is not written as this game's, such as a side's gift, has the usual difficulty."""
    spell = state.setup.clauses.possible[wizard][id]
    return spell if isinstance(spell, Ability) else Ability(id=id)


def _school(spell: Ability) -> tuple[str, ...]:
    return (spell.domain,) if spell.domain else ()


def is_wizard(profile: Profile) -> bool:
    clauses = (clause for ability in profile.abilities for clause in ability.numbered)
    return bool(profile.mastery) or any("mastery" in clause.topics for clause in clauses)


def mastery(state: Battle, wizard: Formation, ask: bool = False) -> int:
    if "mastery" not in state.setup.clauses.topics:
        return wizard.profile.mastery
    return int(max(0, figure(state, wizard, "mastery", ask=ask)))


def may_cast(state: Battle, wizard: Formation, ask: bool = False) -> bool:
    return "miscast" not in wizard.deeds and wizard.deeds.count("cast") < mastery(state, wizard, ask)


def spells_left(state: Battle, wizard: Formation) -> list[Power]:
    return [power for power in Power.of_piece(state, wizard) if power.ability.use == "spell" and power.ready]


def _sees(state: Battle, wizard: Formation, target: str | None) -> bool:
    """Only the published game asks it."""
    here = state.pieces[state.place_of(wizard.id)]
    if not (state.published and target) or (there := state.place_of(target)) == here.id:
        return True
    return state.seeing(here, there).might_be_any(state.table) or any(
        state.effects(piece, "waive sight", ask=False) for piece in (wizard, here)
    )


def possible_casts(state: Battle, wizard: Formation) -> Iterator[commands.Cast]:
    targets: dict[tuple[object, ...], list[str | None]] = {}
    for power in spells_left(state, wizard) if may_cast(state, wizard) else ():
        spell = power.ability
        # Many spells have the same reach.
        reach = (spell.target, spell.range, spell.reaches_all, spell.required_of_target, tuple(spell.do))
        if reach not in targets:
            targets[reach] = [target for target in power.targets() if _sees(state, wizard, target)]
        for target in targets[reach]:
            yield commands.Cast(wizard.id, spell.id, target)


def _cost(state: Battle, wizard: Formation, id: str) -> int:
    index = state.setup.clauses
    amounts = index.vocabulary.amounts_in(index.possible[wizard.id][id].cost).values()
    return max(0, sum(map(Circumstances(state, wizard.id, wizard).amount, amounts)))


def plan(state: Battle, wizard: Formation, order: commands.Cast) -> "Casting":
    if "miscast" in wizard.deeds:
        raise Refused(rules.MAGIC, "casting-over", piece=wizard.id)
    if not may_cast(state, wizard):
        raise Refused(rules.MAGIC, "mastery-spent", piece=wizard.id, mastery=mastery(state, wizard))
    try:
        power = Power.named(state, wizard, order.spell)
        spell = power.ability
        # A hero stands for its formation, unless the spell says what it wants.
        target = order.target if spell.required_of_target else order.target and state.place_of(order.target)
        power.check(target if spell.names_a_target else order.target)
    except Refused as refusal:
        raise Refused(rules.MAGIC, refusal.key, **refusal.details) from refusal
    if spell.use != "spell":
        raise Refused(rules.MAGIC, "not-a-spell", piece=wizard.id, ability=spell.id)
    if power.used_up:
        raise Refused(rules.MAGIC, "spell-used", piece=wizard.id, ability=spell.id)
    if not _sees(state, wizard, target):
        raise Refused(rules.SIGHT, "not-in-sight", piece=state.place_of(wizard.id), target=target)
    if _cost(state, wizard, spell.id) > (points := might.might_of(state, wizard)):
        raise Refused(rules.MIGHT, "not-enough-might", piece=wizard.id, might=points)
    return Casting(wizard.id, spell.id, target)


def _effects(state: Battle, wizard: Formation, spell: Ability, ask: bool = True) -> Modifiers:
    """What is cast on a formation bears on the wizard inside it."""
    if wizard.host:
        wizard = replace(wizard, statuses=wizard.statuses + state.pieces[wizard.host].statuses)
    return state.effects(wizard, "spell", "reroll focus", situation=_school(spell), ask=ask)


def score_needed(state: Battle, wizard: Formation, id: str, ask: bool = True) -> int:
    spell = spell_of(state, wizard.id, id)
    return spell.difficulty - _effects(state, wizard, spell, ask)["spell"]


class Casting(Step, frozen=True, tag="casting"):
    """A spell that names no target bears on the wizard's formation."""

    wizard: str
    spell: str
    target: str | None

    def run(self, state: Battle) -> Rule[Battle]:
        wizard = state.pieces[self.wizard]
        if not wizard.present:
            return state, ()
        if cost := _cost(state, wizard, self.spell):
            return (yield from might.paid(state, wizard.id, cost, (), (self.next(Incantation),)))
        return (yield from self.next(Incantation).run(state))

    def next(self, stage: type["Casting"]) -> "Casting":
        return stage(self.wizard, self.spell, self.target)

    def counted(self, state: Battle) -> Battle:
        power = Power(state, state.setup.clauses.held(self.wizard, self.spell))
        return power.spent(state).with_deed(self.wizard, "cast")

    def rolled(self, state: Battle, purpose: str, need: int, then: Callable[[int], Step]) -> Rule[Battle]:
        wizard = state.pieces[self.wizard]
        effects = _effects(state, wizard, spell_of(state, self.wizard, self.spell))
        die = yield from dice.thrown(state, wizard.id, purpose, 1, rules.MAGIC)
        if die < need and effects.rerolls("focus"):
            yield dice.again(wizard.id, effects.causes("reroll focus"))
            die = yield from dice.thrown(state, wizard.id, "reroll", 1, rules.MAGIC)
        return (yield from dice.shifted(state, wizard.id, purpose, die, 1, need, then))

    def answers(self, state: Battle, trigger: str, piece: str, other: str | None) -> Steps:
        return occasion(state, trigger, piece, other, _school(spell_of(state, self.wizard, self.spell)))

    def unleashed(self, state: Battle) -> Steps:
        return *self.answers(state, "casts", self.wizard, self.target), self.next(Bewitching)

    def effect(self, state: Battle) -> Invoke:
        return Invoke(self.wizard, self.spell, self.target or state.place_of(self.wizard))


class Incantation(Casting, frozen=True, tag="incantation"):
    """In the source, a die casts the spell. In the published game it is cast, and a die allows the next."""

    def run(self, state: Battle) -> Rule[Battle]:
        need = None if state.published else score_needed(state, state.pieces[self.wizard], self.spell)
        cast = say(rules.MAGIC, "casts", piece=self.wizard, ability=self.spell, target=self.target, need=need)
        yield cast.using(self.wizard, self.spell)
        if need is None:
            return self.counted(state), (*self.unleashed(state), self.next(Focus))
        return (yield from self.rolled(state, "spell", need, partial(CastingResult, self, need)))


class CastingResult(Step, frozen=True, tag="casting-result"):
    casting: Casting
    need: int
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        casting, state = self.casting, self.casting.counted(state)
        if self.die >= self.need:
            return state, casting.unleashed(state)
        yield say(rules.MAGIC, "spell-fails", piece=casting.wizard, ability=casting.spell)
        return state.with_deed(casting.wizard, "miscast"), ()


class Bewitching(Casting, frozen=True, tag="bewitching"):
    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "casts")
        if not goes_ahead:
            yield say(rules.MAGIC, "spell-undone", ability=self.spell)
            return state, ()
        if not self.target or state.pieces[self.target].side == state.pieces[self.wizard].side:
            return state, (self.effect(state),)
        return state, (*self.answers(state, "is-bewitched", self.target, self.wizard), self.next(WillOfIron))


class ResistWindow(Window[str]):
    kind = "resist"
    rule = rules.WILL
    reactions = (commands.Resist,)
    state: Battle

    def __init__(self, state: Battle, casting: Casting, formation: Formation) -> None:
        super().__init__(state, formation.side, formation.id)
        self.casting = casting
        self.heroes = [
            id
            for id in state.with_guests(formation.id)
            if might.can_afford(state, state.pieces[id], RESISTING)
        ]

    def prompt(self) -> Message:
        terms = {"side": self.seat, "piece": self.piece, "ability": self.casting.spell, "need": WILL_OF_IRON}
        return Message("ask-resist", terms)

    def check_reaction(self, command: commands.Resist) -> str:
        if command.hero not in self.heroes:
            raise Refused(self.rule, "cannot-resist", piece=command.hero, other=self.piece)
        return command.hero

    def possible_reactions(self) -> Iterator[commands.Resist]:
        return map(commands.Resist, self.heroes)


class WillOfIron(Casting, frozen=True, tag="will-of-iron"):
    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "is-bewitched")
        if not goes_ahead:
            yield say(rules.MAGIC, "spell-undone", ability=self.spell)
            return state, ()
        effect, formation = self.effect(state), state.pieces[state.place_of(self.target or "")]
        hero = (yield from ResistWindow(state, self, formation)) if state.published else None
        if hero is None:
            return state, (effect,)
        yield say(rules.WILL, "resists", piece=hero, ability=self.spell, need=WILL_OF_IRON)
        return state, (might.Spend(hero, None, RESISTING, (Resistance(hero, effect),), (effect,)),)


class Resistance(Step, frozen=True, tag="resistance"):
    hero: str
    effect: Invoke

    def run(self, state: Battle) -> Rule[Battle]:
        result = partial(ResistanceResult, self.hero, self.effect)
        return (yield from dice.rolled(state, self.hero, "will", 1, rules.WILL, result, WILL_OF_IRON))


class ResistanceResult(Resistance, frozen=True, tag="resistance-result"):
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        resisted = self.die >= WILL_OF_IRON
        yield say(rules.WILL, "will-result", piece=self.hero, ability=self.effect.ability, resisted=resisted)
        return state, () if resisted else (self.effect,)


class Focus(Casting, frozen=True, tag="focus"):
    """No die is rolled for a wizard that could cast no more anyway."""

    def run(self, state: Battle) -> Rule[Battle]:
        wizard = state.pieces[self.wizard]
        if not (wizard.present and spells_left(state, wizard) and may_cast(state, wizard, ask=True)):
            return state, ()
        need = score_needed(state, wizard, self.spell)
        yield say(rules.FOCUS, "focuses", piece=wizard.id, need=need)
        return (yield from self.rolled(state, "focus", need, partial(FocusResult, wizard.id, need)))


class FocusResult(Step, frozen=True, tag="focus-result"):
    wizard: str
    need: int
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        kept = self.die >= self.need
        yield say(rules.FOCUS, "focus-result", piece=self.wizard, kept=kept)
        return state if kept else state.with_deed(self.wizard, "miscast"), ()
