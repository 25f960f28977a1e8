"""Playing, undoing and downloading: at once where that is fair, and otherwise once the others agree."""

from typing import Literal

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.errors import Refused
from arbitre.server.errors import Forbidden, Stale
from arbitre.server.match import Match
from arbitre.server.orders import OVERRIDES, Order, Trial, attempt
from arbitre.server.records import Turn
from arbitre.server.terms import Holder, Proposal, new_id
from arbitre.server.veil import Veil

Outcome = Literal["done", "proposed"]


def others(match: Match, holder: Holder) -> tuple[str, ...]:
    """The seats whose consent a holder needs. Where there is a master, the master answers for them."""
    if match.terms.master:
        return () if holder.master else match.human_sides
    return tuple(side for side in match.human_sides if side not in holder.seats)


def may_answer(match: Match, holder: Holder, proposal: Proposal) -> bool:
    speaks = holder.master or not match.terms.master
    return speaks and any(side in holder.seats for side in proposal.awaiting)


async def play(match: Match, holder: Holder, order: Order) -> Outcome:
    trial = attempt(match, holder, order)
    if isinstance(trial.command, OVERRIDES) and others(match, holder):
        return await _propose(match, holder, "override", str(trial.command), order.depth)
    await _apply(match, trial)
    return "done"


def before_last_command(match: Match, holder: Holder) -> Turn | None:
    for index in range(len(match.turns) - 1, 0, -1):
        if holder.holds(match.turns[index].side, match.turns[index].piece):
            return match.turns[index - 1]
    return None


async def undo(match: Match, holder: Holder) -> Outcome:
    if (turn := before_last_command(match, holder)) is None:
        raise Refused(rules.UNDO, "undo-nothing")
    # Once a game is over, anybody may have read its secrets in the save.
    harmless = turn is match.turns[-2] and turn.throws == match.turns[-1].throws and match.referee.request
    agreed = match.turns[-1].command.startswith("override ")
    if (agreed or not harmless) and others(match, holder):
        return await _propose(match, holder, "undo")
    await match.rewind(turn)
    return "done"


def may_download(match: Match, holder: Holder) -> bool:
    if match.referee.request is None and not Veil(match, holder):
        return True
    proposal = match.proposal
    granted = proposal and proposal.kind == "save" and proposal.by == holder and not proposal.awaiting
    return bool(holder.id and (granted or not others(match, holder)))


async def ask_to_download(match: Match, holder: Holder) -> Outcome:
    return "done" if may_download(match, holder) else await _propose(match, holder, "save")


async def answer(match: Match, holder: Holder, id: str, accept: bool) -> None:
    proposal = match.proposal
    if proposal is None or proposal.id != id:
        raise Stale("proposal-gone", version=match.version)
    withdraws = not accept and proposal.by.id == holder.id
    if not (withdraws or may_answer(match, holder, proposal)):
        raise Forbidden("not-asked")
    left = tuple(side for side in proposal.awaiting if side not in holder.seats)
    if not accept:
        await match.amend(replace(match.terms, proposal=None), "proposal")
    elif left or proposal.kind == "save":
        await match.amend(replace(match.terms, proposal=replace(proposal, awaiting=left)), "proposal")
    elif proposal.kind == "override":
        await _apply(
            match, attempt(match, proposal.by, Order(command=proposal.command, depth=proposal.depth))
        )
    elif turn := before_last_command(match, proposal.by):
        await match.rewind(turn)


async def _apply(match: Match, trial: Trial) -> None:
    await match.advance(trial.outcome, trial.side, trial.piece, str(trial.command))


async def _propose(
    match: Match, holder: Holder, kind: Literal["undo", "override", "save"], command: str = "", depth: int = 0
) -> Outcome:
    proposal = Proposal(
        id=new_id(),
        kind=kind,
        by=holder,
        version=match.version,
        awaiting=others(match, holder),
        command=command,
        depth=depth,
    )
    await match.amend(replace(match.terms, proposal=proposal), "proposal")
    return "proposed"
