"""How a unit and the tactics board are shown."""

import re
from collections.abc import Mapping
from typing import Any

from arbitre.games.ice_and_fire.abilities import ZONES
from arbitre.games.ice_and_fire.commands import Claim
from arbitre.games.ice_and_fire.profile import Profile, Weapon
from arbitre.games.ice_and_fire.rules.objectives import control_of, quarter_of
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Chart, Gauge, Look, ObjectiveLook, Silhouette, write_number

_SILHOUETTES: dict[str, Silhouette] = {
    "cavalry": "horse",
    "solo": "hero",
    "monster": "monster",
    "war-machine": "engine",
}
_THROWN_INCHES = 6
_POLEARMS = re.compile("pike|spear|halberd")


def look(state: Battle, piece: Unit) -> Look:
    profile = piece.profile
    if not piece.fights:
        return Look(badges=(profile.kind,))
    figures: dict[str, int | float | str] = {
        "speed": profile.speed,
        "defence": f"{profile.defence}+",
        "morale": "–" if profile.morale == "none" else f"{profile.morale}+",
        "melee": _written(profile.arms["melee"]),
    }
    if profile.ranged:
        figures["ranged"] = _written(profile.arms["ranged"])
    if profile.weapons:
        figures["weapons"] = " · ".join(f"{weapon.id} {_written(weapon)}" for weapon in profile.weapons)
    others = {weapon.id: _cells(weapon) for weapon in profile.weapons}
    badges = {profile.kind: True, "attachment": piece.attachments, "engaged": state.engagers(piece)}
    if piece.load:
        figures["objective"] = piece.load
    return Look(
        silhouette=_silhouette(profile),
        gauges=(
            Gauge("life", piece.life - piece.wounds, piece.life),
            Gauge("ranks", piece.ranks, profile.build.ranks),
        ),
        badges=tuple(badge for badge, shown in badges.items() if shown),
        figures=figures,
        charts=(Chart("weapons", ("range", "hit", "attacks"), others),) if others else (),
        extra={"ranks": piece.ranks},
    )


def _silhouette(profile: Profile) -> Silhouette:
    """No figure tells of pikes, but an imported unit has the words of its name and its weapons' names."""
    if profile.kind != "infantry":
        return _SILHOUETTES[profile.kind]
    if any((bow.range or 0) > _THROWN_INCHES for bow in profile.bows):
        return "bows"
    return "pikes" if any(map(_POLEARMS.search, (*profile.keywords, *profile.arms))) else "foot"


def public_facts(state: Battle) -> Mapping[str, object]:
    return {"first": state.first, "board": _board(state)}


def objective_look(state: Battle, number: int) -> ObjectiveLook:
    control, mode = control_of(state, number, ask=False), state.options.control
    return ObjectiveLook(
        holder=control.unit.side if control and control.holds else None,
        carrier=control.unit.id if control and mode == "carried" else None,
        reach=0.0 if mode == "quarters" else state.options.objective_radius,
        area=quarter_of(state, number) if mode == "quarters" else (),
    )


def _written(weapon: Weapon) -> str:
    return " ".join(filter(None, _cells(weapon)))


def _cells(weapon: Weapon) -> tuple[str, str, str]:
    reach = "" if weapon.range is None else f"{write_number(weapon.range)}″"
    return reach, f"{weapon.hit}+", "/".join(map(str, weapon.attacks))


def _board(state: Battle) -> dict[str, Any] | None:
    """Labelled slots that pieces occupy. `word` and `help` are keys of `word-…` messages."""
    if all(unit.fights for unit in state.pieces.values()):
        return None
    claimed = dict(state.board)
    slots = [
        {
            "word": zone,
            "help": f"{zone}-effect",
            "command": str(Claim(zone)),
            "piece": claimed.get(zone),
            "side": state.pieces[claimed[zone]].side if zone in claimed else None,
        }
        for zone in ZONES
    ]
    return {"word": "tactics-board", "slots": slots}
