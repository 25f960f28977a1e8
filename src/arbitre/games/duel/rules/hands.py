"""Which hand may attack, parry or dodge. Each check gives the hand to spend, or raises the refusal."""

from collections.abc import Sequence

from arbitre.games.duel import rules
from arbitre.games.duel.profile import DODGE, FIST, Profile
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Refused, find_word


def to_lead(state: Fight, fighter: Fighter, word: str) -> str:
    found = word if word in fighter.leads else find_word(word, fighter.leads, state)
    if found is None:
        raise Refused(rules.INITIATIVE, "no-such-weapon", piece=fighter.id, word=word, known=fighter.leads)
    return found


def named(state: Fight, fighter: Fighter, word: str) -> str:
    """The weapon, or the fist, that a player means."""
    if word in fighter.profile.weapon_ids:
        return word
    found = find_word(word, (*fighter.leads, FIST), state)
    if found is None:
        raise Refused(rules.HANDS, "no-such-weapon", piece=fighter.id, word=word, known=fighter.arms)
    if found not in fighter.profile.hands:
        two_handed = DODGE in fighter.profile.hands
        raise Refused(rules.FREE_HANDS if two_handed else rules.BRAWL, "no-free-hand", piece=fighter.id)
    return found


def _unspent(fighter: Fighter, hand: str) -> str:
    if hand not in fighter.ready:
        raise Refused(rules.HANDS, "hand-spent", piece=fighter.id, weapon=hand)
    return hand


def _off_hand(fighter: Fighter, hands: Sequence[str]) -> str:
    """A defence that names no hand keeps the lead weapon, if it can."""
    if len(hands) == 1:
        return hands[0]
    return min(hands, key=lambda hand: (hand not in fighter.ready, hand == fighter.lead))


def may_attack(state: Fight, fighter: Fighter) -> list[str]:
    if not (fighter.spent or state.waives(fighter, "lead")):
        return [fighter.lead or fighter.leads[0]]
    return [hand for hand in dict.fromkeys(fighter.ready) if hand != DODGE]


def to_attack(state: Fight, fighter: Fighter, word: str | None) -> str:
    allowed = may_attack(state, fighter)
    if word is None:
        return _unspent(fighter, (allowed or fighter.arms)[0])
    hand = _unspent(fighter, named(state, fighter, word))
    if hand not in allowed:
        raise Refused(rules.LEAD, "attack-with-lead", piece=fighter.id, weapon=allowed[0])
    return hand


def to_parry(state: Fight, fighter: Fighter, word: str | None, usable: Sequence[str]) -> str:
    weapons = fighter.profile.weapon_ids
    hand = _off_hand(fighter, usable or weapons or [FIST]) if word is None else named(state, fighter, word)
    if hand not in weapons:
        raise Refused(rules.HANDS, "parry-needs-weapon", piece=fighter.id)
    return _unspent(fighter, hand)


def dodging_hands(profile: Profile) -> tuple[str, ...]:
    """A lone weapon attacks or parries, so only the other hand dodges."""
    return profile.hands if len(profile.weapons) == 2 else profile.hands[1:]


def to_dodge(state: Fight, fighter: Fighter, word: str | None) -> str:
    hands = dodging_hands(fighter.profile)
    hand = _off_hand(fighter, hands) if word is None else named(state, fighter, word)
    if len(fighter.profile.weapons) == 1 and (hand not in hands or hand not in fighter.ready):
        raise Refused(rules.HANDS, "lone-weapon", piece=fighter.id, weapon=fighter.leads[0])
    return _unspent(fighter, hand)


def to_reload(state: Fight, fighter: Fighter, word: str | None) -> str:
    hand = _off_hand(fighter, fighter.unloaded or [FIST]) if word is None else named(state, fighter, word)
    if hand not in fighter.unloaded:
        raise Refused(rules.RANGED, "nothing-to-reload", piece=fighter.id, words=fighter.unloaded)
    return _unspent(fighter, hand)


def to_use_a_power(fighter: Fighter) -> str:
    """The hand that holds nothing or, failing that, the one that does not lead."""
    return min(fighter.ready, key=lambda hand: (hand in fighter.profile.weapon_ids, hand == fighter.lead))
