"""A fight's position: who leads with what, and which hands are spent."""

from msgspec.structs import replace

from arbitre.games.duel.profile import DODGE, FIST, Options, Profile
from arbitre.games.duel.rules.combat_table import Score, sheet_dodge, sheet_score
from arbitre.kit import Piece, Side, State
from arbitre.kit.abilities import modifier


class Fighter(Piece, frozen=True, kw_only=True):
    profile: Profile
    lead: str | None = None
    """None until it has taken its place in this round's order."""
    initiative: int = 0
    spent: tuple[str, ...] = ()
    """What it held in the hands that it has used this round."""

    @property
    def life(self) -> int:
        return self.profile.life

    @property
    def ready(self) -> tuple[str, ...]:
        """What it holds in the hands that can still act."""
        if not self.present or len(self.spent) == 2 or (self.statuses and self.has("stunned")):
            return ()
        first, second = hands = self.profile.hands
        return (second if self.spent[0] == first else first,) if self.spent else hands

    @property
    def arms(self) -> list[str]:
        """What it can ever strike with."""
        return [hand for hand in dict.fromkeys(self.profile.hands) if hand != DODGE]

    @property
    def leads(self) -> tuple[str, ...]:
        """What it may lead with."""
        return self.profile.weapon_ids or (FIST,)

    def spending(self, hand: str) -> "Fighter":
        return replace(self, spent=tuple(sorted((*self.spent, hand))))


class Fight(State[Fighter, Side], frozen=True, kw_only=True):
    opened: bool = False
    """Whether the round's first fighter has had its go."""

    @property
    def options(self) -> Options:
        options: Options = self.setup.options
        return options

    @property
    def fighters(self) -> list[Fighter]:
        return [fighter for fighter in self.pieces.values() if fighter.present]

    @property
    def order(self) -> list[Fighter]:
        """The sort is stable, so the scenario's order settles the last ties."""
        return sorted(self.fighters, key=self.rank, reverse=True)

    def rank(self, fighter: Fighter) -> tuple[int, int]:
        """One that has yet to choose its lead is shown where its first weapon would put it."""
        if fighter.lead is None:
            return self.score(fighter, fighter.leads[0], "initiative"), fighter.profile.perception
        return fighter.initiative, fighter.profile.perception

    def score(self, fighter: Fighter, weapon: str, score: Score) -> int:
        return sheet_score(fighter.profile, weapon, score) + modifier(self, fighter, score)

    def dodge(self, fighter: Fighter) -> int:
        return sheet_dodge(fighter.profile) + modifier(self, fighter, "dodge")

    def armour(self, fighter: Fighter) -> int:
        return max(0, fighter.profile.armour + modifier(self, fighter, "armour"))
