"""A formation's attacks in a fight: how many dice, and what they need."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.table_questions import Fighting, Supporting, counted
from arbitre.games.war_of_the_ring.rules.wounds import SHIELD, Wound, scores_needed
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import Situation
from arbitre.kit.trays import Arc

OUTFLANKED = {"front": 0, "flank": -3, "rear": -5}


def known_arc(piece: Formation, other: Formation) -> str | None:
    """The arc of `other` that `piece` is fighting in, if a charge between the two settles it."""
    if piece.landed_charge and piece.landed_charge.target == other.id:
        return piece.landed_charge.arc
    return "front" if other.landed_charge and other.landed_charge.target == piece.id else None


def _arc(state: Battle, piece: Formation, other: Formation) -> str:
    return known_arc(piece, other) or state.table.ask(Arc(piece.id, other.id))


def _facing_pikes(state: Battle, riders: Formation, foot: Formation) -> bool:
    return riders.fights_as == "cavalry" and state.has(foot, "pikes") and _arc(state, riders, foot) == "front"


def _against(foe: Formation) -> Situation:
    return ("in-melee", foe.as_foe)


def bonuses(state: Battle, piece: Formation, target: Formation) -> Iterator[tuple[str, str, int]]:
    """The rule, the name and the dice of each thing that bears on every company in contact."""
    options = state.options
    if piece.landed_charge and _facing_pikes(state, piece, target):
        yield rules.BONUSES, "met-by-pikes", 0
    elif piece.landed_charge:
        yield rules.ATTACKS, "charging", 1
        if piece.landed_charge.unstoppable:
            yield rules.BONUSES, "unstoppable", options.unstoppable
        if (piece.fights_as, target.fights_as) == ("cavalry", "infantry"):
            yield rules.BONUSES, "riding-down", options.cavalry_charge
    if _facing_pikes(state, target, piece):
        yield rules.BONUSES, "pikes", options.pikes
    if state.figure(piece, "fight", _against(target)) > state.figure(target, "fight", _against(piece)):
        yield rules.ATTACKS, "better-fight", 1
    if piece.charged_in and OUTFLANKED[arc := min(piece.charged_in, key=OUTFLANKED.__getitem__)]:
        yield rules.ATTACKS, f"charged-in-{arc}", OUTFLANKED[arc]
    if dice := state.modifier(piece, "dice", _against(target)):
        yield rules.ATTACKS, "abilities", dice


class Strike(Step, frozen=True, tag="strike"):
    """Each company of a formation strikes the enemy that it touches most."""

    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        piece = state.pieces[self.piece]
        foes = state.table.which(Touching(self.piece), state.foes(piece.side))
        ranks = piece.ranks
        rolls: Steps = ()
        for foe in foes:
            arc = known_arc(state.pieces[foe], piece) if len(foes) == 1 else None
            if models := counted(state.table, Fighting(self.piece, foe, ranks, arc, foes)):
                companies = ranks.split(models)
                support = counted(state.table, Supporting(self.piece, foe, ranks, arc, foes, len(companies)))
                rolls += ((yield from _attack(state, piece, state.pieces[foe], companies, support)),)
        if piece.landed_charge and piece.landed_charge.unstoppable:
            # Nothing reads it again, and positions that differ in nothing else can merge.
            state = state.change_piece(
                self.piece, landed_charge=replace(piece.landed_charge, unstoppable=False)
            )
        return state, rolls


def _attack(
    state: Battle, piece: Formation, target: Formation, companies: list[int], support: int
) -> Asking[Wound]:
    earned = list(bonuses(state, piece, target))
    bonus = sum(dice for _, _, dice in earned)
    attacks = piece.profile.attacks
    each = [max(attacks * models + bonus, state.options.least_attacks) for models in companies]
    dice = sum(each) + support
    terms = {"companies": len(companies), "models": sum(companies), "attacks": attacks}
    yield say(rules.ORDER, "strikes", piece=piece.id, target=target.id, **terms)
    for rule, name, change in earned:
        yield say(rule, "bonus", why=name, by=change)
    yield say(rules.ATTACKS, "attack-dice", each=" + ".join(map(str, each)), support=support, dice=dice)
    strength = state.figure(piece, "strength", _against(target))
    defence = state.figure(target, "defence", _against(piece))
    shield = SHIELD if state.has(target, "shield") else 0
    shielded = (rules.SHIELD, "shielded", shield, lambda: _arc(state, piece, target) != "rear")
    needs = yield from scores_needed(target, strength, defence, [shielded])
    return Wound(piece.id, target.id, dice, needs, state.modifier(piece, "rerolls", _against(target)))
