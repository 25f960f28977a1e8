"""A formation's attacks in a fight: how many dice, and at what Strength."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat import companies, wounds
from arbitre.games.war_of_the_ring.rules.field import terrain
from arbitre.games.war_of_the_ring.rules.table_questions import Fighting, Supporting, counted
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import Modifiers
from arbitre.kit.trays import Arc

OUTFLANKED = {"front": 0, "flank": -3, "rear": -5}
"""The dice of each company, by the arc in which its formation was charged."""
CHARGE_BONUS, SUPPORT = 1, 1

_FIGHT = ("fight", "no heroes-fight")
TOPICS = (*_FIGHT, "strength", "dice", "support", "charge-bonus", "no charge-bonus", *wounds.TOPICS)

Bonus = tuple[str, str, int, list[str]]
"""Its rule, its name, its dice for each company in contact, and the abilities that it comes from."""


def known_arc(piece: Formation, other: Formation) -> str | None:
    """The arc of `other` that `piece` is fighting in, if a charge between the two settles it."""
    if piece.landed_charge and piece.landed_charge.target == other.id:
        return piece.landed_charge.arc
    return "front" if other.landed_charge and other.landed_charge.target == piece.id else None


def _arc(state: Battle, piece: Formation, other: Formation) -> str:
    """A formation in defensible terrain is all front."""
    if (arc := known_arc(piece, other)) == "front" or terrain.occupied(state, other):
        return "front"
    return arc or state.table.ask(Arc(piece.id, other.id))


def situation_of(state: Battle, piece: Formation, foe: Formation) -> tuple[str, ...]:
    """That of a formation, against a foe that it touches."""
    return f"to-{_arc(state, piece, foe)}", f"from-{_arc(state, foe, piece)}", foe.as_foe, piece.as_itself


def outflanking(state: Battle, arc: str) -> int:
    """The dice of each company that strikes its foe in this arc."""
    return {"front": 0, "flank": state.options.flank, "rear": state.options.rear}[arc]


def attacks_of(piece: Formation, models: int) -> int:
    """Those of one of its companies, with so many models left."""
    profile = piece.profile
    if profile.company_attacks is None:
        return profile.attacks * models
    return -(-profile.company_attacks * models // profile.models)


class Blows:
    """What one formation does to one foe."""

    def __init__(self, state: Battle, piece: Formation, target: Formation, charging: bool) -> None:
        self.state, self.piece, self.target = state, piece, target
        self.charge = piece.landed_charge if charging else None
        self.situation = ("in-melee", *situation_of(state, piece, target))
        self.theirs = state.setup.clauses.vocabulary.for_the_other(self.situation)

    def struck(self, fighting: list[int], support: int, command: bool) -> Asking[Steps]:
        """`fighting` has the models of each company in contact. The first may be the `command` company."""
        state, piece, target = self.state, self.piece, self.target
        shared = state.effects(piece, *TOPICS, situation=self.situation, other=target.id)
        attackers = []
        if command and piece.heroes:
            own = companies.with_heroes(state, piece, shared, TOPICS, self.situation, target.id)
            if own != shared or self._printed_fight(own, True) != self._printed_fight(shared, False):
                attackers.append((yield from self._attackers(own, fighting[:1], 0, command=True)))
                fighting = fighting[1:]
        if fighting or support:
            attackers.append((yield from self._attackers(shared, fighting, support, command=False)))
        shelter = terrain.fortification(state, target, piece.id, self.theirs)
        walls = [(rules.DEFENSIBLE, "fortified", shelter, lambda: True)]
        return (yield from wounds.attack(state, piece, target, attackers, self.situation, walls))

    def _printed_fight(self, effects: Modifiers, command: bool) -> int:
        return companies.printed_fight(self.state, self.piece, command, effects)

    def _attackers(
        self, effects: Modifiers, fighting: list[int], support: int, command: bool
    ) -> Asking[wounds.Attackers]:
        piece, profile, each = self.piece, self.piece.profile, []
        if fighting:
            whole = profile.company_attacks is not None
            yield say(
                rules.ORDER, "strikes", piece=piece.id, target=self.target.id, command=command,
                companies=len(fighting), models=sum(fighting), whole=whole,
                attacks=profile.company_attacks if whole else profile.attacks,
            )  # fmt: skip
            fight = yield from companies.told(
                piece.id, effects, "fight", self._printed_fight(effects, command)
            )
            bonus = 0
            for rule, name, dice, causes in self._bonuses(effects, fight):
                yield say(rule, "bonus", why=name, by=dice, ability=causes)
                bonus += dice
            each = [
                max(attacks_of(piece, models) + bonus, self.state.options.least_attacks)
                for models in fighting
            ]
        if support and effects:
            support *= max(0, (yield from companies.told(piece.id, effects, "support", SUPPORT)))
        dice = sum(each) + support
        yield say(
            rules.ATTACKS, "attack-dice", each=" + ".join(map(str, each)) or 0, support=support, dice=dice
        )
        strength = yield from companies.told(piece.id, effects, "strength", profile.strength)
        return wounds.Attackers(command, dice, strength)

    def _bonuses(self, effects: Modifiers, fight: int) -> Iterator[Bonus]:
        state, piece, target = self.state, self.piece, self.target
        yield from self._for_charging(effects)
        if target.fights_as == "cavalry" and "from-front" in self.situation and state.has(piece, "pikes"):
            yield rules.BONUSES, "pikes", state.options.pikes, []
        if (lead := fight - self._foes_fight()) > 0:
            yield rules.ATTACKS, "better-fight", lead if state.published else 1, []
        if "to-front" not in self.situation and (
            dice := outflanking(state, arc := _arc(state, piece, target))
        ):
            yield rules.ATTACKS, f"against-{arc}", dice, []
        worst = min(piece.charged_in, key=OUTFLANKED.__getitem__, default="front")
        if OUTFLANKED[worst] and not terrain.occupied(state, piece):
            yield rules.ATTACKS, f"charged-in-{worst}", OUTFLANKED[worst], []
        if effects["dice"]:
            yield rules.ATTACKS, "abilities", effects["dice"], effects.causes("dice")

    def _for_charging(self, effects: Modifiers) -> Iterator[Bonus]:
        state, piece, target = self.state, self.piece, self.target
        if not self.charge:
            return
        if effects.forbids("charge-bonus"):
            yield rules.BONUSES, "no-charge-bonus", 0, effects.causes("no charge-bonus")
        elif piece.fights_as == "cavalry" and "to-front" in self.situation and state.has(target, "pikes"):
            yield rules.BONUSES, "met-by-pikes", 0, []
        else:
            dice = max(0, effects.value("charge-bonus", CHARGE_BONUS))
            yield rules.ATTACKS, "charging", dice, effects.causes("charge-bonus")
            if self.charge.unstoppable:
                yield rules.BONUSES, "unstoppable", state.options.unstoppable, []
            if (piece.fights_as, target.fights_as) == ("cavalry", "infantry"):
                yield rules.BONUSES, "riding-down", state.options.cavalry_charge, []

    def _foes_fight(self) -> int:
        """That of its ordinary companies."""
        state, foe = self.state, self.target
        effects = state.effects(foe, *_FIGHT, situation=self.theirs, other=self.piece.id)
        return max(0, effects.value("fight", companies.printed_fight(state, foe, False, effects)))


class Strike(Step, frozen=True, tag="strike"):
    """Each company of a formation strikes the enemy that it touches most."""

    piece: str
    heroic: bool = False
    """Whether it is the second strike of a heroic fight, which owes nothing to a charge."""

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        piece = state.pieces[self.piece]
        if state.effects(piece, "no striking", situation=("in-melee",)):
            return state, ()
        foes = state.table.which(Touching(self.piece), state.foes(piece.side))
        if foes and self.heroic:
            yield say(rules.FIGHTS, "strikes-again", piece=self.piece)
        ranks = piece.ranks
        rolls: Steps = ()
        for foe in foes:
            arc = known_arc(state.pieces[foe], piece) if len(foes) == 1 else None
            if models := counted(state.table, Fighting(self.piece, foe, ranks, arc, foes)):
                fighting = ranks.split(models)
                support = counted(state.table, Supporting(self.piece, foe, ranks, arc, foes, len(fighting)))
                blows = Blows(state, piece, state.pieces[foe], charging=not self.heroic)
                rolls += yield from blows.struck(fighting, support, command=not rolls)
        if piece.landed_charge and piece.landed_charge.unstoppable:
            # Nothing reads it again, and positions that differ in nothing else can merge.
            state = state.change_piece(
                self.piece, landed_charge=replace(piece.landed_charge, unstoppable=False)
            )
        return state, rolls
