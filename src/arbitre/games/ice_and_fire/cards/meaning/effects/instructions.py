"""What a player is told to do to units, zones and cards."""

from itertools import combinations

from arbitre.games.ice_and_fire.abilities import TOKENS, ZONES
from arbitre.games.ice_and_fire.cards.meaning.conditions.zones import zone_names
from arbitre.games.ice_and_fire.cards.meaning.context.card_state import COMMANDERS_CARD
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Amount,
    Phrases,
    Unit,
    Yours,
    all_of,
    any_of,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.bans import no_targeting
from arbitre.games.ice_and_fire.cards.meaning.effects.bonuses import rolls_sixes
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import on_a_die, targeted
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import Use, lasts, stands
from arbitre.games.ice_and_fire.cards.meaning.effects.one_off_effects import (
    heals,
    must_target,
    readies,
    spread,
    suffers_hits,
    suffers_up_to,
    suffers_wounds,
)
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import amount_of, bonus_of, capped, for_each
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import MOST_TARGETS, inches_of, unit_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import only, referent
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase
from arbitre.games.ice_and_fire.rules.targeting import SOURCES

INSTRUCTIONS = Phrases()

_PILES = {"deck": ["deck"], "discards": ["discards"], "both_piles": ["deck", "discards"]}
_SPENT_WHEN = {"weakened": Use.ATTACKING, "vulnerable": Use.DEFENDING, "panicked": Use.TESTING}


def _yours(it: Statement) -> None:
    """The rule language gives cards and zones only to the side that bears the ability."""
    require(not it.scope.chooser)


def _for_each(it: Statement, per: Phrase | None) -> None:
    it.scope = for_each(it.scope, per.children[0]) if per else it.scope
    it.repeat()


# Units


@INSTRUCTIONS
def restore_to(it: Statement, amount: Phrase, unit: Phrase, bonus: Phrase | None, cap: Phrase | None) -> None:
    targeted(it, unit)
    it.scope, wounds = amount_of(it.scope, amount)
    heals(it, capped(wounds + (bonus_of(it.scope, bonus) if bonus else Amount()), cap))


@INSTRUCTIONS
def restore_across(it: Statement, amount: Phrase, among: Phrase | None = None) -> None:
    units = unit_of(it.scope, among) if among else it.thread.recall("those")
    require(units.count in (0, MOST_TARGETS))
    it.scope, wounds = amount_of(it.scope, amount)
    spread(it, wounds, units)


@INSTRUCTIONS
def ready_unit(it: Statement, unit: Phrase) -> None:
    targeted(it, unit)
    readies(it)


@INSTRUCTIONS
def lift_order_token(it: Statement, whom: Phrase) -> None:
    """On a combat unit that is not the card's bearer, the token marks an order as used."""
    unit = referent(it.scope, whom)
    require(unit is not it.scope.sheet.owner and not unit.adviser and unit.side == "friend")
    it.write(unit, refresh=True)


@INSTRUCTIONS
def destroy_own_attachment(it: Statement, sort: Phrase | None) -> None:
    _yours(it)
    require(sort is None or sort.data in ("infantry", "cavalry"))
    host = Unit("friend", traits=["attached", *([sort.data] if sort else ())], to_pick=True)
    it.go_on_in(it.write(host, destroy_attachment=True))


@INSTRUCTIONS
def deal_wounds(it: Statement, unit: Phrase, amount: Phrase) -> None:
    targeted(it, unit)
    suffers_wounds(it, amount)


@INSTRUCTIONS
def deal_up_to(it: Statement, unit: Phrase, most: str) -> None:
    require(targeted(it, unit).count == 1 and not it.scope.chooser)
    suffers_up_to(it, most)


@INSTRUCTIONS
def deal_wounds_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    deal_wounds(it, unit, amount)


@INSTRUCTIONS
def deal_hits_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    suffers_hits(it, amount)


@INSTRUCTIONS
def bar_expending(it: Statement, token: Phrase | None, unit: Phrase) -> None:
    require(it.scope.opponent)
    it.subject = referent(it.scope, unit)
    for name in [token.data] if token else TOKENS:
        last_step = "rolls-attack" if name == "weakened" else "rolls-defence"
        lasts(it, _SPENT_WHEN[name], last_step, forbid=[f"spend-{name}"])


