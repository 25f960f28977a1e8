"""How statements make a sentence: what each takes from its neighbours, and what its tails mean."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from arbitre.games.ice_and_fire.cards.meaning.attaching import ATTACHING
from arbitre.games.ice_and_fire.cards.meaning.boons import BOONS
from arbitre.games.ice_and_fire.cards.meaning.choices import CHOICES
from arbitre.games.ice_and_fire.cards.meaning.conditions import against, assuming, facts_of
from arbitre.games.ice_and_fire.cards.meaning.counters import COUNTERS
from arbitre.games.ice_and_fire.cards.meaning.deeds import DEEDS
from arbitre.games.ice_and_fire.cards.meaning.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.instructions import INSTRUCTIONS
from arbitre.games.ice_and_fire.cards.meaning.lasting import as_granted
from arbitre.games.ice_and_fire.cards.meaning.leads import duration, has_just_passed, lead_into
from arbitre.games.ice_and_fire.cards.meaning.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.profile_facts import FACTS
from arbitre.games.ice_and_fire.cards.meaning.references import (
    REFERENCES,
    attacker,
    defender,
    only,
    pronoun_as_subject,
)
from arbitre.games.ice_and_fire.cards.meaning.scene import Said, Scene
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.subjects import SUBJECTS
from arbitre.games.ice_and_fire.cards.meaning.terms import Phrases, Unit, fixed, negated, parts_of, require
from arbitre.games.ice_and_fire.cards.meaning.tokens import TOKEN_DEEDS, TOKEN_INSTRUCTIONS
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_DEEDS = DEEDS | TOKEN_DEEDS
PREDICATES = Phrases(
    BOONS | _DEEDS | COUNTERS | FACTS | CHOICES | INSTRUCTIONS | TOKEN_INSTRUCTIONS | ATTACHING
)
LASTING = frozenset((*BOONS, "count_as_controlling", "bar_expending", "bar_targeting", "no_cards"))

_ONGOING = ("manner_only", "defending_only", "against_such", "upon_unit", "so_long_as")
_CONDITIONAL = ("provided", "unless", "so_long_as")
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


@PREDICATES
def either_deed(it: Statement, *options: Phrase) -> None:
    described = it.subject if it.subject and it.unit.to_pick else None
    choice, scene = it.write(described, choices=fixed(1), **it.scene.chooser), it.thread.scene
    for option in options:
        PREDICATES.read(option, Statement(it.scene.inside(choice.add(Node(branch="choose"))), it.subject))
    require(it.thread.scene is scene)


@PREDICATES
def either_instruction(it: Statement, *options: Phrase) -> None:
    either_deed(it, *options)


@dataclass
class Parts:
    """A statement, or an instruction with the player that it is given to for a `subject`."""

    leads: list[Phrase]
    subject: Phrase | None
    adverbs: set[str]
    predicate: Phrase
    tails: list[Phrase]
    is_command: bool

    @classmethod
    def of(cls, statement: Phrase) -> "Parts":
        if statement.data == "purpose":
            parts = cls.of(statement.children[0])
            require(not (parts.leads or parts.subject))
            return replace(parts, leads=[Phrase("to_that_end")])
        leads, subject, adverbs, predicate, tails = statement.children
        lists = [list(it.children) if it else [] for it in (leads, adverbs, tails)]
        words = {it.data for it in lists[1]} | ({"may"} if statement.data == "caused" else set())
        return cls(lists[0], subject, words, predicate, lists[2], statement.data == "command")

    @property
    def lasting(self) -> bool:
        return self.predicate.data in LASTING

    @property
    def names(self) -> set[str]:
        phrases = filter(None, (*self.leads, self.subject, self.predicate, *self.tails))
        return {name for phrase in phrases for name in phrase.names()}

    def tail(self, *names: str) -> list[Phrase]:
        return [tail for tail in self.tails if tail.data in names]


def parts_in(sentence: Phrase) -> list[Parts]:
    """A tail also bears on earlier statements of the same subject, and a duration on all that last."""
    statements = [Parts.of(statement) for statement in sentence.children]
    for place in range(len(statements) - 1, 0, -1):
        later, earlier = statements[place], statements[place - 1]
        shared = not (later.subject or later.leads or later.is_command)
        # "On Melee Attacks" says which of one thing, and not when.
        conditions = later.tail(*_CONDITIONAL, "against_such")
        awaited = all("turns_out" in tail.names() for tail in later.tail(*_CONDITIONAL))
        require(shared or later.leads or awaited or later.is_command)
        varies = (
            later.predicate.data in ("so_much", "further")
            or "instead" in later.adverbs
            or later.tail("instead")
        )
        if shared and conditions and not varies and not earlier.tail(*_CONDITIONAL, *_ONGOING):
            require(earlier.lasting == later.lasting)
            earlier.tails += conditions
        if shared and earlier.predicate.data == later.predicate.data == "figure":
            # One "for each" after two figures may be for both.
            require(earlier.predicate.children[2] or not later.predicate.children[2])
        if earlier.lasting and not earlier.tail("duration", "for_this_attack"):
            earlier.tails += later.tail("duration", "for_this_attack")
    for earlier, later in pairwise(statements):
        shared = not (later.subject or later.leads or later.is_command)
        if shared and later.lasting and not later.tail("duration", "for_this_attack", "for_this_deed"):
            later.tails += earlier.tail("duration")
    return statements


def read_statements(scene: Scene, statements: list[Parts]) -> Scene:
    """Gives the scene in which the last of them ends."""
    thread = scene.thread
    carried, pair = thread.list_subject, None
    for parts in statements:
        it = Statement(
            scene,
            may="may" in parts.adverbs and parts.predicate.data not in _PERMISSIONS,
            instead="instead" in parts.adverbs or bool(parts.tail("instead")),
        )
        # A forced reroll would be of successes.
        require("must" not in parts.adverbs or parts.predicate.data != "rerolls")
        # "Must target" says whom an action is against.
        require("must" not in parts.adverbs or parts.subject or parts.predicate.data != "target")
        if has_just_passed(scene) and any(lead.data == "on_failure" for lead in parts.leads):
            # The two outcomes exclude each other already.
            it.instead = False
        assumed = thread.memory.get("assumed", ())
        lead_into(it, parts.leads)
        if "also" in parts.adverbs and it.scene.guard and not it.scene.standing:
            # It goes on from the last sentence, and so from what that said of a unit's fate.
            fates = [fact for fact in assumed if "destroyed" in parts_of(fact)]
            it.scene = replace(it.scene, guard=(*fates, *it.scene.guard))
        start = it.scene
        pair = _pair(it, parts.subject) if parts.subject or parts.is_command else pair
        if pair:
            scene, carried = _for_both(it, parts, pair), None
            continue
        if parts.is_command:
            _address(it, parts)
            carried, narrowing = None, []
        else:
            narrowing = _take_subject(it, parts, carried)
            carried = (it.unit, narrowing)
        scene = _for_each_zone(it, parts, narrowing)
        if start.per and scene.node is start.node and parts is not statements[-1]:
            # A "for each" that opens a sentence is for all of it.
            scene = replace(scene, per=start.per)
    if carried and thread.expects_more:
        thread.list_subject = carried
    return scene


def _pair(it: Statement, subject: Phrase | None) -> list[Unit] | None:
    """The two units of a subject that has two. The second is not the first again."""
    thread = it.thread
    if subject and subject.data == "the_pair":
        if len(troops := [unit for unit in thread.targets if not unit.adviser]) == 2:
            return troops
        require(len(thread.targets) == 1)
        return [attacker(it.scene), defender(it.scene)]
    if not (subject and subject.data == "both_units"):
        return None
    first = thread.topic = unit_of(it.scene, subject.children[0])
    if first.to_pick:
        require(first.count == 1 and not it.scene.standing)
        replace(it.scene, until=None).pick(first)
    second = unit_of(it.scene, subject.children[1])
    require(first is not second)
    second.traits += [negated([{"is": first}])] if second.to_pick else []
    return [first, second]


def _for_both(it: Statement, parts: Parts, pair: list[Unit]) -> Scene:
    """No pronoun may follow."""
    require(not it.may)
    for unit in pair:
        it.thread.topic = unit
        _read(replace(it, subject=unit), parts, [])
    it.thread.topic = None
    return it.scene


def _for_each_zone(it: Statement, parts: Parts, narrowing: list[Phrase]) -> Scene:
    among = [lead.children[0] for lead in parts.leads if lead.data == "for_each_zone"]
    if not among:
        return _read(it, parts, narrowing)
    for zone in among[0].children:
        controlled = assuming(it.scene, Phrase("you_control", [Phrase("zones", [zone])]))
        _read(replace(it, scene=controlled), parts, narrowing)
    return it.scene


def _address(it: Statement, parts: Parts) -> None:
    if parts.subject and parts.subject.data == "its_owner":
        require((side := only([it.thread.topic]).side) and not it.thread.aside)
        it.scene = replace(it.scene, opponent=side == "enemy")
    elif parts.subject:
        it.scene = replace(it.scene, opponent=parts.subject.data == "opponent")


def _take_subject(it: Statement, parts: Parts, carried: tuple[Unit, list[Phrase]] | None) -> list[Phrase]:
    """Gives the tails that come with it, as "Melee" does in "this unit's Melee Attacks"."""
    thread, phrase, narrowing = it.thread, parts.subject, list[Phrase]()
    if phrase is None:
        it.implied = True
        topic = it.scene.sheet.owner if it.scene.standing else thread.topic
        it.subject, narrowing = carried or (topic, [])
        require(
            parts.predicate.data not in ("performs", "shifts") or carried or it.scene.node.branch == "choose"
        )
        if parts.predicate.data in _DEEDS or (it.scene.standing and not _concerns_attacks(parts)):
            narrowing = []
    elif phrase.data == "pronoun":
        it.subject = pronoun_as_subject(
            it.scene, _harms(parts.predicate), it.instead or "also" in parts.adverbs
        )
        # A card that helps an enemy says so plainly.
        helps_an_enemy = it.unit.side == "enemy" and _harms(parts.predicate) is False
        require(not helps_an_enemy or it.scene.opponent or it.unit is it.scene.sheet.owner)
    elif phrase.data in SUBJECTS:
        narrowing = SUBJECTS.read(phrase, it)
    else:
        if phrase.data == "defender" and it.scene.until and it.scene.moment and not it.scene.moment.attacker:
            # Those of a unit's attacks, for a time.
            as_granted(it, only([thread.topic]))
        it.subject = unit_of(it.scene, phrase)
        thread.targets += [it.unit] if it.unit.to_pick and not it.scene.standing else []
    if it.subject and it.unit.exact:
        # Only where fewer targets are no advantage may "2" be read as "up to 2".
        require(_harms(parts.predicate) == (it.unit.side == "enemy"))
    if it.subject is None and narrowing:
        it.subject = Unit(count=0)
    thread.topic, thread.aside = thread.mention(it.unit), None
    return narrowing


def _concerns_attacks(parts: Parts) -> bool:
    """After "its Melee Attacks gain…", "and +1 to Morale" is the unit's own."""
    return _NOT_OF_AN_ATTACK.isdisjoint(parts.predicate.names())


