"""Whether a verdict is the scenario's or the bot's: another bot plays some of the games again."""

from msgspec.structs import replace

from arbitre.analysis.balance.plan import Plan
from arbitre.analysis.balance.results import Results, SecondOpinion
from arbitre.analysis.balance.tally import verdicts_differ

GAMES = 40
_LEAST_GAMES = 16


def quick_rival(bot: str) -> str:
    """Never `search`, whose games are far slower, nor `random`, whose verdict tells nothing of players."""
    return "novice" if bot == "tactician" else "tactician"


def second_plan(plan: Plan, results: Results) -> Plan | None:
    settings = plan.settings
    if settings.second_bot == "none" or len(set(settings.bots)) > 1 or not results.complete:
        return None
    if settings.second_bot is None and (results.sweep or not results.figures.favourite):
        return None
    bot = settings.second_bot or quick_rival(settings.bots[0])
    games = min(settings.games, max(settings.games // 5, _LEAST_GAMES) if bot == "search" else GAMES)
    return Plan(replace(settings, bots=(bot,), games=games, second_bot=None))


def with_second_opinion(results: Results, bot: str, second: Results) -> Results:
    values = [it for it, own in results.sweep.items() if verdicts_differ(own.wins, second.sweep[it].wins)]
    differs = bool(values) if results.sweep else verdicts_differ(results.figures.wins, second.figures.wins)
    opinion = SecondOpinion(bot, second.figures.games, second.figures.wins, differs, values)
    return replace(results, second_opinion=opinion)