@INSTRUCTIONS
def bar_targeting(it: Statement, unit: Phrase, sources: Phrase) -> None:
    it.subject = referent(it.scope, unit)
    require(it.scope.opponent and it.unit.side and not any(source.children[0] for source in sources.children))
    theirs = "friendly" if it.unit.side == "enemy" else "enemy"
    lasts(it, Use.ANYTHING, forbid=[word for word in no_targeting(it, sources) if word.startswith(theirs)])


@INSTRUCTIONS
def aim_if(it: Statement, *parts: Phrase) -> None:
    *manners, who, whom = parts
    it.subject = referent(it.scope, who)
    must_target(it, whom, {manner.data for manner in manners})


@INSTRUCTIONS
def destroy(it: Statement, whom: Phrase) -> None:
    """A character in a unit is only one of its models."""
    unit, text = referent(it.scope, whom), it.scope.card.text
    require(not unit.to_pick and (whom.data != "named" or unit is it.scope.card.sheet.owner))
    in_a_unit = whom.data in ("named", "character", "this_model") and text.kind != "non-combat"
    it.write(unit, **{"sacrifice" if in_a_unit else "destroy": True})


@INSTRUCTIONS
def destroy_attachment(it: Statement, sort: Phrase | None, host: Phrase) -> None:
    target_attachment(it, sort, host)
    destroy_that_attachment(it)


@INSTRUCTIONS
def target_attachment(it: Statement, sort: Phrase | None, host: Phrase) -> None:
    """An attachment is of the kind of its unit."""
    require(sort is None or sort.data in ("infantry", "cavalry"))
    unit = referent(it.scope, host)
    node = it.write(unit)
    node.wanted += ["attached", *([sort.data] if sort else ())]
    it.thread.memory["host"] = unit
    it.go_on_in(node)


@INSTRUCTIONS
def destroy_that_attachment(it: Statement) -> None:
    _yours(it)
    it.write(it.thread.recall("host"), destroy_attachment=True)


@INSTRUCTIONS
def dice_count_as_sixes(it: Statement) -> None:
    require(it.scope.when in ("retreat-rolled", "charge-rolled"))
    it.subject = only([it.scope.subject])
    rolls_sixes(it, Phrase(str(it.scope.when).replace("-rolled", "_roll")))


@INSTRUCTIONS
def activate_adviser(it: Statement) -> None:
    it.write(Unit("enemy" if it.scope.opponent else "friend", adviser=True, to_pick=True), activates=True)


@INSTRUCTIONS
def hold_in_reserve(it: Statement) -> None:
    require(it.may and it.scope.standing and not it.scope.guard)
    stands(it.scope, only([it.scope.sheet.owner]), Use.ANYTHING, {"waive": ["deployment"]})


@INSTRUCTIONS
def bring_on(it: Statement, distance: Phrase, edges: Phrase) -> None:
    """The game itself offers reserves as each round begins."""
    scope, root = it.scope, it.scope.node
    require(it.may and scope.when == "round-begins" and root.trigger and not root.fields)
    require(it.thread.last("waive", "forbid"))
    depths = {f"{edge}-edge": inches_of(distance) for edge in ("own", "flank") if edge in edges.data}
    stands(scope.as_standing(root), only([scope.sheet.owner]), Use.ANYTHING, {"modify": depths})


# The tactics board


@INSTRUCTIONS
def replace_zone(it: Statement) -> None:
    facts = list(parts_of(it.scope.node.root.facts)) if it.scope.node.root else []
    by_a_zone = "by-zone" in facts and not any(
        f"by-{source}" in facts for source in SOURCES if source != "zone"
    )
    require(it.scope.when == "claims" or by_a_zone)
    it.go_on_in(it.write(instead=True))
    it.thread.expects_more = True


@INSTRUCTIONS
def borrow_zone(it: Statement) -> None:
    _yours(it)
    require(it.scope.subject and it.scope.subject.side == "friend")
    it.write(it.scope.subject, instead=True, borrow=True)


@INSTRUCTIONS
def select_zone(it: Statement, count: str) -> None:
    require(count in ("1", "2"))
    node = it.write()
    node.cases = ZONES if count == "1" else tuple(combinations(ZONES, 2))
    it.thread.memory["that zone"] = True
    it.go_on_in(node)


