"""Volleys: direct shots from the companies that see, and a supporting shot from each of the others."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules.combat import companies
from arbitre.games.war_of_the_ring.rules.combat.losses import Losses
from arbitre.games.war_of_the_ring.rules.combat.wounds import Attackers, Circumstance, attack
from arbitre.games.war_of_the_ring.rules.field.bans import banned_by, waives
from arbitre.games.war_of_the_ring.rules.field.driving_back import driving_back
from arbitre.games.war_of_the_ring.rules.field.terrain import fortification
from arbitre.games.war_of_the_ring.rules.field.weapons import short_range, strength_of, weapon_named
from arbitre.games.war_of_the_ring.rules.table_questions import counted
from arbitre.games.war_of_the_ring.rules.timing import ending
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, InCover, Refused, Rule, Step, Steps, Sum, say
from arbitre.kit.abilities import Modifiers, occasion, unless_replaced


def extra_shots(shoot: int) -> int:
    """For each company that sees: 1 at Shoot 4+, and 1 more for each step better."""
    return max(0, 5 - max(shoot, 1))


def shots_of(shooter: Formation, models: int) -> int:
    """The dice of a company that sees, before its skill."""
    profile = shooter.profile
    return (
        models if profile.company_attacks is None else -(-profile.company_attacks * models // profile.models)
    )


def situation_of(target: Formation, weapon: Ranged) -> tuple[str, ...]:
    return "shooting", target.as_foe, f"with {weapon.id}"


def is_artillery(formation: Formation) -> bool:
    return formation.profile.artillery


def charges_after_shooting(state: Battle, formation: Formation) -> bool:
    return state.has(formation, "skirmish") or waives(state, formation, "shot-charge")


def may_charge(state: Battle, formation: Formation) -> bool:
    """Whether its weapons, and what it has done with them, leave it free to."""
    return not formation.profile.artillery and (
        "shoot" not in formation.deeds or charges_after_shooting(state, formation)
    )


def check_may_charge(state: Battle, formation: Formation) -> None:
    if is_artillery(formation):
        raise Refused(rules.ARTILLERY, "artillery-no-charge", piece=formation.id)
    if not may_charge(state, formation):
        raise Refused(rules.RIDERS, "shot-already", piece=formation.id)


def check_sight(state: Battle, formation: Formation, target: Formation) -> None:
    seeing = state.seeing(formation, target.id)
    if not (seeing.might_be_any(state.table) or waives(state, formation, "sight")):
        raise Refused(rules.SIGHT, "not-in-sight", piece=formation.id, target=target.id)


class Shooting(Step, frozen=True, tag="shooting"):
    """The abilities that answer a shot, then the volley, and what it does to the target's ranks."""

    piece: str
    target: str
    weapon: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece, self.target):
            return state, ()
        shooter, target = state.pieces[self.piece], state.pieces[self.target]
        weapon = weapon_named(shooter, self.weapon)
        if weapon.artillery or len(shooter.profile.ranged_weapons) > 1:
            rule = rules.ARTILLERY if weapon.artillery else rules.WEAPONS
            name = weapon.name or (None if weapon.id == "ranged" else weapon.id)
            yield say(rule, "takes-aim", piece=self.piece, target=self.target, weapon=name)
        shot = (*_answers(state, shooter, target, weapon), Volley(self.piece, self.target, self.weapon))
        # Each company of artillery is an engine.
        shots = shot * (shooter.companies if weapon.artillery else 1)
        recoil = driving_back(state, shooter, target, situation_of(target, weapon))
        return state, (*shots, *recoil, *ending(state, "action"))


def _answers(state: Battle, shooter: Formation, target: Formation, weapon: Ranged) -> Steps:
    situation = situation_of(target, weapon)
    if not occasion(state, "shoots", shooter.id, target.id, situation):
        return ()
    blind = banned_by(state, shooter, "accuracy", situation, target.id, ask=True)
    accuracy = not blind and state.table.ask(short_range(state, shooter, target.id, weapon))
    numbers = {"weapon-strength": strength_of(shooter, weapon), "accuracy": int(accuracy)}
    return occasion(state, "shoots", shooter.id, target.id, situation, **numbers)


