"""A fighter's card: its hands, and its combat table with the sums shown."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from arbitre.games.duel.profile import CHARACTERISTICS
from arbitre.games.duel.rules.combat_table import SCORES, ScoreLine, dodge_line, line
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Chart, Gauge, Hand, Look


def look(state: Fight, fighter: Fighter) -> Look:
    sheet, mana = state.sheet(fighter), fighter.counters.count("mana")
    scores = {arm: {score: state.score(fighter, arm, score) for score in SCORES} for arm in fighter.arms}
    charts = [
        _chart(
            arm,
            {
                score: _Row(
                    line(sheet, sheet.weapon(arm), score), -state.penalty(fighter, score, arm), own[score]
                )
                for score in SCORES
                if not (score == "parry" and state.shoots(fighter, arm))
            },
        )
        for arm, own in scores.items()
    ]
    dodge = _Row(dodge_line(sheet), -state.penalty(fighter, "dodge"), state.dodge(fighter))
    gauges = (
        Gauge("life", fighter.life - fighter.wounds, fighter.life),
        Gauge("mana", mana, max(mana, sheet.mana)),
    )
    badges = {"weakened": dodge.penalty, "pressed": fighter.pressed, "unloaded": fighter.unloaded}
    return Look(
        gauges=tuple(gauge for gauge in gauges if gauge.full),
        badges=("fled",)
        if fighter.fled
        else tuple(name for name in badges if badges[name] and fighter.present),
        figures={
            "initiative": state.rank(fighter)[0],
            "dodge": dodge.score,
            "armour": state.armour(fighter),
            **{name: getattr(sheet, name) for name in CHARACTERISTICS},
        },
        hands=tuple(_hands(fighter)),
        charts=(*charts, _chart("dodge", {"dodge": dodge})),
        extra={"scores": scores, "fled": fighter.fled},
    )


def _hands(fighter: Fighter) -> Iterator[Hand]:
    first, second = fighter.profile.hands
    ready = fighter.ready
    # Of two fists, the first is the one that leads and the first to be spent.
    yield Hand(first, spent=ready.count(first) <= (first == second), leads=fighter.lead == first)
    yield Hand(second, spent=second not in ready, leads=fighter.lead == second != first)


class _Row(NamedTuple):
    line: ScoreLine
    penalty: int
    score: int


def _chart(title: str, rows: dict[str, _Row]) -> Chart:
    """There is a column for penalties, and one for effects, only if they change a score."""
    extras = {
        "penalty": {word: row.penalty for word, row in rows.items()},
        "effects": {word: row.score - row.penalty - sum(row.line) for word, row in rows.items()},
    }
    shown = [column for column in extras if any(extras[column].values())]
    cells = {word: (*row.line, *(extras[it][word] for it in shown), row.score) for word, row in rows.items()}
    return Chart(title, (*ScoreLine._fields, *shown, "score"), cells)


def public_facts(state: Fight) -> Mapping[str, object]:
    return {"order": [fighter.id for fighter in state.order]}