@INSTRUCTIONS
def count_as_controlling(it: Statement, zones: Phrase | None = None) -> None:
    """The side's units hold the effect for it."""
    _yours(it)
    require(len(zones.children) == 1 or zones.data == "all_zones" if zones else it.thread.recall("that zone"))
    it.subject = it.scope.sheet.owner or Unit("friend", count=0, to_pick=True)
    lasts(
        it, Use.ANYTHING, modify={f"control-{zone}": 1 for zone in (zone_names(zones) if zones else [THAT])}
    )


@INSTRUCTIONS
def count_as_controlling_those(it: Statement) -> None:
    """It bears on the conditions that the card has just set."""
    root, facts = it.scope.node.root, list(it.scope.guard)
    nodes = (
        [node for node in root.walk() if any(isinstance(fact, Yours) for fact in node.facts)] if root else []
    )
    require(nodes and facts and not it.scope.until and not it.may)
    for node in nodes:
        node.facts = [
            any_of([fact, all_of(facts)]) if isinstance(fact, Yours) else fact for fact in node.facts
        ]


@INSTRUCTIONS
def first_next_round(it: Statement) -> None:
    _yours(it)
    it.write(first_player=True)


@INSTRUCTIONS
def score(it: Statement, points: str, per: Phrase | None) -> None:
    require(int(points) > 0)
    _for_each(it, per)
    it.write(**{"enemy_points" if it.scope.chooser else "points": int(points)})


@INSTRUCTIONS
def cancel(it: Statement, *parts: Phrase | str) -> None:
    score = parts[-1]
    of_a_zone = all(means.data == "zone_effects" for means in parts[:-1] if isinstance(means, Phrase))
    require(
        it.scope.when in ("plays-card", "uses-order", "targeted") or (it.scope.when == "claims" and of_a_zone)
    )
    if isinstance(score, str):
        changed = it.thread.memory.get("die")
        on_a_die(it, score)
        if changed:
            return
    it.write(instead=True)


# Cards


@INSTRUCTIONS
def draw(it: Statement, cards: Phrase, per: Phrase | None) -> None:
    require(int(cards.children[0]) > 0)
    _for_each(it, per)
    it.write(**{"enemy_draws" if it.scope.chooser else "draw": int(cards.children[0])})


@INSTRUCTIONS
def discard(it: Statement, cards: Phrase) -> None:
    """Only a hand that holds so many can pay for what follows."""
    require(cards.children[0].isdigit())
    count = int(cards.children[0])
    if it.scope.chooser:
        it.write(enemy_discards=count)
    elif it.thread.last("take", "draw"):
        it.write(discard=count)
    else:
        node = it.write_price(discard=count)
        node.facts.append(f"hand >= {count}")
        it.go_on_in(node)


def _take(it: Statement, piles: list[str], sought: Phrase) -> None:
    _yours(it)
    named = [it.scope.card.names.cards[name] for name in sought.children]
    require(all(named))
    among = [COMMANDERS_CARD] if sought.data == "commanders_card" else [id for ids in named for id in ids]
    it.write(take={"from": piles} | ({"among": among} if among else {}))


@INSTRUCTIONS
def search(it: Statement, piles: Phrase, sought: Phrase) -> None:
    _take(it, _PILES[piles.data], sought)


@INSTRUCTIONS
def recover(it: Statement, sought: Phrase) -> None:
    _take(it, ["discards"], sought)


@INSTRUCTIONS
def recover_several(it: Statement, count: str) -> None:
    require(int(count) > 1)
    for _ in range(int(count)):
        recover(it, Phrase("any_card"))


@INSTRUCTIONS
def take_back(it: Statement) -> None:
    require(it.scope.card.sheet.owner is None and it.thread.home is it.scope.sheet and not it.scope.reversed)
    if it.scope.sheet.owner:
        it.write(detach=True)
    it.write(take={"from": ["discards"], "among": [it.scope.card.id]})


@INSTRUCTIONS
def bigger_hand(it: Statement, more: str) -> None:
    require(it.scope.node is it.scope.card.sheet and not it.scope.guard)
    stands(it.scope, only([it.scope.sheet.owner]), Use.ANYTHING, {"modify": {"hand-size": int(more)}})
    it.scope.card.hand = int(more)


@INSTRUCTIONS
def no_cards(it: Statement) -> None:
    """Any unit of a side may hold the ban for it."""
    require(it.scope.opponent and (it.scope.until or it.scope.of_this_attack))
    it.subject = Unit("enemy", count=0, to_pick=True)
    lasts(it, Use.ANYTHING, forbid=["cards"])
