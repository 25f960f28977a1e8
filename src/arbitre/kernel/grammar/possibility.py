"""A clause that could never do anything is refused as its file is read, with the cause."""

from collections.abc import Collection, Iterator
from typing import Any

from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import Clause, Condition, Requirement
from arbitre.kernel.grammar.amounts import Comparison, condition_of
from arbitre.kernel.grammar.vocabulary import Vocabulary

Place = tuple[str | int, ...]


def check_possible(clause: Clause, place: Place, vocabulary: Vocabulary, profile: Any) -> None:
    """`clause` is no branch of another, and its words are the game's."""
    _check_groups(clause, place, vocabulary)
    for field, word in _consulted(clause, vocabulary):
        if (clause.standing or field in ("use", "when")) and word.during is not None:
            _check_situations(clause, place, word, vocabulary)
        if clause.standing and not word.other and (clause.other_if or clause.target == "other"):
            at = "other_if" if clause.other_if else "target"
            raise Unsound((*place, at), "ability-no-other-party", when=word.name)
        if isinstance(word, words.Figure) and word.own and not (clause.standing and _on_its_owner(clause)):
            raise Unsound((*place, field), "figure-is-own", word=word.name)
    if use := vocabulary.uses.get(clause.use or ""):
        _check_usable(clause, place, use, vocabulary)
    trigger = vocabulary.triggers.get(clause.when or "")
    if trigger and _too_late(clause, trigger, vocabulary) and (clause.rounds or 1) < 2 and not clause.until:
        raise Unsound(place, "ends-at-once")
    for field, name, need in _needs(clause, vocabulary) if profile else ():
        if not need.met(profile):
            raise Unsound((*place, field), "owner-lacks", word=name, needs=need.what)


def _too_late(clause: Clause, trigger: words.Trigger, vocabulary: Vocabulary) -> bool:
    """Whether it modifies a figure that will not be read again in this round."""
    in_time = [vocabulary.figures[name].read_after for name in clause.modify]
    return any(trigger.ends_round or (triggers and trigger.name not in triggers) for triggers in in_time)


def _consulted(clause: Clause, vocabulary: Vocabulary) -> Iterator[tuple[str, words.Consulted]]:
    if clause.use:
        yield "use", vocabulary.uses[clause.use]
    if clause.when:
        yield "when", vocabulary.triggers[clause.when]
    for field in ("modify", "set", "at_least", "at_most"):
        yield from ((field, vocabulary.figures[name]) for name in getattr(clause, field))
    yield from (("reroll", vocabulary.rerolls[name.split()[0]]) for name in clause.reroll)
    yield from (("forbid", vocabulary.bans[name]) for name in clause.forbid if name in vocabulary.bans)
    yield from (("waive", vocabulary.waivers[name]) for name in clause.waive)


def _check_groups(clause: Clause, place: Place, vocabulary: Vocabulary) -> None:
    for field, conditions in (
        ("if", clause.conditions),
        ("other_if", clause.other_if),
        ("target_if", clause.target_if),
    ):
        first: dict[str, str] = {}
        for word in [
            vocabulary.conditions[name] for name in conditions if name in tuple(vocabulary.conditions)
        ]:
            if field != "if" and word.holds is None:
                raise Unsound((*place, field), "only-in-if", word=word.name)
            if word.group and first.setdefault(word.group, word.name) != word.name:
                raise Unsound(
                    (*place, field), "ability-contradiction", first=first[word.group], second=word.name
                )


def _check_situations(clause: Clause, place: Place, word: words.Consulted, vocabulary: Vocabulary) -> None:
    situations = [tuple(situation) for situation in word.during or ()]
    if clause.standing and clause.target == "other":
        situations = [vocabulary.for_the_other(situation) for situation in situations]
    unless = () if vocabulary.lenient else clause.unless
    whole = Requirement(all=(*clause.conditions, *(["with"] if clause.weapon else ())), none=unless)
    if all(_verdict(whole, situation, vocabulary) is False for situation in situations):
        raise Unsound((*place, "if" if clause.conditions else "unless"), "never-holds", word=word.name)
    if not any(situations):
        for name in unless:
            if _verdict(name, (), vocabulary) is False:
                raise Unsound((*place, "unless"), "never-applies", condition=name, word=word.name)


def _verdict(condition: Condition, situation: Collection[str], vocabulary: Vocabulary) -> bool | None:
    """Whether it holds in a situation, or None if that depends on more."""
    if isinstance(condition, str):
        read = condition_of(condition)
        if isinstance(read, Comparison) or read.party or read.word in vocabulary.states:
            return None
        word = vocabulary.conditions.get(condition)
        return True if condition in situation else None if word and word.holds else False
    if condition.of or condition.some or condition.fallen:
        return None
    verdicts = [_verdict(part, situation, vocabulary) for part in condition.all]
    verdicts += [_opposite(_verdict(part, situation, vocabulary)) for part in condition.none]
    if condition.any:
        verdicts.append(_opposite(_verdict(Requirement(none=condition.any), situation, vocabulary)))
    if False in verdicts:
        return False
    return None if None in verdicts or condition.keyword or condition.has else True


def _opposite(verdict: bool | None) -> bool | None:
    return None if verdict is None else not verdict


def _check_usable(clause: Clause, place: Place, use: words.Use, vocabulary: Vocabulary) -> None:
    for state in use.barred_by:
        if state in clause.conditions or (
            clause.effects == ("cure",) and clause.cure == state and _on_its_owner(clause)
        ):
            raise Unsound(place, "no-power-in-state", state=state)


def _on_its_owner(clause: Clause, trigger: words.Trigger | None = None) -> bool:
    return clause.target == "self" or (clause.target is None and not (trigger and trigger.other))


def _needs(clause: Clause, vocabulary: Vocabulary) -> Iterator[tuple[str, str, words.Need]]:
    """What its owner must have: for its timing, and for what it does to that same piece."""
    own = _on_its_owner(clause, vocabulary.triggers.get(clause.when or ""))
    own = own and (clause.standing or not vocabulary.lenient)
    for field, word in _consulted(clause, vocabulary):
        if word.needs and (not clause.who if field in ("use", "when") else own):
            yield field, word.name, word.needs
    action = vocabulary.actions.get(clause.free_action or "")
    if own and action and action.needs:
        yield "free_action", action.name, action.needs
