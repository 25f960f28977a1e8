"""A fighter's card: its hands, and its combat table with the sums shown."""

from collections.abc import Iterator, Mapping

from arbitre.games.duel.rules.combat_table import SCORES, ScoreLine, dodge_line, line
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Chart, Gauge, Hand, Look

_CHARACTERISTICS = ("perception", "toughness", "dexterity", "agility")


def look(state: Fight, fighter: Fighter) -> Look:
    profile = fighter.profile
    scores = {arm: {score: state.score(fighter, arm, score) for score in SCORES} for arm in fighter.arms}
    charts = [
        _chart(arm, {score: (line(profile, profile.weapon(arm), score), own[score]) for score in SCORES})
        for arm, own in scores.items()
    ]
    return Look(
        gauges=(Gauge("life", fighter.life - fighter.wounds, fighter.life),),
        figures={
            "initiative": state.rank(fighter)[0],
            "dodge": state.dodge(fighter),
            "armour": state.armour(fighter),
            **{name: getattr(profile, name) for name in _CHARACTERISTICS},
        },
        hands=tuple(_hands(fighter)),
        charts=(*charts, _chart("dodge", {"dodge": (dodge_line(profile), state.dodge(fighter))})),
        extra={"scores": scores},
    )


def _hands(fighter: Fighter) -> Iterator[Hand]:
    first, second = fighter.profile.hands
    ready = fighter.ready
    # Of two fists, the first is the one that leads and the first to be spent.
    yield Hand(first, spent=ready.count(first) <= (first == second), leads=fighter.lead == first)
    yield Hand(second, spent=second not in ready, leads=fighter.lead == second != first)


def _chart(title: str, lines: dict[str, tuple[ScoreLine, int]]) -> Chart:
    """Each line with its score. There is a column for effects only if one changes a score."""
    if all(score == sum(line) for line, score in lines.values()):
        return Chart(
            title,
            (*ScoreLine._fields, "score"),
            {word: (*line, score) for word, (line, score) in lines.items()},
        )
    rows = {word: (*line, score - sum(line), score) for word, (line, score) in lines.items()}
    return Chart(title, (*ScoreLine._fields, "effects", "score"), rows)


def public_facts(state: Fight) -> Mapping[str, object]:
    return {"order": [fighter.id for fighter in state.order]}
