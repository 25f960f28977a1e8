"""Casting spells."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.spells import Ability
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Refused, Rule, Step, say
from arbitre.kit.abilities import Invoke, Power


def spell_of(state: Battle, wizard: str, id: str) -> Ability:
    spell = state.setup.clauses.possible[wizard][id]
    assert isinstance(spell, Ability)
    return spell


def may_cast(wizard: Formation) -> bool:
    return wizard.deeds.count("cast") < wizard.profile.mastery and "miscast" not in wizard.deeds


def possible_casts(state: Battle, wizard: Formation) -> Iterator[commands.Cast]:
    targets: dict[tuple[object, ...], list[str | None]] = {}
    for power in Power.of_side(state, wizard.side) if may_cast(wizard) else ():
        if power.piece.id == wizard.id and power.ready:
            spell = power.ability
            # Many spells have the same reach.
            reach = (spell.target, spell.range, spell.reaches_all, spell.required_of_target)
            if reach not in targets:
                targets[reach] = power.targets()
            for target in targets[reach]:
                yield commands.Cast(wizard.id, spell.id, target)


def plan(state: Battle, wizard: Formation, order: commands.Cast) -> "Casting":
    if "miscast" in wizard.deeds:
        raise Refused(rules.MAGIC, "casting-over", piece=wizard.id)
    if not may_cast(wizard):
        raise Refused(rules.MAGIC, "mastery-spent", piece=wizard.id, mastery=wizard.profile.mastery)
    target = order.target and state.place_of(order.target)
    try:
        power = Power.named(state, wizard, order.spell)
        spell = power.ability
        power.check(target if spell.names_a_target else order.target)
    except Refused as refusal:
        raise Refused(rules.MAGIC, refusal.key, **refusal.details) from refusal
    if power.used_up:
        raise Refused(rules.MAGIC, "spell-used", piece=wizard.id, ability=spell.id)
    if power.cost > wizard.might:
        raise Refused(rules.MIGHT, "not-enough-might", piece=wizard.id, might=wizard.might)
    return Casting(wizard.id, spell.id, target)


class Casting(Step, frozen=True, tag="casting"):
    """A spell that names no target bears on the wizard's formation."""

    wizard: str
    spell: str
    target: str | None

    def run(self, state: Battle) -> Rule[Battle]:
        wizard, spell = state.pieces[self.wizard], spell_of(state, self.wizard, self.spell)
        if not wizard.present:
            return state, ()
        power = Power(state, state.setup.clauses.held(wizard.id, spell.id))
        if power.cost:
            yield say(
                rules.MIGHT, "might-spent", piece=wizard.id, points=power.cost, left=wizard.might - power.cost
            )
            state = state.change_piece(wizard.id, might_spent=wizard.might_spent + power.cost)
        # What is cast on a formation bears on the wizard inside it.
        statuses = wizard.statuses + (state.pieces[wizard.host].statuses if wizard.host else ())
        need = spell.difficulty - state.modifier(replace(wizard, statuses=statuses), "spell")
        cast = say(rules.MAGIC, "casts", piece=wizard.id, ability=spell.id, target=self.target, need=need)
        yield cast.using(wizard.id, spell.id)
        state, die = yield from might.rolled(state, wizard, "spell", 1, rules.MAGIC, need)
        state = power.spent(state).with_deed(wizard.id, "cast")
        if die < need:
            yield say(rules.MAGIC, "spell-fails", piece=wizard.id, ability=spell.id)
            return state.with_deed(wizard.id, "miscast"), ()
        return state, (Invoke(wizard.id, spell.id, self.target or state.place_of(wizard.id)),)
