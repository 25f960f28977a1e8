"""How statements make a sentence: what each takes from its neighbours, and what its tails mean."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from arbitre.games.ice_and_fire.cards.meaning.conditions.conditions import assuming, facts_of
from arbitre.games.ice_and_fire.cards.meaning.conditions.unit_states import against
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Said, Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Amount,
    Compare,
    Unit,
    negated,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import as_granted
from arbitre.games.ice_and_fire.cards.meaning.sentences.opening_phrases import duration, has_just_passed
from arbitre.games.ice_and_fire.cards.meaning.sentences.openings import lead_into
from arbitre.games.ice_and_fire.cards.meaning.sentences.parts import ONGOING, Parts
from arbitre.games.ice_and_fire.cards.meaning.sentences.predicates import (
    ALL_ONE_OFFS,
    PREDICATES,
)
from arbitre.games.ice_and_fire.cards.meaning.sentences.subjects import SUBJECTS
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    REFERENCES,
    attacker,
    defender,
    only,
    pronoun_as_subject,
    that_unit_helped,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_VARY_A_CHOICE = ("cancel", "gain_both", "choose")
_NOT_OF_AN_ATTACK = frozenset((
    "to_saves", "to_morale", "to_panic", "to_panic_wounds", "to_speed", "to_charge", "cannot", "passes_tests",
    "ignores_ground", "charge_roll", "retreat_roll", "defence_roll", "panic_roll", "morale_roll", "blocks",
    "pivots_first", "loses_abilities", "resilient", "rolls_sixes", "disorderly_on", "never_disorderly",
))  # fmt: skip
_PERMISSIONS = (
    "rerolls",
    "pivots_first",
    "ignores_ground",
    "ignores_screens",
    "unlimited_range",
    "blind_shot",
)
"""With these, "may" asks nothing: no player would decline."""
_HARMFUL = frozenset((
    "becomes", "becomes_either", "gains_token", "gains_tokens", "gains_that_token", "suffers_wounds",
    "suffers_hits", "loses_abilities", "cannot", "disorderly_on", "always_disorderly", "always_dangerous",
    "no_saves", "lowest_dice", "no_bonuses",
))  # fmt: skip
_HELPFUL = frozenset((
    "restores", "performs", "shifts", "rerolls", "keyworded", "highest_dice", "blocks", "passes_tests",
    "passes_this_test", "sheds_tokens", "rolls_sixes", "extra_hits", "extra_wounds", "gains_counters",
    "keyword_alone", "spared_the_test",
))  # fmt: skip


def read_statements(scope: Scope, statements: list[Parts]) -> Scope:
    """Gives the scope in which the last of them ends."""
    thread = scope.thread
    carried, pair = thread.list_subject, None
    for parts in statements:
        it = Statement(
            scope,
            may="may" in parts.adverbs and parts.predicate.data not in _PERMISSIONS,
            instead="instead" in parts.adverbs or bool(parts.tail("instead")),
        )
        # A forced reroll would be of successes.
        require("must" not in parts.adverbs or parts.predicate.data != "rerolls")
        # "Must target" says whom an action is against.
        require("must" not in parts.adverbs or parts.subject or parts.predicate.data != "target")
        if has_just_passed(scope) and any(lead.data == "on_failure" for lead in parts.leads):
            # The two outcomes exclude each other already.
            it.instead = False
        assumed = thread.memory.get("assumed", ())
        lead_into(it, parts.leads)
        if "also" in parts.adverbs and it.scope.guard and not it.scope.standing:
            # It goes on from the last sentence, and so from what that said of a unit's fate.
            # After "if it has 1…", "if it has 2, it also…" could mean that the first was "1 or more".
            require(
                not _exact_counts(assumed) & _exact_counts(it.scope.guard) or assumed == list(it.scope.guard)
            )
            fates = [fact for fact in assumed if "destroyed" in parts_of(fact)]
            it.scope = replace(it.scope, guard=(*fates, *it.scope.guard))
        start = it.scope
        pair = _pair(it, parts.subject) if parts.subject or parts.is_command else pair
        if pair:
            scope, carried = _for_both(it, parts, pair), None
            continue
        if parts.is_command:
            _address(it, parts)
            carried, narrowing = None, []
        else:
            narrowing = _take_subject(it, parts, carried)
            carried = (it.unit, narrowing)
        scope = _for_each_zone(it, parts, narrowing)
        if start.per and scope.node is start.node and parts is not statements[-1]:
            # A "for each" that opens a sentence is for all of it.
            scope = replace(scope, per=start.per)
    if carried and thread.expects_more:
        thread.list_subject = carried
    return scope


def _exact_counts(facts: Iterable[Any]) -> set[Amount]:
    return {fact.left for fact in facts if isinstance(fact, Compare) and fact.sign == "="}


def _pair(it: Statement, subject: Phrase | None) -> list[Unit] | None:
    """The two units of a subject that has two. The second is not the first again."""
    thread = it.thread
    if subject and subject.data == "the_pair":
        if len(troops := [unit for unit in thread.targets if not unit.adviser]) == 2:
            # If one is measured from a third, it could be that one and the third.
            others = [unit.origin for unit in troops]
            require(all(unit is None or unit.adviser or unit in troops for unit in others))
            return troops
        require(len(thread.targets) == 1)
        return [attacker(it.scope), defender(it.scope)]
    if not (subject and subject.data == "both_units"):
        return None
    first = thread.topic = unit_of(it.scope, subject.children[0])
    if first.to_pick:
        require(first.count == 1 and not it.scope.standing)
        replace(it.scope, until=None).pick(first)
    second = unit_of(it.scope, subject.children[1])
    require(first is not second)
    second.traits += [negated([{"is": first}])] if second.to_pick else []
    return [first, second]


def _for_both(it: Statement, parts: Parts, pair: list[Unit]) -> Scope:
    """No pronoun may follow."""
    require(not it.may)
    for unit in pair:
        it.thread.topic = unit
        _read(replace(it, subject=unit), parts, [])
    it.thread.topic = None
    return it.scope


def _for_each_zone(it: Statement, parts: Parts, narrowing: list[Phrase]) -> Scope:
    among = [lead.children[0] for lead in parts.leads if lead.data == "for_each_zone"]
    if not among:
        return _read(it, parts, narrowing)
    for zone in among[0].children:
        controlled = assuming(it.scope, Phrase("you_control", [Phrase("zones", [zone])]))
        _read(replace(it, scope=controlled), parts, narrowing)
    return it.scope


def _address(it: Statement, parts: Parts) -> None:
    if parts.subject and parts.subject.data == "its_owner":
        require((side := only([it.thread.topic]).side) and not it.thread.aside)
        it.scope = replace(it.scope, opponent=side == "enemy")
    elif parts.subject:
        it.scope = replace(it.scope, opponent=parts.subject.data == "opponent")


def _take_subject(it: Statement, parts: Parts, carried: tuple[Unit, list[Phrase]] | None) -> list[Phrase]:
    """Gives the tails that come with it, as "Melee" does in "this unit's Melee Attacks"."""
    thread, phrase, narrowing = it.thread, parts.subject, list[Phrase]()
    if phrase is None:
        it.implied = True
        topic = it.scope.sheet.owner if it.scope.standing else thread.topic
        it.subject, narrowing = carried or (topic, [])
        require(not _moves(parts) or carried or it.scope.node.branch == "choose")
        if parts.predicate.data in ALL_ONE_OFFS or (it.scope.standing and not _concerns_attacks(parts)):
            narrowing = []
    elif phrase.data == "pronoun":
        it.subject = pronoun_as_subject(
            it.scope, _harms(parts.predicate), it.instead or "also" in parts.adverbs
        )
        # A card that helps an enemy says so plainly.
        helps_an_enemy = it.unit.side == "enemy" and _harms(parts.predicate) is False
        require(not helps_an_enemy or it.scope.opponent or it.unit is it.scope.sheet.owner)
    elif phrase.data == "that_unit" and _harms(parts.predicate) is False and not _moves(parts):
        it.subject = that_unit_helped(it.scope)
        thread.targets += [it.unit] if it.unit.to_pick and not it.scope.standing else []
    elif phrase.data in SUBJECTS:
        narrowing = SUBJECTS.read(phrase, it)
    else:
        if phrase.data == "defender" and it.scope.until and it.scope.moment and not it.scope.moment.attacker:
            # Those of a unit's attacks, for a time.
            as_granted(it, only([thread.topic]))
        it.subject = unit_of(it.scope, phrase)
        thread.targets += [it.unit] if it.unit.to_pick and not it.scope.standing else []
    if it.subject and it.unit.exact:
        # Only where fewer targets are no advantage may "2" be read as "up to 2".
        require(_harms(parts.predicate) == (it.unit.side == "enemy"))
    if it.subject is None and narrowing:
        it.subject = Unit(count=0)
    thread.topic, thread.aside = thread.mention(it.unit), None
    return narrowing


def _moves(parts: Parts) -> bool:
    """An enemy may be made to, for its harm."""
    return parts.predicate.data in ("performs", "shifts")


def _concerns_attacks(parts: Parts) -> bool:
    """After "its Melee Attacks gain…", "and +1 to Morale" is the unit's own."""
    return _NOT_OF_AN_ATTACK.isdisjoint(parts.predicate.names())


