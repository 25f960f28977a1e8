"""The words that this game's abilities and cards may use, and the effects that are its own."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, cast

from msgspec import Meta, field

from arbitre.kernel.abilities import Count, Id
from arbitre.kernel.errors import Unsound
from arbitre.kernel.extended import CARDS, ExtendedAbility, ExtendedVocabulary
from arbitre.kernel.state import Piece
from arbitre.kernel.table import Which
from arbitre.table.trays import SeesAhead

if TYPE_CHECKING:
    from arbitre.games.ice_and_fire.state import Unit

ZONES = ("crown", "wealth", "tactics", "combat", "manoeuvre")
TOKENS = ("weakened", "vulnerable", "panicked")
ACTIONS = ("manoeuvre", "march", "charge", "attack", "retreat")


class InSight(Which, frozen=True):
    asks = "ask-in-sight"
    fleeting = True
    piece: str

    def holds(self, table: Any, candidate: str) -> bool:
        return SeesAhead(self.piece, candidate).measure(table)


class Trait(ExtendedAbility, frozen=True, kw_only=True):
    weapon: Id | None = field(default=None, name="with")
    sight: bool = False
    hits: Count = 0
    panic_test: bool = False
    activates: bool = False
    borrow: bool = False

    @cached_property
    def required(self) -> tuple[str, ...]:
        return (*self.conditions, f"with {self.weapon}") if self.weapon else self.conditions

    @property
    def limited(self) -> bool:
        return super().limited or (self.panic_test and self.when in _OF_A_TEST) or self.borrow

    @property
    def amounts(self) -> tuple[str, ...]:
        return (*super().amounts, "hits") if self.hits else super().amounts

    def count(self, word: str, target: Piece) -> int:
        unit = cast("Unit", target)
        return unit.ranks if word == "ranks" else unit.ranks_lost

    def reach(self, source: str) -> tuple[Which, ...]:
        return (*super().reach(source), InSight(source)) if self.sight else super().reach(source)

    def _effect_names(self) -> tuple[str, ...]:
        return (*super()._effect_names(), "hits", "panic_test", "activates", "borrow")

    def _clause_names(self) -> tuple[str, ...]:
        return ("weapon", *super()._clause_names(), "sight")


class Card(Trait, frozen=True, kw_only=True):
    when: str | None = "turn"
    copies: Annotated[int, Meta(ge=1, le=100)] = 1


class Vocabulary(ExtendedVocabulary, frozen=True, kw_only=True):
    def check(self, ability: Any) -> None:
        super().check(ability)
        if ability.sight and not (ability.when and ability.target in ("ally", "friend", "enemy")):
            raise Unsound(("sight",), "ability-needs", field="sight", needs="when + target")
        if ability.sight and ability.aura is not None:
            raise Unsound(("sight",), "ability-contradiction", first="aura", second="sight")
        if ability.borrow and ability.when != "claims":
            raise Unsound(("borrow",), "ability-needs", field="borrow", needs='when = "claims"')
        if ability.when in _OUT_OF_TURN and (ability.activates or ability.free_action):
            raise Unsound(("when",), "ability-contradiction", first=ability.when, second=ability.effects[-1])
        if isinstance(ability, Card):
            _check_card(ability)


def _check_card(card: Card) -> None:
    for name in ("weapon", "uses", "optional", "borrow"):
        if getattr(card, name):
            raise Unsound(("with" if name == "weapon" else name,), "not-on-a-card")
    if card.when in _OF_A_SIDE:
        measures = card.range is not None or card.aura is not None or card.sight
        needs_a_unit = set(card.effects) - {"draw", "instead"} and card.target in (None, "self")
        if measures or needs_a_unit:
            raise Unsound(("when",), "card-without-unit", when=card.when)


_OF_A_SIDE = ("game-begins", "turn", "enemy-claims", "upkeep")
_OF_A_TEST = ("tests", "stands", "panics", "enemy-panics")
_OUT_OF_TURN = ("game-begins", "upkeep")
_SAVES = ("hits", "blocked", "wounds", "sixes", "ones")

VOCABULARY = Vocabulary(
    triggers=(
        *(*_OF_A_SIDE, "activation", "activation-ends", "claims"),
        *("declares-charge", "charges", "charged"),
        *("attacks", "attacked", "hits", "strikes", "defends", "attack-ends", "kills", *_OF_A_TEST),
    ),
    solitary=("game-begins", "turn", "upkeep", "activation", "activation-ends", "claims"),
    replaceable=("hits", "claims", "enemy-claims"),
    conditions=(
        *("attacking", "defending", "melee", "ranged", "charge", "flank", "rear"),
        *("engaged", "activated", "unactivated", "full-ranks", "last-rank", "wounded"),
        *("infantry", "cavalry", "solo", "war-machine", *(f"holds-{zone}" for zone in ZONES)),
    ),
    figures=(
        *("speed", "charge", "range", "attacks", "ranks", "hit", "hits", "critical", "precision"),
        *("save", "panic", "enemy-hit", "enemy-save", "enemy-panic", "victory"),
    ),
    states=(*TOKENS, "marked", "leaderless"),
    tokens=TOKENS,
    actions=(*ACTIONS, "pursue"),
    rerolls=("attack", "defence", "panic"),
    bans=(*ACTIONS, "shift", "save", "enemy-save", CARDS),
    durations=("attack", "test", "turn"),
    tallies={"hits": ("hits", "sixes", "ones"), "strikes": _SAVES, "defends": _SAVES},
    counts=("ranks", "lost-ranks"),
)
