"""How a formation is shown: its card, and the companies on its tray."""

from collections.abc import Mapping

from arbitre.games.war_of_the_ring.profile import KINDS, TRAITS
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Gauge, Look, TrayCell, write_number

_FIGURES = ("move", "fight", "strength", "defence", "courage", "attacks", "resilience")


def look(state: Battle, piece: Formation) -> Look:
    profile = piece.profile
    figures: dict[str, int | float | str] = {name: getattr(profile, name) for name in _FIGURES}
    if profile.ranged:
        figures["shoot"] = f"{profile.shoot}+"
        figures["range"] = f"{write_number(profile.ranged.range)}″"
        figures["shot-strength"] = profile.ranged.strength
    if profile.mastery:
        figures["mastery"] = profile.mastery
    gauges = [Gauge("models", piece.models, profile.companies * profile.models)]
    if profile.kind == "monster":
        gauges = [Gauge("life", piece.life - piece.wounds, piece.life)]
        figures["counters"] = 0 if piece.removed else piece.wounds
    if profile.might:
        gauges.append(Gauge("might", piece.might, profile.might))
    traits = [trait for trait in TRAITS if state.has(piece, trait)]
    return Look(
        gauges=tuple(gauges),
        badges=(profile.kind, *traits, *(["charging"] if piece.landed_charge else [])),
        figures=figures,
        parts=() if piece.host else _companies(piece),
        inside=piece.host,
        extra={"models": piece.models, "companies": piece.companies, "might": piece.might},
    )


def _companies(piece: Formation) -> tuple[TrayCell, ...]:
    kind, ranks = KINDS[piece.profile.kind], piece.ranks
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
