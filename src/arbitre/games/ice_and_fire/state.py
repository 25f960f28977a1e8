"""A battle's position, and the words that the rulebook defines on it."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.ice_and_fire.abilities import TOKENS, ZONES
from arbitre.games.ice_and_fire.profile import Attachment, Options, Profile, Weapon
from arbitre.games.ice_and_fire.terrain import in_sight
from arbitre.kit import Piece, Side, State, Status, Touching, Which
from arbitre.kit.abilities import effects_on
from arbitre.kit.trays import PivotingTray, Trays

BOUNTY = "bounty"
_NO_TURN = ("no activation", "no own-activation")
CASUALTY_TRIGGERS = frozenset(("loses-rank", "destroys-rank", "falls", "destroyed", "slain"))
_FAILURE_TRIGGERS = frozenset(("fails-morale", "panics", "enemy-panics"))


def attachment_id(number: int) -> str:
    """Of its heading on its unit's card, and of the effect that marks its loss."""
    return f"attachment-{number}"


class Unit(Piece, frozen=True, kw_only=True):
    profile: Profile
    scored: bool = False
    """Whether the opponent has had its point for destroying it."""
    in_reserve: bool = False
    in_danger: bool = False
    """Whether the action under way has taken it through dangerous terrain."""
    load: int = 0
    """The number of the objective that it carries, if any."""
    fell_marked: bool = False
    """Whether it bore a bounty when it left the game, and lost all its states."""

    @property
    def life(self) -> int:
        build = self.profile.build
        return build.ranks * build.per_rank

    @property
    def fights(self) -> bool:
        return self.profile.kind != "non-combat"

    @property
    def targetable(self) -> bool:
        return self.present and self.profile.kind != "non-combat"

    @property
    def ranks_lost(self) -> int:
        """A rank counts while it has a wound left."""
        return self.wounds // self.profile.build.per_rank

    @property
    def ranks(self) -> int:
        return self.profile.build.ranks - self.ranks_lost

    @property
    def beaten(self) -> bool:
        """It has no wound left, and stays on the table only while abilities answer that."""
        return self.present and self.wounds >= self.life

    @property
    def attachments(self) -> dict[int, Attachment]:
        """Those that it still has, by their number from 1."""
        lost = {status.name for status in self.statuses}
        numbered = enumerate(self.profile.attachments, start=1)
        return {number: part for number, part in numbered if attachment_id(number) not in lost}

    @property
    def keywords(self) -> tuple[str, ...]:
        parts = self.attachments.values() if self.statuses else self.profile.attachments
        return (*self.profile.keywords, *[word for part in parts for word in part.keywords])

    @property
    def tokens(self) -> list[str]:
        return [token for token in TOKENS if self.has(token)]

    def dice(self, weapon: Weapon, extra_ranks: int = 0) -> int:
        return weapon.attacks[min(max(self.ranks_lost - extra_ranks, 0), len(weapon.attacks) - 1)]


class AttackRecord(Struct, frozen=True, omit_defaults=True):
    """An attack under way, with its numbers so far, and the effects of the one that it has interrupted."""

    attacker: str
    target: str
    manner: tuple[str, ...]
    tallies: tuple[tuple[str, int], ...] = ()
    set_aside: tuple[tuple[str, Status], ...] = ()
    saves_answered: tuple[str, ...] = ()
    """The sides that have had their card or order as the saves were rolled."""


class Loss(Struct, frozen=True, omit_defaults=True):
    """Ranks that a unit has just lost. `manner` is that of the attack, if it was the target of one."""

    piece: str
    ranks: int
    fatal: bool
    by: str | None
    manner: tuple[str, ...]


