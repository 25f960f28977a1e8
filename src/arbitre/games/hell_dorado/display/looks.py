"""How a fighter is shown."""

from collections.abc import Mapping

from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Gauge, Look, ObjectiveLook, Silhouette, write_number

_LARGE_BASE = 50


def look(state: Skirmish, piece: Fighter) -> Look:
    now = piece.figures
    figures: dict[str, int | float | str] = {
        name: getattr(now, name) for name in ("move", "combat", "defence", "protection")
    }
    figures["damage"] = _table_of(now.damage)
    if now.ranged:
        figures["shooting"] = now.shooting
        figures["ranged"] = f"{write_number(now.ranged.range)}″ {_table_of(now.ranged.damage)}"
    figures["nerve"] = now.nerve
    if fury := piece.counters.count("fury"):
        figures["fury"] = fury
    if now.command:
        figures["command"] = now.command
    badges = {"officer": now.officer, "lemure": now.lemure, "engaged": state.engaged(piece)}
    return Look(
        silhouette=_silhouette(piece.profile),
        gauges=(Gauge("life", piece.life - piece.wounds, piece.life),),
        badges=tuple(badge for badge, shown in badges.items() if shown),
        figures=figures,
    )


def _silhouette(profile: Profile) -> Silhouette:
    if profile.officer:
        return "hero"
    if profile.lemure or profile.base >= _LARGE_BASE:
        return "monster"
    return "guns" if profile.ranged else "foot"


def public_facts(state: Skirmish) -> Mapping[str, object]:
    return {"dominance": state.dominance}


def _table_of(damage: tuple[int, ...]) -> str:
    return "/".join(map(str, damage)) or "–"


def objective_look(state: Skirmish, number: int) -> ObjectiveLook:
    return ObjectiveLook(reach=state.options.objective_reach)
