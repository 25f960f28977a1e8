"""Keeps the first release's games working. They have no parts: they override methods of `Ruleset`.

A part that a game does not set is made of those methods. Nothing else in Arbitre knows of them.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.model import ruleset
from arbitre.kernel.model.looks import Look
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.ruleset_parts import Advice, Candidate, Display, Effects, Odds, Validation
from arbitre.kernel.model.scenario import Profile
from arbitre.kernel.model.steps import Outcome, Steps
from arbitre.table.discs.tables import MeasuredDiscs

if TYPE_CHECKING:
    # So that `Ruleset` still passes a strict type check without its arguments.
    from typing_extensions import TypeVar

    StateT = TypeVar("StateT", default=Any)
    PieceT = TypeVar("PieceT", bound=Piece, default=Any)
    ProfileT = TypeVar("ProfileT", bound=Profile, default=Any)
else:
    from arbitre.kernel.model.ruleset_parts import PieceT, ProfileT, StateT

_EFFECTS: Effects[Any, Any, Any, Any] = Effects()
_DISPLAY: Display[Any, Any] = Display()
_ADVICE: Advice[Any, Any] = Advice()
_ODDS: Odds[Any] = Odds()

MeasuredDiscs.check_stance = MeasuredDiscs.check_placement  # type: ignore[attr-defined]


class Ruleset(ruleset.Ruleset[StateT, PieceT, ProfileT]):
    __doc__ = ruleset.Ruleset.__doc__

    @cached_property
    def validation(self) -> Validation[ProfileT, Any, Any]:  # type: ignore[override]
        return Validation(
            check_profile=self.check_profile,
            check_scenario=lambda _, scenario: self.check_scenario(scenario),
            most_dice=self.most_dice,
        )

    def check_profile(self, profile: Any) -> None:
        pass

    def check_scenario(self, scenario: Any) -> None:
        pass

    def most_dice(self, profile: Any, bonus: Mapping[str, int], options: Any) -> int:
        return 0

    @cached_property
    def effects(self) -> Effects[StateT, ProfileT, Any, Any]:  # type: ignore[override]
        return Effects(
            abilities=self.abilities,
            cards=self.cards,
            after_wounds=self.after_wounds,
            free_action=self.free_action,
            own_effects=self.own_effects,
        )

    def abilities(self, profile: Any) -> tuple[Ability, ...]:
        return _EFFECTS.abilities(profile)

    def cards(self, force: Any) -> tuple[Ability, ...]:
        return ()

    def after_wounds(self, state: Any) -> Steps:
        return ()

    def free_action(self, state: Any, piece: str, action: str | None) -> Steps:
        return _EFFECTS.free_action(state, piece, action)

    def own_effects(self, state: Any, owner: str, ability: Any, target: str) -> Steps:
        return ()

    @cached_property
    def display(self) -> Display[StateT, PieceT]:  # type: ignore[override]
        return Display(look=self.look, public_facts=self.public_facts)

    def look(self, state: Any, piece: Any) -> Look:
        return _DISPLAY.look(state, piece)

    def public_facts(self, state: Any) -> Mapping[str, Any]:
        return {}

    @cached_property
    def advice(self) -> Advice[StateT, Any]:  # type: ignore[override]
        return Advice(
            evaluate=self.evaluate,
            candidates=self.candidates,
            clear_lead=self.clear_lead,
            appraise=self.appraise,
            alternatives=self.alternatives,
        )

    clear_lead: ClassVar[float] = 1.0

    def evaluate(self, state: Any, side: str) -> float:
        return _ADVICE.evaluate(state, side)

    def candidates(self, request: Any) -> Iterable[Candidate]:
        return _ADVICE.candidates(request)

    def appraise(self, state: Any, side: str) -> float:
        return self.evaluate(state, side)

    def alternatives(self, request: Any) -> Iterable[Candidate]:
        return ()

    @cached_property
    def odds(self) -> Odds[Any]:  # type: ignore[override]
        return Odds(
            attacks=self.attacks,
            staged_attack=lambda state, *attack: self.staged_attack(state.setup, *attack),
        )

    attacks: ClassVar[tuple[str, ...]] = ()

    def staged_attack(
        self, setup: ruleset.Setup, attacker: str, target: str, action: str | None
    ) -> Outcome[Any]:
        return _ODDS.staged_attack(None, attacker, target, action)