def _harms(predicate: Phrase) -> bool | None:
    if predicate.data == "figure":
        return bool(predicate.children[0].startswith("-") != predicate.children[1].data.endswith("_wounds"))
    if predicate.data == "takes_test":
        return predicate.children[0].data == "panic_test" or None
    return True if predicate.data in _HARMFUL else False if predicate.data in _HELPFUL else None


def _read(it: Statement, parts: Parts, narrowing: list[Phrase]) -> Scope:
    """Its tails hold for itself alone."""
    tails, thread = [*narrowing, *parts.tails], it.thread
    before = it.scope
    require(parts.lasting or not parts.tail("against_such", "manner_only", "duration"))
    _take_tails(it, tails)
    require(not (it.scope.fleeting and it.scope.until))
    start = len(thread.written)
    of_a_failure = it.scope.when in ("panics", "fails-morale") and parts.predicate.data == "passes_this_test"
    if it.instead and parts.predicate.data not in _VARY_A_CHOICE and not of_a_failure:
        _ahead_of_another(it, parts.predicate)
    elif first := _to_go_before(it, parts):
        with it.scope.ahead_of(first, replacing=False) as scope:
            _state(ahead := replace(it, scope=scope), parts)
        it.scope = replace(it.scope, per=ahead.scope.per)
    else:
        _state(it, parts)
    require(it.scope.per is None)
    thread.said.append(
        Said(it.subject, parts.predicate.data, [node for node in thread.written[start:] if not node.picks])
    )
    after = before if tails and not thread.expects_more else it.scope
    return replace(after, per=before.per if parts.lasting else None)


