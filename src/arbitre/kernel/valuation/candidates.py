"""The commands that a bot weighs. Those of an ability's own decisions need no advice from the game."""

from collections.abc import Iterable, Mapping
from typing import Any

from arbitre.kernel.commands.verbs import Choose, Command, Pick
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.effects.resolution import BranchChoice
from arbitre.kernel.effects.targets import TargetChoice
from arbitre.kernel.engine.card_choices import CardChoice
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.ruleset_parts import Advice, Candidate
from arbitre.kernel.model.steps import Steps
from arbitre.kernel.valuation.appraiser import Appraiser

_KEPT = 3

AbilityDecision = OccasionWindow | TargetChoice | BranchChoice | CardChoice


def candidates(
    request: Request[Any], agenda: Steps, advice: Advice[Any, Any] | None = None
) -> Iterable[Candidate]:
    """By the game's own `advice`, unless another is given."""
    advice = advice or request.state.setup.ruleset.advice
    if not (advice.valuation and isinstance(request, AbilityDecision)):
        return advice.candidates(request)
    worths, default = _worths(request, agenda), request.default()
    best = sorted(worths, key=lambda command: -worths[command])[:_KEPT]
    return [Candidate(command, worths[command], tried=False) for command in dict.fromkeys((*best, default))]


def _worths(request: AbilityDecision, agenda: Steps) -> Mapping[Command, float]:
    """Of each legal answer. To decline is worth nothing."""
    appraiser = Appraiser(request.state, request.seat, agenda)

    def worth(command: Command) -> float:
        if isinstance(request, OccasionWindow) and (reaction := request.check(command)):
            return appraiser.of_using(reaction[0], request.context, reaction[1])
        if isinstance(request, TargetChoice) and isinstance(command, Pick):
            return appraiser.of_target(request.held, request.context, command.piece)
        if isinstance(request, BranchChoice) and isinstance(command, Choose):
            step, number = request.step, request.held.ability.number_of(request.branches[command.option - 1])
            branch = request.state.setup.clauses.held(step.owner, step.ability, number)
            return appraiser.of_clause(branch, step.context, None, step.targets)
        if isinstance(request, CardChoice) and isinstance(command, Choose):
            pile, card = request.cards[command.option - 1]
            return appraiser.of_keeping(request.seat, card) * (-1 if pile == "hand" else 1)
        return 0.0

    return {command: worth(command) for command in request.legal()}
