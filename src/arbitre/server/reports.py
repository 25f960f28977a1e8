"""A game as one holder may see it, now or at an earlier version."""

from typing import Any, Literal

from msgspec import Struct

from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.model.events import Event, events_since
from arbitre.kernel.model.state import AnyState, Result
from arbitre.kernel.views import view
from arbitre.server import consent, seating
from arbitre.server.chances import luck_of_each_side
from arbitre.server.controls import Controls, Pending, decision, override_verbs
from arbitre.server.errors import NARRATOR, NotFound
from arbitre.server.labels import Labels, Verb
from arbitre.server.match import Match
from arbitre.server.orders import MOST_WINDOWS, beyond
from arbitre.server.terms import Holder, Proposal
from arbitre.server.veil import Veil


class You(Struct):
    seats: tuple[str, ...]
    pieces: tuple[str, ...]
    master: bool
    can_undo: bool


class Report(Struct, kw_only=True):
    version: int
    view: dict[str, Any]
    pending: Pending | None
    result: Result | None
    log_start: int
    you: You
    controls: Controls | None
    ahead: dict[str, Any] | None
    luck: dict[str, Any] | None
    overrides: dict[str, Verb]
    proposal: dict[str, Any] | None
    bots: dict[str, str]
    online: list[str]
    invited: list[str]
    auto_pass: dict[str, bool]
    dice: Literal["auto", "typed"]
    seed_chosen: bool
    master: dict[str, Any] | None
    url: str


def report(match: Match, holder: Holder, lang: str, since: int | None, url: str) -> Report:
    referee, terms, veil = match.referee, match.terms, Veil(match, holder)
    state = referee.state
    known = since is not None and terms.hidden_at <= since <= match.version
    log_start = match.turn_at(since or 0).log_length if known else 0
    pending, controls = decision(referee, holder, veil, lang)
    return Report(
        version=match.version,
        view=_view(state, events_since(referee.moment.log, log_start), holder, veil, lang),
        pending=pending,
        result=state.result,
        log_start=log_start,
        you=_you(match, holder),
        controls=controls,
        ahead=None if state.table.measured else _ahead(match, holder, veil, lang),
        luck=luck_of_each_side(referee) if state.result and not veil else None,
        overrides=override_verbs(state.setup, lang) if holder.plays and not veil else {},
        proposal=_proposal(match, match.proposal, holder, lang) if match.proposal else None,
        bots=terms.bots,
        online=_online(match),
        invited=list(terms.invites),
        auto_pass={side: state.sides[side].passes_windows for side in holder.seats},
        dice="auto" if referee.auto else "typed",
        seed_chosen=terms.seed_chosen,
        master=_master(match, holder) if terms.master else None,
        url=url,
    )


def replay(match: Match, holder: Holder, lang: str, version: int) -> dict[str, Any]:
    if version > match.version:
        raise NotFound("no-such-version", version=match.version)
    turn = match.turn_at(version)
    return {
        "version": turn.version,
        "view": _view(match.record.state_after(turn), [], holder, Veil(match, holder), lang),
        "log_length": turn.log_length,
        "versions": [{"version": turn.version, "round": turn.round} for turn in match.turns],
    }


def summary(match: Match, lang: str) -> dict[str, Any]:
    state, request = match.referee.state, match.referee.request
    scenario, narrator = state.setup.scenario, state.setup.narrator
    return {
        "id": match.id,
        "ruleset": scenario.ruleset,
        "name": in_language(scenario.name, lang),
        "round": state.round,
        "rounds": scenario.rounds,
        "version": match.version,
        "awaited": request.seat if request else None,
        "result": state.result,
        "sides": [{"id": side, "name": narrator.name("side", side, lang)} for side in state.sides],
        "bots": match.terms.bots,
        "updated": match.turns[-1].at,
    }


def _view(state: AnyState, events: list[Event], holder: Holder, veil: Veil, lang: str) -> dict[str, Any]:
    seen = view(state, [], next(iter(holder.seats), None), lang)
    for seat in holder.seats[1:]:
        if "cards" in seen["sides"][seat]:
            seen["sides"][seat] = view(state, [], seat, lang)["sides"][seat]
    if veil:
        seen["pieces"] = {id: veil.piece(id, piece) for id, piece in seen["pieces"].items()}
    seen["log"] = [_entry(state, event, holder, veil, lang) for event in events]
    return seen


def _ahead(match: Match, holder: Holder, veil: Veil, lang: str) -> dict[str, Any] | None:
    """What the game comes to if the open windows are ignored, which players at a real table go by."""
    referee, depth = match.referee, 0
    while depth < MOST_WINDOWS and (following := beyond(referee, holder)):
        referee, depth = following, depth + 1
    if not depth:
        return None
    events = events_since(referee.moment.log, match.referee.moment.log[0])
    return {"depth": depth, "view": _view(referee.state, events, holder, veil, lang)}


def _entry(state: AnyState, event: Event, holder: Holder, veil: Veil, lang: str) -> dict[str, Any]:
    event = veil.event(event.seen_by(event.owner if event.owner in holder.seats else None))
    narrator = state.setup.narrator
    text = veil.say(narrator, event.key, event.args, lang) if veil else event.text(narrator, lang)
    return {"rule": event.rule, "key": event.key, "args": event.args, "text": text}


def _you(match: Match, holder: Holder) -> You:
    can_undo = holder.plays and consent.before_last_command(match, holder) is not None
    return You(holder.seats, holder.pieces, holder.master, can_undo)


def _proposal(match: Match, proposal: Proposal, holder: Holder, lang: str) -> dict[str, Any]:
    labels, by = Labels(match.referee.state.setup, lang), proposal.by
    names = [labels.value("piece", id) for id in by.pieces] or [labels.value("side", id) for id in by.seats]
    yours, may_answer = by.id == holder.id, consent.may_answer(match, holder, proposal)
    # It may name a card that has not been played yet.
    command = proposal.command if holder.plays and not Veil(match, holder) else "…"
    return {
        "id": proposal.id,
        "kind": proposal.kind,
        "by": match.sides_of(by),
        "text": NARRATOR.say(f"proposes-{proposal.kind}", {"names": names, "command": command}, lang),
        "awaiting": proposal.awaiting,
        "yours": yours,
        "may_answer": may_answer,
        "granted": not proposal.awaiting,
    }


def _online(match: Match) -> list[str]:
    holders = (match.terms.holders.get(page.token_digest or "") for page in match.audience.pages)
    present = {side for holder in holders if holder for side in match.sides_of(holder)}
    return [side for side in match.referee.state.sides if side in present or side in match.terms.bots]


def _master(match: Match, holder: Holder) -> dict[str, Any]:
    links = seating.links(match) if holder.master else []
    return {"hidden": match.terms.hidden, "links": [{"id": link.id, "pieces": link.pieces} for link in links]}