def _state(it: Statement, parts: Parts) -> None:
    """In "for each…, 1 enemy…", each time may be another enemy."""
    if it.subject and it.unit.to_pick and it.unit.count == 1 and not parts.lasting:
        it.repeat()
    PREDICATES.read(parts.predicate, it)


def _to_go_before(it: Statement, parts: Parts) -> list[Node]:
    """The clauses that a statement must come before, since it says so or speaks of how things were."""
    thread, deed = it.thread, it.thread.last("perform")
    if deed and any(lead.data == "before_resolving" for lead in parts.leads):
        return [deed]
    counts_tokens = "tokens_removed" in parts.names and "tokens removed" not in thread.memory
    looks_back = counts_tokens or not parts.names.isdisjoint(("already", "attack_already_has"))
    return thread.said[-1].nodes if looks_back and thread.said and not it.scope.standing else []


def _take_tails(it: Statement, tails: list[Phrase]) -> None:
    for tail in tails:
        if tail.data == "duration":
            timed = duration(it.scope, *tail.children)
            require(it.scope.until in (None, timed.until))
            it.scope = timed
    if it.scope.until == "next_activation":
        _until_it_activates(it)
    ongoing = [tail for tail in tails if tail.data in ONGOING]
    done = _aimed_at_a_unit(it, ongoing)
    if ongoing and it.scope.until and not it.scope.standing:
        as_granted(it, it.unit)
    for tail in tails:
        if tail is not done:
            it.scope = _narrowed(it, tail)


