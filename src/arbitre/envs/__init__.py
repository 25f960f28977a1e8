"""Any scenario as a PettingZoo environment. It needs the `learning` extra."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arbitre.envs._environment import Environment

__all__ = ["env"]


def env(scenario: str | PathLike[str], render_mode: str | None = None) -> "Environment":
    """An AEC environment with action masks, whose agents are the scenario's sides."""
    try:
        from arbitre.envs._environment import Environment
    except ModuleNotFoundError as missing:
        advice = 'install Arbitre with its "learning" extra: pip install ".[learning]"'
        raise ModuleNotFoundError(f"{missing.name} is missing; {advice}", name=missing.name) from None
    return Environment(scenario, render_mode)
