"""Actions that abilities forbid."""

from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Refused
from arbitre.kit.abilities import Situation, effects_on


def banned_by(
    state: Battle,
    formation: Formation,
    action: str,
    situation: Situation = (),
    other: str | None = None,
    ask: bool = False,
) -> list[str]:
    """The abilities that forbid it. Where only the players know how far an aura reaches, it may be short."""
    if (ban := f"no {action}") not in state.setup.clauses.topics:
        return []
    causes = effects_on(state, formation, ban, situation=situation, other=other, ask=ask).causes(ban)
    if ask or state.table.measured:
        return causes
    standing = state.setup.clauses.standing.get(formation.id, ())
    auras = {held.ability.id for held in standing if held.clause.aura is not None}
    return [cause for cause in causes if cause not in auras]


def forbidden(rule: str, formation: Formation, action: str, causes: list[str]) -> Refused:
    return Refused(rule, "action-banned", piece=formation.id, action=action, ability=causes)


def waives(
    state: Battle, formation: Formation, rule: str, situation: Situation = (), ask: bool = False
) -> bool:
    waiver = f"waive {rule}"
    return waiver in state.setup.clauses.topics and bool(
        effects_on(state, formation, waiver, situation=situation, ask=ask)
    )
