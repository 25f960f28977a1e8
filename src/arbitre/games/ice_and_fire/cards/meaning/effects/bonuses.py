"""What lasts: "gains +1 to Hit", "may re-roll any Attack Dice", "cannot become Weakened"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Amount,
    Compare,
    Phrases,
    fixed,
    negated,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import Use, before_it_fails, lasts
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import amount_of, capped, scaled, size_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import REFERENCES, attacker
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

BONUSES = Phrases()

_FIGURES = {
    # what it is for, and the last step of an attack at which it still comes in time
    **dict.fromkeys(("attacks", "ranks", "hit", "highest-dice", "lowest-dice"), (Use.ATTACKING, "attacked")),
    **dict.fromkeys(
        ("hits", "extra-hits", "critical", "critical-blow", "precision"), (Use.ATTACKING, "rolls-attack")
    ),
    **dict.fromkeys(("sundering", "only-sixes"), (Use.ATTACKING, "hits")),
    **dict.fromkeys(("vicious", "extra-wounds"), (Use.ATTACKING, "defends")),
    "save": (Use.DEFENDING, "hits"),
    **dict.fromkeys(("blocks", "resilience"), (Use.DEFENDING, "defends")),
    **dict.fromkeys(("morale-roll", "panic", "panic-wounds", "morale-wounds"), (Use.TESTING, "")),
    **dict.fromkeys(("charge", "all-hindering"), (Use.CHARGING, "")),
    **dict.fromkeys(("speed", "always-dangerous"), (Use.MOVING, "")),
    "victory": (Use.ANYTHING, ""),
}
_MEASURES = {
    "to_hit": "hit",
    "dice": "attacks",
    "to_saves": "save",
    "to_morale": "morale-roll",
    "to_panic": "panic",
    "to_panic_wounds": "panic-wounds",
    "to_speed": "speed",
    "to_charge": "charge",
}
_OF_THIS_TEST = {
    "to_this_roll": {"panic": "panic", "morale": "morale-roll"},
    "to_failure_wounds": {"panic": "panic-wounds", "morale": "morale-wounds"},
}
_OF_A_FIGURE = ("figure", "further", "blocks", "extra_hits", "extra_wounds")
_FROM_ALL_SOURCES = -9
ROLLS = {
    "attack": (Use.ATTACKING, "rolls-attack"),
    "defence": (Use.DEFENDING, "rolls-defence"),
    "panic": (Use.TESTING, ""),
    "morale": (Use.TESTING, ""),
    "charge": (Use.CHARGING, ""),
    "retreat": (Use.RETREATING, ""),
}
_FAILURES = {"rolls-attack": "misses", "rolls-defence": "unblocked", "rolls-morale": "short"}


def modifies(it: Statement, word: str, amount: Amount | int = 1) -> None:
    """What is counted for each unit found needs a clause to itself."""
    it.thread.memory["figure"] = word
    parts = [amount]
    if isinstance(amount, Amount) and amount.found and amount.terms:
        require(not amount.limit)
        parts = [Amount(amount.terms), replace(amount, terms=())]
    for part in parts:
        lasts(it, *_FIGURES[word], modify={word: part})


def _test_in_hand(it: Statement) -> str:
    """Whether "this test" is one of `panic` or of `morale`."""
    test = it.thread.last("test", on=it.unit)
    if test is None and it.scope.zone == "crown":
        return "panic"
    return str(test.fields["test"] if test else it.thread.recall("test"))


def _roll_in_hand(it: Statement) -> str:
    rolls = {"charge-rolled": "charge", "retreat-rolled": "retreat", "rolls-attack": "attack"}
    return rolls.get(it.scope.when or "") or _test_in_hand(it)


@BONUSES
def figure(it: Statement, size: str, measure: Phrase, per: Phrase | None, cap: Phrase | None) -> None:
    # Straight after a test is given, it is part of that phrase.
    follows_a_test = it.implied and it.thread.said and it.thread.said[-1].phrase == "takes_test"
    require(not (follows_a_test and measure.data == "to_failure_wounds"))
    if measure.data == "to_this_roll" and it.scope.when in ("declares-charge", "charge-rolled"):
        measure = measure if it.thread.last("test") else Phrase("to_charge")
    word = _MEASURES.get(measure.data) or _OF_THIS_TEST[measure.data][_test_in_hand(it)]
    it.scope, amount = scaled(it.scope, size_of(size), per)
    if word == "panic-wounds" and it.scope.failure:
        require(on_failure(it, capped(amount, cap)))
        return
    if word == "panic-wounds" and not it.scope.until:
        before_it_fails(it)
    modifies(it, word, capped(amount, cap))


@BONUSES
def further(it: Statement, size: str, per: Phrase | None) -> None:
    """It leaves out the figure that the statement before has named."""
    said = it.thread.said[-1:]
    require(said and said[0].unit is it.unit and said[0].phrase in _OF_A_FIGURE)
    it.scope, amount = scaled(it.scope, size_of(size), per)
    modifies(it, it.thread.recall("figure"), amount)


@BONUSES
def keyworded(it: Statement, keyword: Phrase, gloss: Phrase | None) -> None:
    if keyword.data == "either_keyword":
        choice = it.write(choices=fixed(1))
        for one in keyword.children:
            option = Statement(it.scope.inside(choice.add(Node(branch="choose"))), it.unit)
            keyworded(option, one, None)
    elif (
        gloss
        and gloss.children
        and (keyword.data, gloss.children[0]) not in (("sundering", "-1"), ("vicious", "-2"))
    ):
        # The card's own figure stands.
        require(keyword.data in ("sundering", "vicious"))
        word = "enemy-save" if keyword.data == "sundering" else "enemy-panic"
        lasts(it, *_FIGURES[keyword.data], modify={word: int(gloss.children[0])})
    else:
        modifies(it, keyword.data.replace("_", "-"))


@BONUSES
def keyword_alone(it: Statement, keyword: Phrase, gloss: Phrase | None) -> None:
    """After "loses", it goes on with what is lost."""
    require(not (it.implied and it.thread.said and it.thread.said[-1].phrase == "loses_keywords"))
    keyworded(it, keyword, gloss)


@BONUSES
def loses_all_keywords(it: Statement) -> None:
    loses_keywords(it, *map(Phrase, ("sundering", "vicious", "critical_blow", "precision")))


@BONUSES
def loses_keywords(it: Statement, *keywords: Phrase) -> None:
    for keyword in keywords:
        modifies(it, keyword.data.replace("_", "-"), _FROM_ALL_SOURCES)


@BONUSES
def critical(it: Statement) -> None:
    modifies(it, "critical")


@BONUSES
def borrows_morale(it: Statement, lender: Phrase) -> None:
    """With "may", only if that is better."""
    how, it.may = "at_most" if it.may else "set", False
    unit = REFERENCES.read(lender, it.scope)
    require(unit is not it.unit and not unit.to_pick)
    lasts(it, Use.TESTING, **{how: {"morale": number("morale", unit)}})


def _by_amount(it: Statement, word: str, amount: Phrase) -> None:
    it.scope, total = amount_of(it.scope, amount)
    modifies(it, word, total)


@BONUSES
def extra_hits(it: Statement, amount: Phrase) -> None:
    require(amount.children[0].data != "number")
    _by_amount(it, "extra-hits", amount)


@BONUSES
def extra_wounds(it: Statement, amount: Phrase) -> None:
    require(amount.children[0].data != "number")
    _by_amount(it, "extra-wounds", amount)


@BONUSES
def blocks(it: Statement, amount: Phrase) -> None:
    _by_amount(it, "blocks", amount)


@BONUSES
def hits_a_success(it: Statement, hits: str) -> None:
    modifies(it, "hits", int(hits) - 1)


@BONUSES
def ranks_for_dice(it: Statement, ranks: str) -> None:
    modifies(it, "ranks", int(ranks))


@BONUSES
def highest_dice(it: Statement) -> None:
    modifies(it, "highest-dice")


@BONUSES
def lowest_dice(it: Statement) -> None:
    modifies(it, "lowest-dice")


@BONUSES
def only_sixes(it: Statement) -> None:
    modifies(it, "only-sixes")


@BONUSES
def resilient(it: Statement) -> None:
    modifies(it, "resilience")


@BONUSES
def rerolls(it: Statement, *rolls: Phrase) -> None:
    of_a_test = all(roll.data in ("this_roll", "panic_roll", "morale_roll") for roll in rolls)
    if of_a_test and not it.scope.until and before_it_fails(it) and it.scope.moment:
        # Dice that a token has had rerolled stand, so only its own roll is in question.
        it.scope.moment.when = "rolls-morale"
    for roll in [word for phrase in rolls for word in phrase.data.split("_") if word not in ("and", "roll")]:
        word, moment = _roll_in_hand(it) if roll == "this" else roll, it.scope.moment
        if word == "defence" and moment and moment.when == "defends":
            moment.when = "rolls-defence"
        node = lasts(it, *ROLLS[word], reroll=[word])
        if moment and moment.when == f"rolls-{word}".replace("panic", "morale") and not it.scope.until:
            node.facts += [negated(["rerolled"]), Compare(number(_FAILURES[moment.when]), ">", fixed(0))]


@BONUSES
def hits_unrolled(it: Statement) -> None:
    lasts(it, Use.ATTACKING, waive=["attack-roll"])


@BONUSES
def no_saves(it: Statement) -> None:
    lasts(it, Use.DEFENDING, "hits", forbid=["save"])


@BONUSES
def no_panic_test(it: Statement) -> None:
    lasts(it, Use.ATTACKING, "defends", forbid=["enemy-panic"])


@BONUSES
def spared_the_test(it: Statement) -> None:
    require(it.scope.moment and it.unit is it.scope.moment.defender)
    no_panic_test(replace(it, subject=attacker(it.scope)))


@BONUSES
def no_bonuses(it: Statement, *advantages: Phrase) -> None:
    lasts(it, Use.ATTACKING, forbid=[f"{advantage.data}-bonus" for advantage in advantages])


@BONUSES
def most_panic_wounds(it: Statement, wounds: str) -> None:
    if not it.scope.until:
        before_it_fails(it)
    lasts(it, Use.TESTING, at_most={"most-panic-wounds": int(wounds)})


def on_failure(it: Statement, amount: Amount) -> bool:
    """Add wounds to those of a failed test, before it is taken. False where that is too late."""
    failure = it.scope.failure
    if not (failure and failure.unit is it.unit and failure.node is it.scope.node and not it.may):
        return False
    guard = [reason for reason in it.scope.guard if reason not in failure.before.guard]
    modifies(Statement(failure.before.given(*guard), it.unit), f"{failure.test}-wounds", amount)
    return True


@BONUSES
def morale_wounds(it: Statement, wounds: str, more: str) -> None:
    require(int(wounds) == int(more) and on_failure(it, fixed(int(wounds))))


@BONUSES
def no_panic_wounds(it: Statement) -> None:
    most_panic_wounds(it, "0")


@BONUSES
def never_routs(it: Statement) -> None:
    lasts(it, Use.TESTING, forbid=["rout"])


@BONUSES
def passes_tests(it: Statement, kind: Phrase) -> None:
    lasts(it, Use.TESTING, waive=[kind.data.removesuffix("_test")])


@BONUSES
def passes_this_test(it: Statement) -> None:
    before_it_fails(it)
    attacked = it.scope.moment and it.scope.moment.stage is not None
    lasts(it, Use.TESTING, waive=["panic" if attacked else _test_in_hand(it)])


@BONUSES
def morale_becomes(it: Statement, score: str) -> None:
    lasts(it, Use.TESTING, set={"morale": int(score.rstrip("+"))})


@BONUSES
def defence_becomes(it: Statement, score: str) -> None:
    lasts(it, Use.DEFENDING, "hits", set={"defence": int(score.rstrip("+"))})


@BONUSES
def speed_becomes(it: Statement, inches: str) -> None:
    lasts(it, Use.MOVING, set={"speed": int(inches)})


@BONUSES
def rolls_sixes(it: Statement, roll: Phrase) -> None:
    word = roll.data.removesuffix("_roll")
    lasts(it, *ROLLS[word], waive=[f"{word}-dice"])


@BONUSES
def disorderly_on(it: Statement, rolls: Phrase) -> None:
    lasts(it, Use.CHARGING, at_least={"disorder": int(rolls.children[0])})


@BONUSES
def always_disorderly(it: Statement) -> None:
    lasts(it, Use.CHARGING, at_least={"disorder": 6})


@BONUSES
def never_disorderly(it: Statement) -> None:
    lasts(it, Use.CHARGING, at_most={"disorder": 0})


def _permits(it: Statement, use: Use, *rules: str) -> None:
    lasts(it, use, waive=list(rules))


@BONUSES
def pivots_first(it: Statement) -> None:
    _permits(it, Use.MOVING, "straight-march")


@BONUSES
def ignores_ground(it: Statement, *keywords: Phrase) -> None:
    uses = {"hindering": Use.CHARGING, "fortified": Use.CHARGING, "cover": Use.ATTACKING}
    for keyword in keywords:
        _permits(it, uses.get(keyword.data, Use.MOVING), keyword.data)


@BONUSES
def all_hindering(it: Statement) -> None:
    modifies(it, "all-hindering")


@BONUSES
def always_dangerous(it: Statement) -> None:
    modifies(it, "always-dangerous")


@BONUSES
def ignores_screens(it: Statement) -> None:
    _permits(it, Use.ATTACKING, "screens")


@BONUSES
def all_round_sight(it: Statement) -> None:
    _permits(it, Use.ATTACKING, "front-arc")


@BONUSES
def unlimited_range(it: Statement) -> None:
    _permits(it, Use.ATTACKING, "range", "sight")


@BONUSES
def blind_shot(it: Statement, penalty: str) -> None:
    """Nobody would take the penalty for a target that is in range and in sight."""
    require(it.scope.standing)
    unlimited_range(it)
    modifies(replace(it, scope=it.scope.given(negated(["clear-shot"]))), "hit", int(penalty))


@BONUSES
def loses_abilities(it: Statement) -> None:
    lasts(it, Use.ANYTHING, suppress=["abilities"])


@BONUSES
def worthless(it: Statement) -> None:
    modifies(it, "victory", -1)


@BONUSES
def worth_more(it: Statement, points: str) -> None:
    modifies(it, "victory", int(points))


@BONUSES
def never_deploys(it: Statement) -> None:
    require(it.scope.standing)
    lasts(it, Use.ANYTHING, forbid=["deployment"])


@BONUSES
def never_activates_alone(it: Statement) -> None:
    require(it.scope.standing)
    lasts(it, Use.ANYTHING, forbid=["own-activation"])
