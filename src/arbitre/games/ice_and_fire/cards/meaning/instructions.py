"""What a player is told to do to units, zones and cards."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import ZONES
from arbitre.games.ice_and_fire.cards.meaning import deeds
from arbitre.games.ice_and_fire.cards.meaning.amounts import amount_of, bonus_of, capped
from arbitre.games.ice_and_fire.cards.meaning.boons import no_targeting, rolls_sixes
from arbitre.games.ice_and_fire.cards.meaning.choices import on_a_die, targeted
from arbitre.games.ice_and_fire.cards.meaning.conditions import zone_names
from arbitre.games.ice_and_fire.cards.meaning.descriptions import inches_of, unit_of
from arbitre.games.ice_and_fire.cards.meaning.lasting import Use, lasts, stands
from arbitre.games.ice_and_fire.cards.meaning.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.references import only, referent
from arbitre.games.ice_and_fire.cards.meaning.scene import COMMANDERS_CARD, Scene
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.terms import THAT, Amount, Phrases, Unit, require
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

INSTRUCTIONS = Phrases()

_PILES = {"deck": ["deck"], "discards": ["discards"], "both_piles": ["deck", "discards"]}
_SPENT_WHEN = {"weakened": Use.ATTACKING, "vulnerable": Use.DEFENDING, "panicked": Use.TESTING}


def _yours(it: Statement) -> None:
    """The rule language gives cards and zones only to the side that bears the ability."""
    require(not it.scene.chooser)


# Units


@INSTRUCTIONS
def restore_to(it: Statement, amount: Phrase, unit: Phrase, bonus: Phrase | None, cap: Phrase | None) -> None:
    targeted(it, unit)
    it.scene, wounds = amount_of(it.scene, amount)
    deeds.heals(it, capped(wounds + (bonus_of(it.scene, bonus) if bonus else Amount()), cap))


@INSTRUCTIONS
def restore_across(it: Statement, amount: Phrase, among: Phrase | None = None) -> None:
    """One wound at a time."""
    units = unit_of(it.scene, among) if among else it.thread.recall("those")
    require(units.count > 2)
    it.scene, wounds = amount_of(it.scene, amount)
    option = it.write(choices=wounds).add(Node({"again": True}, branch="choose"))
    it.scene.inside(option).write(
        replace(units, count=1, to_pick=True, traits=[*units.traits, "wounded"]), heal=1
    )


@INSTRUCTIONS
def deal_wounds(it: Statement, unit: Phrase, amount: Phrase) -> None:
    targeted(it, unit)
    deeds.suffers_wounds(it, amount)


@INSTRUCTIONS
def deal_wounds_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    deal_wounds(it, unit, amount)


@INSTRUCTIONS
def deal_hits_to(it: Statement, amount: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    deeds.suffers_hits(it, amount)


@INSTRUCTIONS
def place_token(it: Statement, token: Phrase | None, unit: Phrase) -> None:
    targeted(it, unit)
    deeds.becomes(it, token) if token else deeds.gains_token(it)


@INSTRUCTIONS
def remove_tokens(it: Statement, tokens: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    deeds.sheds_tokens(it, tokens)


@INSTRUCTIONS
def expend_token(it: Statement, tokens: Phrase, unit: Phrase) -> None:
    require(tokens.data != "all_tokens" and (tokens.data != "so_many_tokens" or tokens.children[0] == "1"))
    remove_tokens(it, tokens, unit)
    it.go_on_in(it.thread.written[-1])


@INSTRUCTIONS
def swap_token(it: Statement, unit: Phrase) -> None:
    _yours(it)
    it.write(targeted(it, unit), swap_token=True)


@INSTRUCTIONS
def bar_expending(it: Statement, token: Phrase, unit: Phrase) -> None:
    require(it.scene.opponent)
    it.subject = referent(it.scene, unit)
    last_step = {"weakened": "rolls-attack"}.get(token.data, "rolls-defence")
    lasts(it, _SPENT_WHEN[token.data], last_step, forbid=[f"spend-{token.data}"])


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
    require(it.scene.when == "retreat-rolled")
    it.subject = only([it.scene.subject])
    rolls_sixes(it, Phrase("retreat_roll"))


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
    require(it.scene.when == "claims")
    it.go_on_in(it.write(instead=True))
    it.thread.expects_more = True


@INSTRUCTIONS
def borrow_zone(it: Statement) -> None:
    _yours(it)
    it.write(only([it.scene.sheet.owner]), instead=True, borrow=True)


@INSTRUCTIONS
def select_zone(it: Statement) -> None:
    node = it.write()
    node.cases = ZONES
    it.thread.memory["that zone"] = True
    it.go_on_in(node)


@INSTRUCTIONS
def count_as_controlling(it: Statement, zones: Phrase | None = None) -> None:
    """One of the side's units holds the effect for it."""
    _yours(it)
    require(len(zones.children) == 1 or zones.data == "all_zones" if zones else it.thread.recall("that zone"))
    it.subject = only([it.scene.sheet.owner or it.scene.subject])
    require(it.unit.side == "friend")
    lasts(
        it, Use.ANYTHING, modify={f"control-{zone}": 1 for zone in (zone_names(zones) if zones else [THAT])}
    )


@INSTRUCTIONS
def first_next_round(it: Statement) -> None:
    _yours(it)
    it.write(first_player=True)


@INSTRUCTIONS
def score(it: Statement, points: str) -> None:
    it.write(**{"enemy_points" if it.scene.chooser else "points": int(points)})


@INSTRUCTIONS
def cancel(it: Statement, *parts: Phrase | str) -> None:
    score = parts[-1]
    require(it.scene.when in ("plays-card", "uses-order", "targeted"))
    if isinstance(score, str):
        changed = it.thread.recall("die")
        on_a_die(it, score)
        if changed:
            return
    it.write(instead=True)


# Cards


@INSTRUCTIONS
def draw(it: Statement, cards: Phrase) -> None:
    _yours(it)
    it.write(draw=int(cards.children[0]))


@INSTRUCTIONS
def discard(it: Statement, cards: Phrase) -> None:
    """Only a hand that holds so many can pay for what follows."""
    _yours(it)
    count, played = int(cards.children[0]), it.scene.card.text.kind == "card"
    node = it.write(discard=count)
    if not it.thread.last("take", "draw"):
        require(not played or count == 1)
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
    # A card that is being played is among the discards already, and could fetch itself.
    require(it.scene.card.text.kind != "card" or sought.data == "named_card")
    _take(it, ["discards"], sought)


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