def _harms(predicate: Phrase) -> bool | None:
    if predicate.data == "figure":
        return bool(predicate.children[0].startswith("-") != predicate.children[1].data.endswith("_wounds"))
    if predicate.data == "takes_test":
        return predicate.children[0].data == "panic_test" or None
    return True if predicate.data in _HARMFUL else False if predicate.data in _HELPFUL else None


def _read(it: Statement, parts: Parts, narrowing: list[Phrase]) -> Scene:
    """Its tails hold for itself alone."""
    tails, thread = [*narrowing, *parts.tails], it.thread
    before = it.scene
    require(parts.lasting or not parts.tail("against_such", "manner_only", "duration"))
    _take_tails(it, tails)
    require(not (it.scene.fleeting and it.scene.until))
    start = len(thread.written)
    of_a_failure = it.scene.when in ("panics", "fails-morale") and parts.predicate.data == "passes_this_test"
    if it.instead and parts.predicate.data not in _VARY_A_CHOICE and not of_a_failure:
        _ahead_of_another(it, parts.predicate)
    elif first := _to_go_before(it, parts):
        with it.scene.ahead_of(first, replacing=False) as scene:
            _state(ahead := replace(it, scene=scene), parts)
        it.scene = replace(it.scene, per=ahead.scene.per)
    else:
        _state(it, parts)
    require(it.scene.per is None)
    thread.said.append(
        Said(it.subject, parts.predicate.data, [node for node in thread.written[start:] if not node.picks])
    )
    after = before if tails and not thread.expects_more else it.scene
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
    return thread.said[-1].nodes if looks_back and thread.said and not it.scene.standing else []


