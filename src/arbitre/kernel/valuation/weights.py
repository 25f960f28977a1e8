"""The numbers in a game's advice, which `arbitre fit` finds by self-play and keeps in `weights.toml`."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, toml
from msgspec.structs import asdict, replace

from arbitre.kernel.model.ruleset_parts import Advice, Fitting, Weights

TacticsT = TypeVar("TacticsT", bound=Struct)
AdviceT = TypeVar("AdviceT", bound=Advice[Any, Any])


def fitted(
    tactics: type[TacticsT],
    advise: Callable[[TacticsT], AdviceT],
    terms: Callable[[Any, str], Mapping[str, float]],
) -> AdviceT:
    """The advice that `advise` gives for the `weights.toml` beside the module of `tactics`, if there is one.

    `tactics` is a struct of positive numbers, each with a default, that steer the candidates.

    `terms(state, side)` measures a position under a few names, more of each being better for the side. Their
    weighted sum is the advice's `appraise`, and its `evaluate` unless it has one. The first term is in the
    units of the candidates' prospects, so its weight stays 1.
    """
    file = Path(sys.modules[tactics.__module__].__file__ or "").with_name("weights.toml")
    defaults = asdict(tactics())

    def weighed(weights: Weights) -> AdviceT:
        # A file may be older than the code: a number that it lacks has its default.
        numbers = {name: weights.tactics.get(name, default) for name, default in defaults.items()}
        advice, of_term = advise(tactics(**numbers)), weights.terms.get

        def appraise(state: Any, side: str) -> float:
            return sum([of_term(name, 1.0) * amount for name, amount in terms(state, side).items()])

        return replace(
            advice,
            evaluate=appraise if advice.evaluate is Advice().evaluate else advice.evaluate,
            appraise=appraise,
            clear_lead=weights.clear_lead or advice.clear_lead,
            fitting=Fitting(replace(weights, tactics=numbers), terms, weighed, file),
        )

    try:
        return weighed(toml.decode(file.read_bytes(), type=Weights) if file.exists() else Weights())
    except DecodeError as error:
        raise ValueError(f"{file}: {error}") from None
