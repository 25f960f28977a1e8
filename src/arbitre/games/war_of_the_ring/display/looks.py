"""How a formation is shown: its card, and the companies on its tray."""

from collections.abc import Mapping
from functools import lru_cache

from arbitre.games.war_of_the_ring.profile import KINDS, TRAITS, Profile
from arbitre.games.war_of_the_ring.rules.field.weapons import strength_of, weapons_of
from arbitre.games.war_of_the_ring.rules.heroics.magic import mastery
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Chart, Gauge, Look, ObjectiveLook, Silhouette, TrayCell, write_number
from arbitre.kit.trays import Ranks

_FIGURES = ("move", "fight", "strength", "defence", "courage", "attacks", "resilience")
_SILHOUETTES: dict[str, Silhouette] = {"cavalry": "horse", "monster": "monster", "hero": "hero"}


def look(state: Battle, piece: Formation) -> Look:
    profile = piece.profile
    figures: dict[str, int | float | str] = {name: getattr(profile, name) for name in _FIGURES}
    if weapons := profile.ranged_weapons:
        figures["shoot"] = f"{profile.shoot}+"
        figures["range"] = f"{write_number(weapons[0].range)}″"
        figures["shot-strength"] = strength_of(piece, weapons[0])
    if profile.mastery or mastery(state, piece):
        figures["mastery"] = profile.mastery
    gauges = [Gauge("models", piece.models, profile.companies * profile.models)]
    if profile.kind == "monster":
        gauges = [Gauge("life", piece.life - piece.wounds, piece.life)]
        figures["counters"] = 0 if piece.removed else piece.wounds
    if most := max(profile.might, piece.might):
        gauges.append(Gauge("might", piece.might, most))
    granted = state.granted(piece)
    traits = [trait for trait in TRAITS if getattr(profile, trait) or trait in granted]
    marks = {
        "mounted": profile.mounted,
        "flying": profile.flying,
        "artillery": any(weapon.artillery for weapon in weapons),
        "hidden": state.held_back(piece.id) and not piece.removed,
        "doubled": "double" in piece.deeds,
        "charging": piece.landed_charge,
    }
    return Look(
        silhouette=_silhouette(profile),
        gauges=tuple(gauges),
        badges=(profile.kind, *traits, *[mark for mark, shown in marks.items() if shown]),
        figures=figures,
        charts=_weapons(state, piece) if len(weapons) > 1 else (),
        parts=() if piece.host else _companies(profile.kind, piece.ranks),
        inside=piece.host,
        extra={"models": piece.models, "companies": piece.companies, "might": piece.might},
    )


def _silhouette(profile: Profile) -> Silhouette:
    if profile.kind != "infantry":
        return _SILHOUETTES[profile.kind]
    if profile.artillery:
        return "engine"
    if profile.pikes:
        return "pikes"
    return "bows" if any(not weapon.thrown for weapon in profile.ranged_weapons) else "foot"


def _weapons(state: Battle, piece: Formation) -> tuple[Chart, ...]:
    rows = {it.id: (f"{write_number(it.range)}″", strength_of(piece, it)) for it in weapons_of(state, piece)}
    return (Chart("weapons", ("range", "strength"), rows),)


@lru_cache(maxsize=256)
def _companies(kind_name: str, ranks: Ranks) -> tuple[TrayCell, ...]:
    kind = KINDS[kind_name]
    return tuple(
        TrayCell(
            right=(company % ranks.files - (ranks.files - 1) / 2) * kind.front,
            ahead=((ranks.ranks - 1) / 2 - company // ranks.files) * kind.depth,
            width=kind.front,
            depth=kind.depth,
            value=ranks.models_in([company]),
            full=ranks.full,
        )
        for company in range(ranks.companies)
    )


def public_facts(state: Battle) -> Mapping[str, object]:
    return {"initiative": state.initiative}


def objective_look(state: Battle, number: int) -> ObjectiveLook:
    return ObjectiveLook(reach=state.options.objective_reach)