def _take_tails(it: Statement, tails: list[Phrase]) -> None:
    for tail in tails:
        if tail.data == "duration":
            timed = duration(it.scene, *tail.children)
            require(it.scene.until in (None, timed.until))
            it.scene = timed
    if it.scene.until == "next_activation":
        _until_it_activates(it)
    ongoing = [tail for tail in tails if tail.data in _ONGOING]
    done = _aimed_at_a_unit(it, ongoing)
    if ongoing and it.scene.until and not it.scene.standing:
        as_granted(it, it.unit)
    for tail in tails:
        if tail is not done:
            it.scene = _narrowed(it, tail)


def _until_it_activates(it: Statement) -> None:
    it.scene = replace(it.scene, until="game")
    as_granted(it, it.unit)
    it.scene.opened(Moment("activation", it.unit)).node.add(Node({"detach": True}))


def _aimed_at_a_unit(it: Statement, ongoing: list[Phrase]) -> Phrase | None:
    """What holds of all attacks on one unit is an ability of that unit. Gives the tail that names it."""
    for tail in ongoing:
        whom = tail.children[0]
        whom = whom.children[0] if whom.data in ("attacking", "charging") and not whom.children[1] else whom
        anyone = it.subject and it.subject.count == 0 and not (it.subject.traits or it.subject.origin)
        if anyone and whom and whom.data in REFERENCES:
            # "Enemies … when Attacking it" are not attacking themselves.
            earlier = it.thread.targets[-2:-1] if whom.data == "pronoun" and not it.scene.standing else []
            unit = earlier[0] if earlier else REFERENCES.read(whom, it.scene)
            require(unit.side and it.unit.side != unit.side and not unit.to_pick)
            if not it.scene.standing:
                as_granted(it, unit)
            require(unit is it.scene.sheet.owner)
            charging = ["charge"] if tail.children[0].data == "charging" else []
            it.subject, it.scene = it.scene.sheet.assailant, it.scene.given("defending", *charging)
            return tail
    return None


