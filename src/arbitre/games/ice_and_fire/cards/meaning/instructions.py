"""What a player is told to do to units, zones and cards."""

from itertools import combinations

from arbitre.games.ice_and_fire.abilities import TOKENS, ZONES
from arbitre.games.ice_and_fire.cards.meaning import deeds
from arbitre.games.ice_and_fire.cards.meaning.amounts import amount_of, bonus_of, capped, for_each
from arbitre.games.ice_and_fire.cards.meaning.boons import no_targeting, rolls_sixes
from arbitre.games.ice_and_fire.cards.meaning.choices import on_a_die, targeted
from arbitre.games.ice_and_fire.cards.meaning.conditions import zone_names
from arbitre.games.ice_and_fire.cards.meaning.descriptions import MOST_TARGETS, inches_of, unit_of
from arbitre.games.ice_and_fire.cards.meaning.lasting import Use, lasts, stands
from arbitre.games.ice_and_fire.cards.meaning.references import only, referent
from arbitre.games.ice_and_fire.cards.meaning.scene import COMMANDERS_CARD, Scene
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.terms import (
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
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase
from arbitre.games.ice_and_fire.rules.targeting import SOURCES

INSTRUCTIONS = Phrases()

_PILES = {"deck": ["deck"], "discards": ["discards"], "both_piles": ["deck", "discards"]}
_SPENT_WHEN = {"weakened": Use.ATTACKING, "vulnerable": Use.DEFENDING, "panicked": Use.TESTING}


def _yours(it: Statement) -> None:
    """The rule language gives cards and zones only to the side that bears the ability."""
    require(not it.scene.chooser)


def _for_each(it: Statement, per: Phrase | None) -> None:
    it.scene = for_each(it.scene, per.children[0]) if per else it.scene
    it.repeat()


# Units


@INSTRUCTIONS
def restore_to(it: Statement, amount: Phrase, unit: Phrase, bonus: Phrase | None, cap: Phrase | None) -> None:
    targeted(it, unit)
    it.scene, wounds = amount_of(it.scene, amount)
    deeds.heals(it, capped(wounds + (bonus_of(it.scene, bonus) if bonus else Amount()), cap))


@INSTRUCTIONS
def restore_across(it: Statement, amount: Phrase, among: Phrase | None = None) -> None:
    units = unit_of(it.scene, among) if among else it.thread.recall("those")
    require(units.count in (0, MOST_TARGETS))
    it.scene, wounds = amount_of(it.scene, amount)
    deeds.spread(it, wounds, units)


@INSTRUCTIONS
def ready_unit(it: Statement, unit: Phrase) -> None:
    targeted(it, unit)
    deeds.readies(it)


@INSTRUCTIONS
def lift_order_token(it: Statement, whom: Phrase) -> None:
    """On a combat unit that is not the card's bearer, the token marks an order as used."""
    unit = referent(it.scene, whom)
    require(unit is not it.scene.sheet.owner and not unit.adviser and unit.side == "friend")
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
    deeds.suffers_wounds(it, amount)


@INSTRUCTIONS
def deal_up_to(it: Statement, unit: Phrase, most: str) -> None:
    require(targeted(it, unit).count == 1 and not it.scene.chooser)
    deeds.suffers_up_to(it, most)


@INSTRUCTIONS
def deal_wounds_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    deal_wounds(it, unit, amount)


@INSTRUCTIONS
def deal_hits_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    deeds.suffers_hits(it, amount)


@INSTRUCTIONS
def bar_expending(it: Statement, token: Phrase | None, unit: Phrase) -> None:
    require(it.scene.opponent)
    it.subject = referent(it.scene, unit)
    for name in [token.data] if token else TOKENS:
        last_step = "rolls-attack" if name == "weakened" else "rolls-defence"
        lasts(it, _SPENT_WHEN[name], last_step, forbid=[f"spend-{name}"])


@INSTRUCTIONS
def bar_targeting(it: Statement, unit: Phrase, sources: Phrase) -> None:
    it.subject = referent(it.scene, unit)
    require(it.scene.opponent and it.unit.side and not any(source.children[0] for source in sources.children))
    theirs = "friendly" if it.unit.side == "enemy" else "enemy"
    lasts(it, Use.ANYTHING, forbid=[word for word in no_targeting(it, sources) if word.startswith(theirs)])


@INSTRUCTIONS
def aim_if(it: Statement, *parts: Phrase) -> None:
    *manners, who, whom = parts
    it.subject = referent(it.scene, who)
    deeds.must_target(it, whom, {manner.data for manner in manners})


@INSTRUCTIONS
def destroy(it: Statement, whom: Phrase) -> None:
    """A character in a unit is only one of its models."""
    unit, text = referent(it.scene, whom), it.scene.card.text
    require(not unit.to_pick and (whom.data != "named" or unit is it.scene.card.sheet.owner))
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
    unit = referent(it.scene, host)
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
    require(it.scene.when in ("retreat-rolled", "charge-rolled"))
    it.subject = only([it.scene.subject])
    rolls_sixes(it, Phrase(str(it.scene.when).replace("-rolled", "_roll")))


@INSTRUCTIONS
def activate_adviser(it: Statement) -> None:
    it.write(Unit("enemy" if it.scene.opponent else "friend", adviser=True, to_pick=True), activates=True)


@INSTRUCTIONS
def hold_in_reserve(it: Statement) -> None:
    require(it.may and it.scene.standing and not it.scene.guard)
    stands(it.scene, only([it.scene.sheet.owner]), Use.ANYTHING, {"waive": ["deployment"]})


@INSTRUCTIONS
def bring_on(it: Statement, distance: Phrase, edges: Phrase) -> None:
    """The game itself offers reserves as each round begins."""
    scene, root = it.scene, it.scene.node
    require(it.may and scene.when == "round-begins" and root.trigger and not root.fields)
    require(it.thread.last("waive", "forbid"))
    depths = {f"{edge}-edge": inches_of(distance) for edge in ("own", "flank") if edge in edges.data}
    always = Scene(it.thread, scene.sheet, (*root.facts, *scene.guard))
    stands(always, only([scene.sheet.owner]), Use.ANYTHING, {"modify": depths})


# The tactics board


@INSTRUCTIONS
def replace_zone(it: Statement) -> None:
    facts = list(parts_of(it.scene.node.root.facts)) if it.scene.node.root else []
    by_a_zone = "by-zone" in facts and not any(
        f"by-{source}" in facts for source in SOURCES if source != "zone"
    )
    require(it.scene.when == "claims" or by_a_zone)
    it.go_on_in(it.write(instead=True))
    it.thread.expects_more = True


@INSTRUCTIONS
def borrow_zone(it: Statement) -> None:
    _yours(it)
    require(it.scene.subject and it.scene.subject.side == "friend")
    it.write(it.scene.subject, instead=True, borrow=True)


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
    it.subject = it.scene.sheet.owner or Unit("friend", count=0, to_pick=True)
    lasts(
        it, Use.ANYTHING, modify={f"control-{zone}": 1 for zone in (zone_names(zones) if zones else [THAT])}
    )


@INSTRUCTIONS
def count_as_controlling_those(it: Statement) -> None:
    """It bears on the conditions that the card has just set."""
    root, facts = it.scene.node.root, list(it.scene.guard)
    nodes = (
        [node for node in root.walk() if any(isinstance(fact, Yours) for fact in node.facts)] if root else []
    )
    require(nodes and facts and not it.scene.until and not it.may)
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
    it.write(**{"enemy_points" if it.scene.chooser else "points": int(points)})


@INSTRUCTIONS
def cancel(it: Statement, *parts: Phrase | str) -> None:
    score = parts[-1]
    of_a_zone = all(means.data == "zone_effects" for means in parts[:-1] if isinstance(means, Phrase))
    require(
        it.scene.when in ("plays-card", "uses-order", "targeted") or (it.scene.when == "claims" and of_a_zone)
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
    it.write(**{"enemy_draws" if it.scene.chooser else "draw": int(cards.children[0])})


@INSTRUCTIONS
def discard(it: Statement, cards: Phrase) -> None:
    """Only a hand that holds so many can pay for what follows."""
    require(cards.children[0].isdigit())
    count = int(cards.children[0])
    if it.scene.chooser:
        it.write(enemy_discards=count)
    elif it.thread.last("take", "draw"):
        it.write(discard=count)
    else:
        node = it.write(discard=count)
        node.facts.append(f"hand >= {count}")
        it.go_on_in(node)


def _take(it: Statement, piles: list[str], sought: Phrase) -> None:
    _yours(it)
    named = [it.scene.card.names.cards[name] for name in sought.children]
    require(all(named))
    among = [COMMANDERS_CARD] if sought.data == "commanders_card" else [id for ids in named for id in ids]
    it.write(take={"from": piles} | ({"among": among} if among else {}))


@INSTRUCTIONS
def search(it: Statement, piles: Phrase, sought: Phrase) -> None:
    _take(it, _PILES[piles.data], sought)


@INSTRUCTIONS
def recover(it: Statement, sought: Phrase) -> None:
    # A card that is being played is among the discards already, and could fetch itself to act again.
    text, alone = it.scene.card.text, all(node.fields.keys() <= {"discard"} for node in it.thread.written)
    itself = sought.data == "any_card" or (sought.data == "commanders_card" and text.commander)
    require(text.kind != "card" or alone or not itself)
    _take(it, ["discards"], sought)


@INSTRUCTIONS
def take_back(it: Statement) -> None:
    require(it.scene.sheet.owner is None and it.thread.home is it.scene.sheet)
    it.write(take={"from": ["discards"], "among": [it.scene.card.id]})


@INSTRUCTIONS
def bigger_hand(it: Statement, more: str) -> None:
    require(it.scene.node is it.scene.card.sheet and not it.scene.guard)
    stands(it.scene, only([it.scene.sheet.owner]), Use.ANYTHING, {"modify": {"hand-size": int(more)}})
    it.scene.card.hand = int(more)


@INSTRUCTIONS
def no_cards(it: Statement) -> None:
    """Any unit of a side may hold the ban for it."""
    require(it.scene.opponent and it.scene.until)
    it.subject = Unit("enemy", count=0, to_pick=True)
    lasts(it, Use.ANYTHING, forbid=["cards"])