class Volley(Step, frozen=True, tag="volley"):
    piece: str
    target: str
    weapon: str

    def run(self, state: Battle) -> Rule[Battle]:
        state, usual = unless_replaced(state, "shoots")
        shooter, target = state.pieces[self.piece], state.pieces[self.target]
        weapon = weapon_named(shooter, self.weapon)
        rolls: Steps = ()
        if usual and state.standing(self.piece, self.target):
            rolls = (*(yield from _rolls(state, shooter, target, weapon)), Losses())
        return state if weapon.thrown else state.with_deed(self.piece, "shoot"), rolls


def _rolls(state: Battle, shooter: Formation, target: Formation, weapon: Ranged) -> Asking[Steps]:
    situation = situation_of(target, weapon)
    topics = ("shoot", "dice", "strength", "no accuracy")
    effects = {
        command: companies.effects(state, shooter, command, *topics, situation=situation, other=target.id)
        for command in ((True, False) if shooter.heroes else (False,))
    }
    if weapon.artillery:
        dice = yield from Sum(state, shooter.side, "artillery", 1, rule=rules.ARTILLERY, piece=shooter.id)
        pools = {bool(shooter.heroes): dice}
    else:
        pools = yield from _dice(state, shooter, target, effects)
    attackers = [
        Attackers(command, dice, _strength(state, shooter, weapon, effects[command], command))
        for command, dice in pools.items()
    ]
    circumstances = _circumstances(state, shooter, target, weapon)
    return (yield from attack(state, shooter, target, attackers, situation, circumstances))


def _dice(
    state: Battle, shooter: Formation, target: Formation, effects: dict[bool, Modifiers]
) -> Asking[dict[bool, int]]:
    """Those of the command company, which is the first that sees, and those of the others."""
    question = state.seeing(shooter, target.id)
    all_seeing = waives(state, shooter, "sight", ask=True)
    seeing = shooter.ranks.split(question.answers()[0] if all_seeing else counted(state.table, question))
    skills = {command: _skill(shooter, own) for command, own in effects.items()}
    best = next(iter(effects.values()))
    if causes := best.causes("no accuracy") + best.causes("shoot"):
        yield say(rules.VOLLEY, "skill-changed", piece=shooter.id, ability=causes, by=_skill(shooter, best))
    pools, extra = dict.fromkeys(effects, 0), 0
    for index, models in enumerate(seeing):
        own = effects[command := index == 0 and bool(shooter.heroes)]
        skill = skills[command]
        extra += skill + own["dice"]
        pools[command] += shots_of(shooter, models) + skill + own["dice"]
    pools[False] += (support := shooter.companies - len(seeing))
    pools = {command: max(0, dice) for command, dice in pools.items()}
    terms = {"piece": shooter.id, "target": target.id, "companies": len(seeing), "dice": sum(pools.values())}
    if shooter.profile.company_attacks is None:
        yield say(rules.VOLLEY, "volley", models=sum(seeing), extra=extra, support=support, **terms)
    else:
        shots = sum([shots_of(shooter, models) for models in seeing])
        yield say(rules.VOLLEY, "volley-of-shots", shots=shots, extra=extra, support=support, **terms)
    return pools


def _skill(shooter: Formation, effects: Modifiers) -> int:
    return 0 if effects.forbids("accuracy") else extra_shots(effects.value("shoot", shooter.profile.shoot))


def _strength(state: Battle, shooter: Formation, weapon: Ranged, effects: Modifiers, command: bool) -> int:
    if weapon.own_strength:
        return effects.value("strength", shooter.profile.strength)
    # In the published game a bow keeps its Strength when its bearer's changes.
    bodily = companies.effects(state, shooter, command, "strength").changes if state.published else ()
    return Modifiers.of([it for it in effects.changes if it not in bodily]).value("strength", weapon.strength)


def _circumstances(
    state: Battle, shooter: Formation, target: Formation, weapon: Ranged
) -> list[Circumstance]:
    ask, short = state.table.ask, short_range(state, shooter, target.id, weapon)
    long_range = (rules.VOLLEY, "long-range", int(not weapon.artillery), lambda: not ask(short))
    if defence := fortification(state, target, shooter.id, ("shot", shooter.as_foe)):
        return [long_range, (rules.DEFENSIBLE, "fortified", defence, lambda: True)]
    return [
        long_range,
        (rules.TERRAIN, "in-cover", state.options.cover, lambda: ask(InCover(shooter.id, target.id))),
    ]