def _until_it_activates(it: Statement) -> None:
    it.scope = replace(it.scope, until="game")
    as_granted(it, it.unit)
    it.scope.opened(Moment("activation", it.unit)).node.add(Node({"detach": True}))


def _aimed_at_a_unit(it: Statement, ongoing: list[Phrase]) -> Phrase | None:
    """What holds of all attacks on one unit is an ability of that unit. Gives the tail that names it."""
    for tail in ongoing:
        whom = tail.children[0]
        whom = whom.children[0] if whom.data in ("attacking", "charging") and not whom.children[1] else whom
        anyone = it.subject and it.subject.count == 0 and not (it.subject.traits or it.subject.origin)
        if anyone and whom and whom.data in REFERENCES:
            # "Enemies … when Attacking it" are not attacking themselves.
            earlier = [it.scope.sheet.owner] if it.scope.standing else it.thread.targets[-2:-1]
            unit = only(earlier) if earlier and whom.data == "pronoun" else REFERENCES.read(whom, it.scope)
            require(unit.side and it.unit.side != unit.side and not unit.to_pick)
            if not it.scope.standing:
                as_granted(it, unit)
            require(unit is it.scope.sheet.owner)
            charging = ["charge"] if tail.children[0].data == "charging" else []
            it.subject, it.scope = it.scope.sheet.assailant, it.scope.given("defending", *charging)
            return tail
    return None


def _narrowed(it: Statement, tail: Phrase) -> Scope:
    scope = it.scope
    written: tuple[Any, ...] = (tail.data, *tail.children)
    match written:
        case ("provided" | "so_long_as", condition):
            return assuming(scope, condition)
        case ("unless", condition):
            return scope.given(negated(facts_of(scope, condition)))
        case ("manner_only", manner):
            require(scope.standing or (scope.moment and scope.moment.attacker))
            return scope.given(manner.data)
        case ("defending_only", manner):
            require(scope.standing or (scope.moment and scope.moment.defender is it.unit))
            return scope.given(*(["defending"] if scope.standing else ()), manner.data)
        case ("against_such", victim):
            require(it.unit is (scope.moment.attacker if scope.moment else it.unit))
            return scope.given(*against(scope, victim))
        case ("for_this_attack" | "for_this_deed",):
            require(scope.until is None and (not scope.standing or scope.thread.attack is not None))
            return replace(scope, of_this_attack=tail.data == "for_this_attack")
        case ("before_acting",):
            require(scope.when == "activation" and scope.subject is it.unit)
        case ("repeatable",):
            require(scope.node.branch == "choose")
            scope.node.fields["again"] = True
        case _:
            require(tail.data in ("duration", "instead"))
    return scope


def _kind(predicate: str) -> str:
    return {"keyword_alone": "keyworded", "gains_tokens": "gains_token", "further": "figure"}.get(
        predicate, predicate
    )


def _ahead_of_another(it: Statement, predicate: Phrase) -> None:
    """With "instead", it takes the place of the last like thing that was said of the unit."""
    said = [said for said in it.thread.said if said.nodes]
    about_it = [one for one in said if one.unit is it.subject] or said[-1:] * (len(said) == 1)
    alike = [one for one in about_it if _kind(one.phrase) == _kind(predicate.data)] or about_it
    require(alike and not it.scope.standing)
    with it.scope.ahead_of(alike[-1].nodes, replacing=True) as scope:
        PREDICATES.read(predicate, replace(it, scope=scope))
