"""A battle's position, and the words that the rulebook defines on it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from arbitre.games.war_of_the_ring.profile import KINDS, RIDERS_TRAITS, Options, Profile, Trait, most_counters
from arbitre.games.war_of_the_ring.rules.table_questions import InSight, Seeing
from arbitre.kit import Piece, Side, State, Status, Touching, Which
from arbitre.kit.abilities import Circumstances, Clause, Modifiers, Situation, modifiers
from arbitre.kit.trays import Formations, Ranks, TrayMove

NO_EFFECTS = Modifiers()


class LandedCharge(Struct, frozen=True):
    """A charge that has struck home."""

    target: str
    arc: str
    unstoppable: bool


class Formation(Piece, frozen=True, kw_only=True):
    """Companies, a monster or a hero. Its `wounds` are its models lost, or a monster's counters."""

    profile: Profile
    frontage: int = 0
    """0 until it leaves that of its profile."""
    host: str | None = None
    """The formation that a hero is in."""
    heroes: tuple[str, ...] = ()
    """Those that are in it."""
    might_spent: int = 0
    hidden_in: int = 0
    """The number of the terrain in which it lies in ambush."""
    holds_out: bool = False
    """Whether it stays once down to half a company."""

    # Forgotten at the end of the round.
    deeds: tuple[str, ...] = ()
    """What it has done, such as move, shoot, join, cast (once for each spell) or duel."""
    moved: float | None = 0
    """The inches that it has gone, or None if only the players know."""
    origin: TrayMove | None = None
    """The tray on which a hero began the move phase, if the table measures: its own, or its formation's."""
    led: str | None = None
    """The one formation to which a hero grants its rules, once that has moved with it."""
    casualties: int = 0
    """The kills that it has given its foes, until their fight is decided."""
    free_spent: tuple[str, ...] = ()
    """The free points of Might that it has used, by kind."""
    terrors: tuple[tuple[str, bool], ...] = ()
    """The Terror tests that it has taken, as charger or as charged, and whether it passed."""
    landed_charge: LandedCharge | None = field(default=None, name="onset")
    charged_in: tuple[str, ...] = ()
    footprint: int = 0
    """The companies that it came into contact with: its tray keeps that size until the fights end."""
    lingering: tuple[Status, ...] = field(default=(), name="legacies")
    """The auras and spells that it still enjoys or suffers, though their owner fell in another fight."""
    hits: int = 0
    """Taken, and still to be turned into losses."""
    hit_by: tuple[str, ...] = ()
    """Who scored each of those hits."""

    def refreshed(self) -> "Formation":
        """As the next round finds it."""
        return replace(
            self,
            deeds=(),
            moved=0,
            origin=None,
            led=None,
            casualties=0,
            free_spent=(),
            terrors=(),
            landed_charge=None,
            charged_in=(),
        )

    @property
    def life(self) -> int:
        profile = self.profile
        if profile.kind == "monster":
            return most_counters(profile) + 1
        return profile.companies * profile.models - (0 if self.holds_out else profile.models // 2)

    @property
    def targetable(self) -> bool:
        return self.present and not self.host

    @property
    def models(self) -> int:
        profile = self.profile
        if self.removed_in is not None:
            return 0
        return 1 if profile.kind == "monster" else profile.companies * profile.models - self.wounds

    @property
    def companies(self) -> int:
        return -(-self.models // self.profile.models)

    @property
    def ranks(self) -> Ranks:
        profile = self.profile
        return Ranks.drawn_up(self.models, profile.models, self.frontage or profile.frontage, self.footprint)

    @property
    def size(self) -> tuple[float, float]:
        """Its tray's front and depth."""
        kind, ranks = KINDS[self.profile.kind], self.ranks
        return ranks.files * kind.front, ranks.ranks * kind.depth

    @property
    def fights_as(self) -> str:
        return self.profile.fights_as

    @property
    def as_foe(self) -> str:
        """The condition that holds of whoever is up against it."""
        return f"against-{self.profile.fights_as}"

    @property
    def as_itself(self) -> str:
        """What becomes `as_foe` when its situation is seen from the other party."""
        return f"as-{self.profile.fights_as}"

    @property
    def half_lost(self) -> bool:
        return 2 * self.models <= self.profile.companies * self.profile.models

    def kills_at(self, wounds: int) -> int:
        """What bringing its wounds to so many is worth in a fight. Survivors who scatter are not kills."""
        if self.profile.kind == "monster" and wounds >= self.life:
            return 1
        return (
            wounds - self.wounds if self.profile.kind == "monster" else min(wounds - self.wounds, self.models)
        )

    @property
    def might(self) -> int:
        return self.profile.might - self.might_spent

    @property
    def disordered(self) -> bool:
        return bool(self.statuses) and self.has("disordered")


class Alteration(Struct, frozen=True):
    """What an ability has added to a defensible feature, by its number."""

    feature: int
    defence: int
    capacity: int


class Army(Side, frozen=True, kw_only=True):
    destroyed: int = 0
    """How many of its `points` are for enemies destroyed."""


class Battle(State[Formation, Army], frozen=True, kw_only=True):
    table: Formations
    initiative: str | None = None
    altered: tuple[Alteration, ...] = ()

    def __hash__(self) -> int:
        """The odds hash thousands of positions, which differ in their pieces and little else."""
        return hash((self.table.version, *self.pieces.values()))

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    @property
    def published(self) -> bool:
        """Whether it follows the published game, where that goes beyond the source or differs from it."""
        return self.setup.edition == "published"

    @property
    def in_turn(self) -> tuple[str, str]:
        """The side with the initiative, then the other."""
        first = self.initiative or next(iter(self.sides))
        return first, self.opponent(first)

    def formations(self, side: str) -> list[Formation]:
        """A side's pieces that stand on the table: all those in play, but for heroes inside a formation."""
        return [
            piece for piece in self.pieces.values() if piece.side == side and piece.present and not piece.host
        ]

    def yet_to_act(self, side: str) -> list[Formation]:
        """Those of its formations that have not acted in this phase."""
        return [
            piece
            for piece in self.pieces.values()
            if piece.side == side and not piece.activations and piece.present and not piece.host
        ]

    def foes(self, side: str) -> list[str]:
        return [it.id for it in self.pieces.values() if it.side != side and it.present and not it.host]

    def standing(self, id: str, other: str | None = None) -> bool:
        piece = self.pieces[id]
        return piece.present and not piece.host and (other is None or self.standing(other))

    def place_of(self, id: str) -> str:
        return self.pieces[id].host or id

    def reach(self, source: str, ability: Clause) -> tuple[Which, ...]:
        in_range = super().reach(source, ability)
        if ability.sight and source in self.pieces:
            return *in_range, InSight(source, self.pieces[source].ranks, self._towering(self.pieces))
        return in_range

    def seeing(self, formation: Formation, target: str) -> Seeing:
        return Seeing(formation.id, target, formation.ranks, bool(self._towering((formation.id, target))))

    def _towering(self, among: Iterable[str]) -> tuple[str, ...]:
        """Those that see and are seen over other formations."""
        if "waive screens" not in self.setup.clauses.topics:
            return ()
        return tuple([id for id in among if self.effects(self.pieces[id], "waive screens", ask=False)])

    def held_back(self, id: str) -> bool:
        formation = self.pieces[self.place_of(id)]
        return bool(formation.hidden_in) and not formation.present

    def with_guests(self, id: str) -> tuple[str, ...]:
        return (id, *self.pieces[id].heroes)

    def heroes_in(self, formation: Formation) -> list[Formation]:
        return [self.pieces[id] for id in formation.heroes]

    def foes_touching(self, formation: Formation) -> list[str]:
        """Those known to be in contact with it."""
        touching = self.table.contacts(formation.id)
        return [id for id in touching if self.pieces[id].side != formation.side] if touching else []

    def ask_contacts(self) -> None:
        """A charger may also touch foes that it did not charge. At a real table, only the players know."""
        for piece in () if self.table.measured else self.pieces.values():
            if piece.landed_charge and self.standing(piece.id):
                self.table.which(Touching(piece.id), self.foes(piece.side))

    def has(self, formation: Formation, trait: Trait) -> bool:
        """By its profile, or from one of its heroes."""
        return getattr(formation.profile, trait) or trait in self.granted(formation)

    def granted(self, formation: Formation) -> tuple[Trait, ...]:
        traits: tuple[Trait, ...] = ()
        for id in formation.heroes:
            if (hero := self.pieces[id]).led in (None, formation.id):
                traits += hero.profile.grants
        if traits and formation.profile.kind != "cavalry":
            return tuple([trait for trait in traits if trait not in RIDERS_TRAITS])
        return traits

    def modifier(self, piece: Formation, figure: str, situation: Situation = ()) -> int:
        """What effects add to a figure, lingering ones included. It may ask the table."""
        return self.effects(piece, figure, situation=situation)[figure]

    def effects(
        self,
        piece: Formation,
        *topics: str,
        situation: Situation = (),
        other: str | None = None,
        ask: bool = True,
    ) -> Modifiers:
        """As `effects_on`, with those that linger."""
        index = self.setup.clauses
        if topics and index.topics.isdisjoint(topics):
            return NO_EFFECTS
        if topics and not (piece.statuses or piece.lingering) and index.standing_topics.isdisjoint(topics):
            return NO_EFFECTS
        if piece.lingering:
            lingering = [
                effect for effect in piece.lingering if self._applies(effect, piece, situation, other)
            ]
            piece = replace(piece, statuses=(*piece.statuses, *lingering))
        return modifiers(self, piece, topics if ask else (), situation, other, topics)

    def _applies(self, effect: Status, piece: Formation, situation: Situation, other: str | None) -> bool:
        """An aura keeps its conditions. Those of any other effect were met when it was given."""
        held = self.setup.clauses.held(effect.source, effect.name, effect.clause)
        it = Circumstances(self, effect.source, piece, other, situation)
        return not held.ability.root_of(held.number).standing or it.meet(held.clause.required)

    def has_fought(self, formation: Formation) -> bool:
        """Whether its fight of this round has begun."""
        return self.phase == "melee" and formation.activations > 0

    def meets(self, piece: Formation, condition: str) -> bool:
        """A hero is in whatever situation its formation is."""
        return self.pieces[piece.host or piece.id].has(condition)

    def after(self, *moves: TrayMove) -> "Battle":
        return replace(self, table=self.table.after(*moves))

    def engaged(self, id: str, **fields: Any) -> "Battle":
        """From now until the fights end, losses cannot take it out of contact."""
        formation = self.pieces[id]
        return self.change_piece(id, footprint=formation.footprint or formation.companies, **fields)

    def with_deed(self, id: str, deed: str) -> "Battle":
        return self.change_piece(id, deeds=(*self.pieces[id].deeds, deed))

    def without_deed(self, id: str, deed: str) -> "Battle":
        return self.change_piece(id, deeds=tuple([it for it in self.pieces[id].deeds if it != deed]))

    def with_hero(self, hero: str, host: str | None) -> "Battle":
        """Move a hero into a formation, or out of any."""
        state, old = self.change_piece(hero, host=host), self.pieces[hero].host
        if old:
            state = state.change_piece(old, heroes=tuple(id for id in self.pieces[old].heroes if id != hero))
        return state.change_piece(host, heroes=(*state.pieces[host].heroes, hero)) if host else state

    def with_wounds(self, id: str, wounds: int) -> "Battle":
        """Its tray follows the companies that it has left."""
        state, before = self, self.pieces[id]
        if self.phase == "melee" and self._fight_is_open(host := self.pieces[self.place_of(id)]):
            state = self.change_piece(host.id, casualties=max(0, host.casualties + before.kills_at(wounds)))
        state = super(Battle, state).with_wounds(id, wounds)
        now = state.pieces[id]
        if now.footprint or not now.targetable or now.size == before.size:
            return state
        return replace(state, table=state.table.resized(id, now.size, state.foes(now.side)))

    def _fight_is_open(self, formation: Formation) -> bool:
        """Whether its losses count: in its own fight, or in the duels that come before all fights."""
        return bool(formation.activations) or not any(piece.activations for piece in self.pieces.values())

    def without(self, id: str) -> "Battle":
        """A formation's heroes share its fate."""
        state = (
            super()
            .without(id)
            .with_hero(id, None)
            .change_piece(id, footprint=0, lingering=(), hits=0, hit_by=())
        )
        for hero in self.heroes_in(self.pieces[id]):
            state = state.without(hero.id)
        return state
