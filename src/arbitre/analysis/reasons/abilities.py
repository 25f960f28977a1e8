"""Reasons from what is written: the reading of an ability or a card, and the effect of a slot on a board."""

from collections.abc import Iterator, Mapping
from typing import Any

from arbitre.analysis.reasons.trial import Reason, Trial, Weight, reason
from arbitre.kernel.ability_views import ability_card
from arbitre.kernel.commands.verbs import Choose
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.effects.resolution import BranchChoice
from arbitre.kernel.effects.targets import TargetChoice
from arbitre.kernel.engine.card_choices import CardChoice
from arbitre.kernel.engine.cards import PlayCard
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.grammar.sentences import branch_reading


def reading(trial: Trial) -> Iterator[Reason]:
    if trial.declines:
        return
    if isinstance(trial.request, BranchChoice):
        yield _does(trial.request.held.ability, trial.label)
    elif held := _one_part(trial):
        setup = trial.before.setup
        whose = setup.clauses.kind_of_owner(held.owner, held.ability.id)
        terms = setup.ruleset.vocabulary, setup.narrator, trial.lang, whose
        yield _does(held.ability, branch_reading(held.ability, held.clause, *terms))
    elif found := ability_of(trial):
        card = ability_card(trial.before, *found, trial.lang)
        if said := card["reading"] or card["text"]:
            yield _does(found[1], said)


def ability_of(trial: Trial) -> tuple[str, Ability] | None:
    """The one that a command uses, or takes into the hand, with its owner."""
    request, command, abilities = trial.request, trial.command, trial.before.setup.clauses.possible
    if isinstance(request, CardChoice) and isinstance(command, Choose):
        pile, card = request.cards[command.option - 1]
        return None if pile == "hand" else (trial.seat, abilities[trial.seat][card])
    owners = [trial.seat] if isinstance(command, PlayCard) else trial.actors
    named = ((owner, abilities[owner].get(word)) for word in trial.named("word") for owner in owners)
    return next(((owner, ability) for owner, ability in named if ability), None)


def _one_part(trial: Trial) -> Held | None:
    """The clause at stake, where the rest of the ability is for other moments."""
    request, command = trial.request, trial.command
    if isinstance(request, TargetChoice):
        return request.held
    reaction = request.check(command) if isinstance(request, OccasionWindow) else None
    return reaction[0] if reaction and len(reaction[0].ability.roots) > 1 else None


def slot_taken(trial: Trial) -> Iterator[Reason]:
    """A flag in the command may forgo the slot's effect, so that is then left unsaid."""
    state = trial.before
    for slot in _slots(state.setup.ruleset.display.public_facts(state)):
        if f"{trial.command} ".startswith(f"{slot.get('command')} "):
            if slot.get("help") and not any(trial.named("flag")):
                effect = state.setup.narrator.word(slot["help"], trial.lang)
                yield reason(Weight.GOOD, "slot", words=slot["word"], effect=effect[:1].lower() + effect[1:])
            else:
                yield reason(Weight.MINOR, "slot-denied", words=slot["word"], side=state.opponent(trial.seat))


def _slots(facts: Mapping[str, object]) -> Iterator[Mapping[str, Any]]:
    for fact in facts.values():
        if isinstance(fact, Mapping):
            yield from fact.get("slots", ())


def _does(ability: Ability, said: str) -> Reason:
    return reason(Weight.STRONG, "ability", ability=ability.id, reading=said.rstrip(". "))
