"""For a game's advice to bots: what the rules' own dice should bring, and weights that self-play can fit."""

from arbitre.kernel.odds.likely_ends import likely_ends, remembered
from arbitre.kernel.valuation.weights import fitted
from arbitre.table.deployment_plan.answers import planned_deployment
from arbitre.table.deployment_plan.roles import DeploymentWeights, Role
from arbitre.table.ways.base import Ways

__all__ = ["DeploymentWeights", "Role", "Ways", "fitted", "likely_ends", "planned_deployment", "remembered"]