class Battle(State[Unit, Side], frozen=True, kw_only=True):
    table: Trays
    first: str
    """The side that opens the round."""
    next_first: str | None = None
    """The side that an ability has made first in the next round."""
    board: tuple[tuple[str, str], ...] = ()
    """Each zone that is claimed, and the unit on it."""
    quarry: str | None = None
    """The target of the attack that has just ended."""
    attacks: tuple[AttackRecord, ...] = ()
    """Those under way, the latest last. They are kept only where some ability needs them."""
    losses: tuple[Loss, ...] = ()
    """Those that abilities have yet to answer."""
    turn: str | None = None
    """The side whose turn it is."""
    chargers: tuple[str, ...] = ()
    """The units that have charged into contact in this turn."""
    movers: tuple[str, ...] = ()
    """Those that have made any move in it, but a mere pivot."""
    failures_answered: tuple[tuple[str, str], ...] = ()
    """Each unit that is about to fail a test, with a side that has had its card for that."""

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    @property
    def chargers_look_first(self) -> bool:
        """Whether a unit must see its target before it pivots to charge, and not only after."""
        if self.options.charge_sight:
            return self.options.charge_sight == "before-pivot"
        return self.setup.edition == "published"

    @property
    def retreats_by_die(self) -> bool:
        if self.options.retreat:
            return self.options.retreat == "die"
        return self.setup.edition == "published"

    @property
    def empty_zones(self) -> list[str]:
        claimed = dict(self.board)
        return [zone for zone in ZONES if zone not in claimed]

    def to_activate(self, side: str) -> list[str]:
        waiting = [
            unit.id
            for unit in self.pieces.values()
            if unit.side == side and unit.present and not unit.activations
        ]
        if self.setup.clauses.topics.isdisjoint(_NO_TURN):
            return waiting
        return [id for id in waiting if not effects_on(self, self.pieces[id], *_NO_TURN, ask=False)]

    def cards_held(self, side: str) -> int:
        """A player who keeps a real deck is taken to have a full hand."""
        cards = self.sides[side]
        return min(len(cards.hand), self.options.hand) if cards.keeps_cards else len(cards.hand)

    def held_back(self, id: str) -> bool:
        return self.pieces[id].in_reserve

    def troops(self, side: str | None = None) -> list[str]:
        """The units on the table: a side's, or all."""
        return [
            unit.id
            for unit in self.pieces.values()
            if (unit.side == side or not side) and unit.present and unit.profile.kind != "non-combat"
        ]

    def foes(self, unit: Unit) -> list[str]:
        return self.troops(self.opponent(unit.side))

    def engagers(self, unit: Unit) -> list[str]:
        """The enemies known to be in contact with it."""
        touching = self.table.contacts(unit.id) if unit.targetable else ()
        return [id for id in touching if self.pieces[id].side != unit.side] if touching else []

    def with_mover(self, id: str) -> Self:
        return self if id in self.movers else replace(self, movers=(*self.movers, id))

    def attack_on(self, id: str) -> AttackRecord | None:
        return self.attacks[-1] if self.attacks and self.attacks[-1].target == id else None

    def tallied(self, numbers: dict[str, int]) -> "Battle":
        """The state with so much added to the numbers of the attack under way."""
        tallies = dict(self.attacks[-1].tallies)
        for name, number in numbers.items():
            tallies[name] = tallies.get(name, 0) + number
        kept = sorted([tally for tally in tallies.items() if tally[1] > 0])
        record = replace(self.attacks[-1], tallies=tuple(kept))
        return replace(self, attacks=(*self.attacks[:-1], record))

    def harmed(self, id: str, wounds: int, by: str | None) -> "Battle":
        """Where abilities may answer a loss, a unit outlasts its last wound until they have."""
        before, attack, triggers = self.pieces[id], self.attack_on(id), self.setup.clauses.triggers
        after = replace(before, wounds=min(before.wounds + wounds, before.life))
        ranks, state = before.ranks - after.ranks, self
        if attack:
            state = self.tallied({"wounds": after.wounds - before.wounds, "ranks-destroyed": ranks})
        answered = not CASUALTY_TRIGGERS.isdisjoint(triggers) or (
            self.setup.edition == "published" and not _FAILURE_TRIGGERS.isdisjoint(triggers)
        )
        if not (ranks and answered and before.fights):
            return state.with_wounds(id, after.wounds)
        dealer = attack.attacker if attack else by if by in self.pieces else None
        loss = Loss(id, ranks, after.beaten, dealer, attack.manner if attack else ())
        return replace(state.with_piece(after), losses=(*self.losses, loss))

    def without(self, id: str) -> Self:
        unit, state = self.pieces[id], super().without(id)
        if self.setup.edition == "published" and unit.fights:
            # What it has done to others lasts for its printed time.
            state = replace(state, pieces={**self.pieces, id: state.pieces[id]})
        return state.change_piece(id, fell_marked=unit.has(BOUNTY))

    def bounty_on(self, unit: Unit) -> int:
        return self.options.bounty if (unit.fell_marked if unit.removed else unit.has(BOUNTY)) else 0

    def pivoting_tray(self, unit: Unit) -> PivotingTray:
        friends: list[str] = []
        foes: list[str] = []
        for other in self.pieces.values():
            if other.present and other.profile.kind != "non-combat":
                (friends if other.side == unit.side else foes).append(other.id)
        return PivotingTray.of(self.table, unit.id, friends, foes, self.options.gap)

    def within(self, piece: str, inches: float) -> Which:
        return super().within(piece, inches) if inches else Touching(piece)

    def reach(self, source: str, ability: Any) -> tuple[Which, ...]:
        in_range = super().reach(source, ability)
        return (*in_range, in_sight(self.setup.scenario, source)) if ability.sight else in_range
