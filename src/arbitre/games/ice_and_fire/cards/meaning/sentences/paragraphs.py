"""How sentences make a rule: where each goes on from the last, and how lists open and close."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise

from arbitre.games.ice_and_fire.cards.interface import CardText, ListRule
from arbitre.games.ice_and_fire.cards.meaning.context.card_state import Card, sheet_of
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Listing, Scope, Thread
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import AGAINST_A_UNIT, Pointless, require
from arbitre.games.ice_and_fire.cards.meaning.sentences.openings import lead_into
from arbitre.games.ice_and_fire.cards.meaning.sentences.parts import Parts, parts_in
from arbitre.games.ice_and_fire.cards.meaning.sentences.sentences import read_statements
from arbitre.games.ice_and_fire.cards.meaning.triggers.timings import limit_uses
from arbitre.games.ice_and_fire.cards.meaning.triggers.triggers import TRIGGERS
from arbitre.games.ice_and_fire.cards.names import Glossaries
from arbitre.games.ice_and_fire.cards.syntax.layout import Sentence
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_OPEN_A_RULE = frozenset((
    *TRIGGERS, "either_trigger", "now_and_at", "while_attached", "while_influencing", "on_influencing",
    "as_it_influences",
))  # fmt: skip
_OF_AN_ATTACK = frozenset((
    "attacker", "defender", "attack_did", "wounded_defender", "defence_ones", "panicking_enemies", "misses",
    "attack_ones", "hits_rolled", "ranks_destroyed", "wounds_just_suffered",
))  # fmt: skip
_BY_TIERS = ("gains_by_tier", "gains_by_threshold")
_FIRST_HAND = 3
_IF_IN_A_PERIOD = re.compile(r"(?i)\bif [^,:]* this (?:turn|round|game)\b")
"""That period is part of the condition, and not how long an effect lasts."""


@dataclass(frozen=True)
class Line:
    """A sentence with one of its parses, or with the rules on building an army that it states."""

    sentence: Sentence
    phrase: Phrase | None = None
    rules: tuple[ListRule, ...] = ()

    @property
    def is_heading(self) -> bool:
        return self.phrase is not None and self.phrase.data == "heading"

    @property
    def is_aside(self) -> bool:
        """Whether it is right for it to do nothing by itself."""
        phrase = self.phrase
        return phrase is not None and (phrase.data == "aside" or "influence" in phrase.names())


@dataclass(frozen=True)
class Parsed:
    """The first `lines` of a paragraph, and a `reminder` of the rest or, if it is `only_recalled`, of all."""

    lines: tuple[Line, ...]
    reminder: str = ""
    only_recalled: bool = False
    unfinished: bool = False


def outline_of(text: CardText, names: Glossaries, paragraphs: Sequence[Parsed]) -> Card:
    card = Card(text, names)
    for parsed in paragraphs:
        _read_on(Thread.begun(card), parsed.lines, parsed)
        card.paragraphs += 1
    return card


def _read_on(thread: Thread, lines: tuple[Line, ...], parsed: Parsed) -> None:
    """A sentence with two triggers, or two kinds of bearer, is read once for each, with all that follows."""
    if not lines:
        _end(thread, parsed)
        return
    versions: list[tuple[int, ...]] = [()]
    saved = thread.saved()
    while versions:
        thread.restore(saved, versions.pop(0), versions)
        _read_line(thread, lines[0])
        _read_on(thread, lines[1:], parsed)


def _end(thread: Thread, parsed: Parsed) -> None:
    require(parsed.unfinished or parsed.only_recalled or not thread.expects_more)
    if not parsed.reminder:
        return
    scope = thread.scope
    if parsed.only_recalled and scope.node.trigger and " may " in parsed.reminder and not scope.reversed:
        scope.node.fields["optional"] = True
    if thread.written and parsed.reminder.lower().startswith(("if you do", "if it does")):
        scope = scope.inside(thread.written[-1])
    attached = thread.home is not thread.card.sheet and scope.sheet is not thread.home
    for node in (scope.node, thread.home) if attached else (scope.node,):
        node.add(Node({"remind": parsed.reminder}))


def _read_line(thread: Thread, line: Line) -> None:
    sentence, phrase = line.sentence, line.phrase
    if phrase is None:
        thread.card.facts.requirements += line.rules
    elif phrase.data == "aside":
        _check_remark(thread, phrase.children[0])
    else:
        _follow_lists(thread, sentence)
        try:
            _read_sentence(thread, sentence, phrase)
        except Pointless:
            _drop_option(thread)


def _check_remark(thread: Thread, remark: Phrase) -> None:
    if remark.data == "opening_hand":
        require({int(size) for size in remark.children} == {_FIRST_HAND + thread.card.hand})
    elif remark.data == "rationed":
        roots = [node for node in thread.card.sheet.children if node.trigger]
        require(len(roots) == 1)
        limit_uses(Scope(thread, roots[0]), *remark.children)
    elif remark.data == "free_of_charge":
        require(thread.last("perform"))
    elif remark.data == "shuffle":
        require(thread.last("take"))


def _follow_lists(thread: Thread, sentence: Sentence) -> None:
    """Each bullet starts afresh from what announced its list. The first line with none ends the list."""
    awaited = "choice" in thread.memory and not thread.memory["choice"].children
    if sentence.bullet and (thread.announces_a_list or awaited) and not thread.listing:
        thread.listing = Listing(
            thread.scope, thread.outer, thread.topic, list(thread.targets), len(thread.written)
        )
    if (listing := thread.listing) is None:
        return
    choice = thread.memory.get("choice")
    if sentence.bullet:
        thread.scope, thread.topic, thread.targets = listing.scope, listing.topic, list(listing.targets)
        del thread.written[listing.written :]
        if choice:
            thread.scope = Scope(thread, choice.add(Node(branch="choose")), until=listing.scope.until)
    elif sentence.starts_line and not thread.announces_a_list:
        thread.scope, thread.topic, thread.listing, thread.list_subject = (
            listing.outer,
            listing.topic,
            None,
            None,
        )
        del thread.written[listing.written :]
        thread.memory.pop("choice", None)


def _drop_option(thread: Thread) -> None:
    """Of a choice made "when this unit attacks or is attacked", each option serves in only one case."""
    option = thread.scope.node
    require(option.branch == "choose" and option.sheet.read_twice)
    option.children.clear()


def _read_sentence(thread: Thread, sentence: Sentence, phrase: Phrase) -> None:
    statements = [] if phrase.data == "heading" else parts_in(phrase)
    leads = statements[0].leads if statements else phrase.children[0].children
    if _IF_IN_A_PERIOD.search(sentence.text):
        for phrases in (leads, *(part for it in statements for part in (it.leads, it.tails))):
            require(("provided", "duration") not in pairwise(it.data for it in phrases))
    if _starts_afresh(thread, leads, statements):
        require(not (thread.listing and "choice" in thread.memory))
        thread.start_afresh()
    scope = _going_on(thread, sentence, [lead.data for lead in leads])
    thread.aside, thread.at_its_heading = (
        None,
        sentence.trigger or not (thread.said or thread.card.paragraphs),
    )
    thread.heading, thread.expects_more = sentence.text.endswith(":"), False
    if statements:
        with _in_a_granted_attack(scope, statements) as within:
            scope = read_statements(within, statements)
    else:
        lead_into(it := Statement(scope), leads)
        scope, thread.expects_more = it.scope, True
    thread.announces_a_list, thread.doubt = thread.heading, None
    if thread.heading:
        thread.outer, thread.elsewhere = thread.scope, None
        settled = scope.guard and not scope.standing and "choice" not in thread.memory
        thread.scope = replace(scope.inside(scope.write()) if settled else scope, opponent=False)
    elif (scope.node, scope.guard) != (thread.scope.node, thread.scope.guard):
        thread.elsewhere = scope


def _going_on(thread: Thread, sentence: Sentence, leads: list[str]) -> Scope:
    """A sentence with no lead stays at the time of the last. If that had a condition, it is in doubt."""
    if sentence.starts_line and not thread.announces_a_list and leads[:1] == ["provided"]:
        outcomes = [it for it in thread.scope.node.lineage if it.branch in ("later", "passed", "failed")]
        if outcomes and not thread.listing:
            thread.scope = Scope(thread, outcomes[-1].lineage[-2])
    if (set(leads) - {"afterwards", "besides"}) or (sentence.starts_line and not leads) or sentence.bullet:
        thread.elsewhere = None
    elsewhere = thread.elsewhere
    if elsewhere and elsewhere.node.root is not thread.scope.node.root and not elsewhere.standing:
        return replace(elsewhere, until=None, per=None, opponent=False)
    thread.doubt = thread.scope.node if elsewhere else None
    return thread.scope


@contextmanager
def _in_a_granted_attack(scope: Scope, statements: list[Parts]) -> Iterator[Scope]:
    """What is said of an attack that the text has granted is an ability of its unit, for that action."""
    thread, names = scope.thread, {name for parts in statements for name in parts.names}
    deed = thread.last("perform")
    another = (
        scope.moment and scope.moment.attacker and names.isdisjoint(("after_the_attack", "for_the_attack"))
    )
    if deed is None or deed.target is None or another or names.isdisjoint(_OF_AN_ATTACK):
        yield scope
        return
    require(not AGAINST_A_UNIT.isdisjoint(deed.fields["perform"]) and deed.target.side)
    sheet = sheet_of(deed.target, branch="grant")
    scope.ahead_of_its_deed(deed.target, until="action").add(sheet)
    written, attack, thread.written, thread.attack = thread.written, thread.attack, [], []
    yield Scope(thread, sheet)
    thread.written, thread.attack = written, attack


def _starts_afresh(thread: Thread, leads: list[Phrase], statements: list[Parts]) -> bool:
    """Whether a sentence is a rule of its own, and no sequel to the trigger before it."""
    scope, names = thread.scope, [lead.data for lead in leads]
    if scope.standing:
        return False
    if not _OPEN_A_RULE.isdisjoint(names) or "also_attached" in (leads[0].names() if leads else ()):
        return not _is_for_a_time(thread, leads)
    attached = thread.home is not thread.card.sheet
    if thread.announces_a_list or not (attached or not thread.card.is_order):
        return False
    if names[:1] == ["so_long_as"] and leads[0].children[0].data not in ("attacking", "charging"):
        return thread.home.owner is not None
    standing = all(it.lasting or it.predicate.data in _BY_TIERS for it in statements)
    timeless = not any(
        it.tail("duration", "for_this_attack", "for_this_deed", "instead") for it in statements
    )
    idle = (
        scope.moment
        and scope.moment.attacker is None
        and scope.when not in ("acts", "tests", "tests-morale", "rolls-morale")
    )
    plain = set(names) <= {"provided"} and not thread.last("perform", "test")
    return bool(attached and statements and standing and timeless and idle and plain)


def _is_for_a_time(thread: Thread, leads: list[Phrase]) -> bool:
    """As in "Until the end of the Round, each time…", or "Each time that enemy attacks this Turn"."""
    first, *rest = leads
    if first.data == "duration":
        return True
    picked = first.data in TRIGGERS and not {"that_unit", "that_enemy", "pronoun"}.isdisjoint(first.names())
    return bool(picked and rest and rest[0].data == "duration" and thread.home is thread.card.sheet)
