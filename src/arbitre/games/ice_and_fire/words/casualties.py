"""Words for the loss of ranks, attachments and units."""

from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.state import Battle
from arbitre.games.ice_and_fire.words.situations import ANY_ATTACK, SAVER, TROOPS
from arbitre.kit.abilities import words

_DEALING = [(), *(("attacking", *attack) for attack in ANY_ATTACK)]


def _units_lost(state: Battle, side: str) -> int:
    return sum(unit.side == side and unit.fights and unit.removed for unit in state.pieces.values())


WORDS = (
    words.Trigger("loses-rank", **SAVER),
    words.Trigger("destroys-rank", during=_DEALING, needs=TROOPS),
    words.Trigger("falls", often=0.15, **SAVER),
    words.Trigger("destroyed", rules_out=("survive",), often=0.15, **SAVER),
    words.Trigger("slain", other=False, needs=TROOPS, rules_out=("optional", "who", "survive"), often=0.05),
    words.Condition("destroyed", holds=lambda it: it.piece.removed or it.piece.beaten),
    words.Condition("attached", holds=lambda it: it.piece.attachments),
    words.Number("units-lost", of=_units_lost, of_side=True),
    words.Ban("healing", worth=lambda _, unit: -0.02 if unit.wounds else 0.0, other=False, needs=TROOPS),
    words.Effect("survive", steps=effects.survive, suits=lambda _, __, unit, ___: unit.beaten, worth=0.5),
    words.Effect(
        "destroy_attachment", steps=effects.destroy_attachment, suppresses=True, worth=-0.2,
        suits=lambda _, __, unit, ___: unit.attachments,
    ),
    words.Effect("sacrifice", steps=effects.sacrifice, suppresses=True, worth=-0.2),
)  # fmt: skip
