"""The words that this game's abilities may use."""

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.morale import Morale
from arbitre.kit.abilities import Vocabulary, words

_A_UNIT = words.Need("a `kind` other than `leader`", lambda profile: profile.kind != "leader")
_A_LEADER = words.Need('`kind = "leader"`', lambda profile: profile.kind == "leader")
_A_CARD = words.Need("a Drama card", lambda profile: False)
_OUT_OF_COMBAT = (("out of combat",),)
_IN_COMBAT = (("attacking",), ("defending",))

VOCABULARY = Vocabulary(
    words.Use("drama", needs=_A_CARD),
    words.Trigger("activation", other=False, during=_OUT_OF_COMBAT),
    words.Trigger("wounded", during=_IN_COMBAT, needs=_A_UNIT),
    words.Condition("attacking", opposite="defending"),
    words.Condition("defending"),
    words.Condition("diminished", holds=lambda it: it.piece.diminished),
    words.Condition("shaken", holds=lambda it: it.piece.shaken),
    words.Figure("move", during=_OUT_OF_COMBAT),
    *(words.Figure(name, during=_OUT_OF_COMBAT, needs=_A_UNIT) for name in ("range", "morale", "activation")),
    *(words.Figure(name, during=_OUT_OF_COMBAT, needs=_A_LEADER) for name in ("staff", "radius")),
    words.Figure("fire", during=(("attacking",),), needs=_A_UNIT),
    words.Figure("fight", during=_IN_COMBAT, needs=_A_UNIT),
    *map(words.State, ("square", "jammed")),
    *map(words.Action, ("move", "fire", "fight")),
    words.Effect("alarm", steps=lambda state, deed: (Morale(deed.target, rules.DRAMA),)),
)