def _narrowed(it: Statement, tail: Phrase) -> Scene:
    scene = it.scene
    written: tuple[Any, ...] = (tail.data, *tail.children)
    match written:
        case ("provided" | "so_long_as", condition):
            return assuming(scene, condition)
        case ("unless", condition):
            return scene.given(negated(facts_of(scene, condition)))
        case ("manner_only", manner):
            require(scene.standing or (scene.moment and scene.moment.attacker))
            return scene.given(manner.data)
        case ("defending_only", manner):
            require(scene.standing or (scene.moment and scene.moment.defender is it.unit))
            return scene.given(*(["defending"] if scene.standing else ()), manner.data)
        case ("against_such", victim):
            require(it.unit is (scene.moment.attacker if scene.moment else it.unit))
            return scene.given(*against(scene, victim))
        case ("for_this_attack" | "for_this_deed",):
            require(scene.until is None and (not scene.standing or scene.thread.attack is not None))
            return replace(scene, of_this_attack=tail.data == "for_this_attack")
        case ("before_acting",):
            require(scene.when == "activation" and scene.subject is it.unit)
        case ("repeatable",):
            require(scene.node.branch == "choose")
            scene.node.fields["again"] = True
        case _:
            require(tail.data in ("duration", "instead"))
    return scene


def _kind(predicate: str) -> str:
    return {"keyword_alone": "keyworded", "gains_tokens": "gains_token", "further": "figure"}.get(
        predicate, predicate
    )


def _ahead_of_another(it: Statement, predicate: Phrase) -> None:
    """With "instead", it takes the place of the last like thing that was said of the unit."""
    said = [said for said in it.thread.said if said.nodes]
    about_it = [one for one in said if one.unit is it.subject] or said[-1:] * (len(said) == 1)
    alike = [one for one in about_it if _kind(one.phrase) == _kind(predicate.data)] or about_it
    require(alike and not it.scene.standing)
    with it.scene.ahead_of(alike[-1].nodes, replacing=True) as scene:
        PREDICATES.read(predicate, replace(it, scene=scene))
