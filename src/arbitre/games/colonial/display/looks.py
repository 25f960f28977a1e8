"""How a unit and a leader are shown."""

from collections.abc import Mapping

from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Gauge, Look, Silhouette

_TRAITS = ("disciplined", "skirmisher", "ferocious")
_SILHOUETTES: dict[str, Silhouette] = {"mounted": "horse", "gun": "engine"}


def look(state: Battle, piece: Unit) -> Look:
    """Staff, radius and range are as printed, which programs rely on. The view's `changes` has them now."""
    profile, extra = piece.profile, {"marker": piece.marker if piece.present else None}
    if piece.is_leader:
        dice = f"{profile.staff}d{state.die(piece)}"
        figures: dict[str, int | str] = {
            "move": state.allowance(piece),
            "staff": dice,
            "radius": profile.radius,
        }
        badges = ("leader", "spent") if piece.spent else ("leader",)
        return Look(silhouette="hero", badges=badges, figures=figures, extra=extra)
    shown = {
        profile.kind: profile.kind != "foot",
        **{trait: getattr(profile, trait) for trait in _TRAITS},
        "shaken" if piece.shaken else "diminished": piece.diminished and piece.present,
        "turned": extra["marker"] == "turned",
    }
    weapon = {"range": profile.range, "fire": profile.fire} if profile.fire else {}
    return Look(
        silhouette=_SILHOUETTES.get(profile.kind, "guns" if profile.fire else "foot"),
        gauges=(Gauge("strength", piece.life - piece.wounds, piece.life),),
        badges=tuple(filter(shown.get, shown)),
        figures={
            "cohesion": state.cohesion(piece),
            "bases": state.figure(piece, "bases"),
            "move": state.allowance(piece),
            **weapon,
        },
        extra=extra,
    )


def public_facts(state: Battle) -> Mapping[str, object]:
    return {"time": state.time, "initiative": state.initiative, "penalty": state.kept}
