"""What happens to a unit once: "becomes Panicked", "suffers 2 Wounds", "performs 1 Retreat Action"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.cards.meaning.context.interference import may_have_changed
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate, Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    AGAINST_A_UNIT,
    THAT,
    Amount,
    Compare,
    Phrases,
    Unit,
    Unread,
    fixed,
    number,
    opposite,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.bonuses import BONUSES, modifies, on_failure
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import Use, before_it_fails, stands
from arbitre.games.ice_and_fire.cards.meaning.effects.tokens import gains_tokens
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import (
    amount_of,
    capped,
    is_extra,
    scaled,
    size_of,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import REFERENCES, attacker, only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

ONE_OFFS = Phrases()

_VERBS_OF = {
    "hits": ("suffers_hits", "blocks", "extra_hits"),
    "wounds": ("suffers_wounds", "restores", "extra_wounds"),
    "condition_tokens": ("gains_token", "gains_tokens"),
}


@ONE_OFFS
def suffers_wounds(it: Statement, amount: Phrase) -> None:
    it.scope, wounds = amount_of(it.scope, amount)
    if not is_extra(amount):
        it.write(it.unit, wounds=wounds)
    elif not on_failure(it, wounds):
        moment = it.scope.moment
        under_attack = moment and moment.stage is not None and it.unit is moment.defender
        if under_attack and it.scope.of_this_attack and not it.thread.last("wounds", "hits", "test"):
            modifies(replace(it, subject=attacker(it.scope)), "extra-wounds", wounds)
        elif str(amount.children[0].children[0]).startswith("-"):
            require(before_it_fails(it))
            modifies(it, f"{it.thread.recall('test')}-wounds", wounds)
        else:
            _suffers_more(it, wounds)


def _suffers_more(it: Statement, wounds: Amount) -> None:
    """More than the text has just dealt, or than a failed panic test has."""
    scope, root = it.scope, it.scope.node
    if earlier := it.thread.last("wounds", on=it.unit):
        _adds_to(it, earlier, "wounds", wounds)
        return
    require(it.unit is scope.subject and (scope.when == "panics" or it.thread.memory.get("test") == "panic"))
    always = root.trigger and not (root.fields or it.may or any(isinstance(one, Gate) for one in scope.guard))
    if always and it.unit is scope.sheet.owner:
        stands(scope.as_standing(root), it.unit, Use.TESTING, {"modify": {"panic-wounds": wounds}})
    else:
        it.write(it.unit, more_panic_wounds=wounds)


@ONE_OFFS
def suffers_up_to(it: Statement, most: str) -> None:
    least = int(it.may)
    node = it.write(it.unit, wounds=number(THAT))
    node.cases = tuple(range(least, int(most) + 1))
    it.thread.memory["that many"] = it.unit
    it.go_on_in(node)


@ONE_OFFS
def suffers_hits(it: Statement, amount: Phrase) -> None:
    it.scope, hits = amount_of(it.scope, amount)
    if not is_extra(amount):
        it.write(it.unit, hits=hits)
    elif (earlier := it.thread.last("hits", on=it.unit)) and not (it.may or earlier.variants):
        # They are all saved against together.
        it.scope.vary(earlier, hits=earlier.fields["hits"] + hits)
    else:
        raise Unread


@ONE_OFFS
def so_much(it: Statement, size: str, harm: Phrase) -> None:
    """In "…, +2 Hits if you Control [CROWN]", the verb is that of the statement before."""
    said = it.thread.said[-1:]
    require(it.implied and it.scope.guard and said and said[0].phrase in _VERBS_OF[harm.data])
    amount = Phrase("amount", [Phrase("signed" if size[0] in "+-" else "number", [size]), None, None, None])
    require(is_extra(amount) or it.instead)
    if harm.data == "condition_tokens":
        gains_tokens(it, amount)
        return
    (ONE_OFFS if said[0].phrase in ONE_OFFS else BONUSES).read(Phrase(said[0].phrase, [amount]), it)


@ONE_OFFS
def restores(it: Statement, amount: Phrase) -> None:
    with_the_zone = it.scope.when == "targeted" and it.scope.zone == "wealth" and it.unit is it.scope.subject
    if is_extra(amount) and not with_the_zone:
        _restores_more(it, amount)
    else:
        it.scope, wounds = amount_of(it.scope, amount)
        heals(it, wounds)


def _restores_more(it: Statement, amount: Phrase) -> None:
    earlier, (size, per, bonus, cap) = it.thread.last("heal"), amount.children
    if earlier is None or not (it.implied or earlier.target is it.unit):
        raise Unread
    it.scope, wounds = amount_of(it.scope, Phrase("amount", [size, per, bonus, cap if per else None]))
    if cap and not per:
        # It only says what the two come to at most.
        require(int(cap.children[0]) == (earlier.fields["heal"].limit or 0) + (wounds.constant or 0))
    if among := it.thread.memory.get("spread"):
        spread(it, wounds, among)
    else:
        _adds_to(it, earlier, "heal", wounds)


def _adds_to(it: Statement, earlier: Node, effect: str, wounds: Amount) -> None:
    """It is counted before the wounds that it adds to, if those could bear on it."""
    facts = [fact for fact in it.scope.guard if not isinstance(fact, Gate)]
    if wounds.constant is not None and not may_have_changed(facts, [earlier]):
        it.write(earlier.target, **{effect: wounds})
    else:
        require(not it.may)
        it.scope.vary(earlier, **{effect: earlier.fields[effect] + wounds})


def spread(it: Statement, wounds: Amount, among: Unit) -> None:
    """Wounds are restored across several units one at a time."""
    option = it.write(choices=wounds).add(Node({"again": True}, branch="choose"))
    one = replace(among, count=1, to_pick=True, traits=[*among.traits, "wounded"])
    it.scope.inside(option).write(one, heal=fixed(1))
    it.thread.memory["spread"] = among


def heals(it: Statement, wounds: Amount) -> None:
    it.write(it.unit, heal=wounds)


@ONE_OFFS
def takes_test(it: Statement, kind: Phrase, handicap: Phrase | None) -> None:
    test = kind.data.removesuffix("_test")
    if handicap is None:
        it.write(it.unit, test=test)
        return
    to_roll, to_wounds, per, cap = handicap.children
    it.scope, count = scaled(it.scope, 1, per)
    sizes = {"panic" if test == "panic" else "morale-roll": to_roll, f"{test}-wounds": to_wounds}
    changes = {word: capped(count.times(size_of(size)), cap) for word, size in sizes.items() if size}
    it.write(it.unit, modify=changes, until="test", test=test)


def _verbs(granted: Phrase) -> list[str]:
    if granted.data == "any_action":
        return list(ACTIONS)
    return [action.children[0].data if any(action.children) else action.data for action in granted.children]


@ONE_OFFS
def performs(it: Statement, inches: Phrase | None, granted: Phrase, *details: Phrase | None) -> None:
    verbs, (victim, dice, named_last) = _verbs(granted), details
    require(not (victim and named_last) and (dice or not named_last))
    victim = victim or named_last
    if _is_an_opening_move(it, verbs) and not inches:
        scope = Scope(it.thread, it.scope.sheet)
        stands(scope, it.unit, Use.MOVING, {"modify": {f"opening-{verb}": 1 for verb in verbs}})
        return
    require(not inches or verbs == ["manoeuvre"])
    _acts(it, verbs, inches, victim)
    if dice:
        BONUSES.read(dice, it)


def _is_an_opening_move(it: Statement, verbs: list[str]) -> bool:
    """Cavalry has such a move by the rules, and its card only repeats that."""
    node, moment = it.scope.node, it.scope.moment
    plain = node.trigger and not (node.fields or node.facts or it.scope.guard or it.scope.card.is_order)
    own = moment and moment.when == "activation" and moment.subject is it.unit is it.scope.sheet.owner
    return bool(it.may and plain and own and set(verbs) <= {"manoeuvre", "retreat"})


def _acts(
    it: Statement, verbs: list[str], inches: Phrase | None = None, victim: Phrase | None = None
) -> None:
    """A granted action may be declined anyway, so "may" needs no question of its own."""
    unit, must = it.unit, not it.may and not AGAINST_A_UNIT.isdisjoint(verbs)
    # The unit's own player would give the orders.
    require(not unit.adviser and not (it.may and it.scope.chooser and unit.side == "friend"))
    if it.may and it.instead and (usual := it.thread.last("perform", on=unit)):
        verbs, must = [*usual.fields["perform"], *verbs], usual.fields["must"]
        require(not (inches or victim or usual.fields["inches"] or usual.fields["against"]))
    require(not unit.must_strike or (victim and AGAINST_A_UNIT.issuperset(verbs)))
    it.thread.memory["may decline"], root = it.may, it.scope.node.root
    if it.may and root and "uses" in root.fields:
        # Declining it must not use it up.
        root.fields["optional"] = True
    it.may = unit.must_strike = False
    if root and root.trigger and root.trigger.when == "game-begins":
        # No unit acts before the first round, which follows at once.
        root.trigger.when = "round-begins"
        root.facts.append(Compare(number("round"), "=", fixed(1)))
    against = [_victim(it, victim)] if victim else []
    # All that the text goes on to say of the action will need it to be possible too.
    able = it.write(unit, able=verbs, against=against)
    reach = inches and int(inches.children[0])
    it.scope.inside(able).write(unit, perform=verbs, must=must, against=against, inches=reach)


def _victim(it: Statement, victim: Phrase) -> Unit | str:
    if victim.data == "nearest":
        return "nearest"
    unit: Unit = REFERENCES.read(victim, it.scope)
    if victim.data == "pronoun" and unit is it.unit:
        # No unit attacks itself.
        unit = only(one for one in it.thread.mentions if one.side == opposite(unit.side) and not one.adviser)
    require(unit is not it.unit and not unit.to_pick)
    return unit


@ONE_OFFS
def shifts(it: Statement, inches: Phrase) -> None:
    _acts(it, ["shift"], inches)


@ONE_OFFS
def readies(it: Statement) -> None:
    it.write(it.unit, ready=True)


@ONE_OFFS
def pivots(it: Statement) -> None:
    _acts(it, ["pivot"])


def must_target(it: Statement, whom: Phrase, named: set[str]) -> None:
    """The action just granted, if it is one of those `named`, must be against a unit."""
    deed = it.thread.last("perform", on=it.unit)
    require(deed and not deed.fields["against"])
    if deed:
        aimed = {
            "charge" if verb == "charge" else "attack"
            for verb in AGAINST_A_UNIT & set(deed.fields["perform"])
        }
        require(aimed and aimed <= named)
        deed.fields["against"].append(_victim(it, whom))


@ONE_OFFS
def is_aimed(it: Statement, whom: Phrase) -> None:
    require(not (it.scope.guard or it.may))
    must_target(it, whom, {"attack", "charge"})


@ONE_OFFS
def perishes(it: Statement) -> None:
    require(not it.implied)
    it.write(it.unit, destroy=True)


@ONE_OFFS
def survives(it: Statement, wounds: str) -> None:
    moment = it.scope.moment
    require(moment and moment.when in ("falls", "destroyed") and it.unit is moment.subject)
    if moment:
        moment.when = "falls"
    it.write(it.unit, survive=True)
    if wounds != "1":
        it.write(it.unit, heal=fixed(size_of(wounds)) + fixed(-1))


@ONE_OFFS
def replaces_action(it: Statement) -> None:
    """Its own action has no name until it is declared, so the card waits for that."""
    moment = it.scope.moment
    require(moment and moment.subject is it.unit and moment.when in ("acts", "activation"))
    if it.scope.when == "activation":
        it.scope = it.scope.upon(Moment("acts", it.unit), "turn", ["own-action"])
    it.go_on_in(it.write(instead=True))
    it.thread.expects_more = True


@ONE_OFFS
def forgoes_action(it: Statement) -> None:
    moment = it.scope.moment
    require(moment and moment.when == "acts" and moment.subject is it.unit)
    it.write(instead=True)


@ONE_OFFS
def activates_next(it: Statement, leader: Phrase) -> None:
    first = only([it.scope.subject])
    require(it.scope.when == "activation" and first is not it.unit)
    require(leader.data == "pronoun" or unit_of(it.scope, leader) is first)
    it.scope = it.scope.upon(Moment("activation-ends", first), "turn")
    it.write(it.unit, activates=True)


@ONE_OFFS
def renews_order(it: Statement) -> None:
    """It only says what removing an order's token does."""
    require(it.thread.last("refresh", on=it.unit) and not it.scope.guard)
