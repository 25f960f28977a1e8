"""A fight's position: who leads with what, and which hands are spent."""

from msgspec.structs import replace

from arbitre.games.duel.profile import CHARACTERISTICS, DODGE, FIST, Options, Profile
from arbitre.games.duel.rules.combat_table import Score, sheet_dodge, sheet_score
from arbitre.kit import Piece, Side, State
from arbitre.kit.abilities import Modifiers, Situation, modifiers

_ON_THE_SHEET = (*CHARACTERISTICS, "brawl")
"""The figures from which scores are worked out."""
NO_EFFECTS = Modifiers()


class Fighter(Piece, frozen=True, kw_only=True):
    profile: Profile
    lead: str | None = None
    """None until it has taken its place in this round's order."""
    initiative: int = 0
    spent: tuple[str, ...] = ()
    """What it held in the hands that it has used this round."""
    unloaded: tuple[str, ...] = ()
    pressed: bool = False
    """Attacked in melee this round. Only one that may shoot keeps track."""
    ran: bool = False

    @property
    def life(self) -> int:
        return self.profile.life

    @property
    def at_half_life(self) -> bool:
        return 2 * self.wounds >= self.life

    @property
    def fled(self) -> bool:
        return self.ran and self.removed and self.wounds < self.life

    @property
    def destroyed(self) -> bool:
        return self.removed and not self.fled

    @property
    def worth(self) -> int:
        return super().worth // 2 if self.fled else super().worth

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

    @property
    def approaching(self) -> bool:
        """Whether the sides are still too far apart for anything but shots and powers."""
        return 0 < self.round <= self.options.approach_rounds

    def rank(self, fighter: Fighter) -> tuple[int, int]:
        """One that has yet to choose its lead is shown where its first weapon would put it."""
        initiative = (
            fighter.initiative if fighter.lead else self.score(fighter, fighter.leads[0], "initiative")
        )
        return initiative, self.sheet(fighter).perception

    def goes_before(self, fighter: Fighter, other: Fighter) -> bool:
        """Of two that have their places in the order."""
        if fighter.initiative != other.initiative:
            return fighter.initiative > other.initiative
        return self.rank(fighter) > self.rank(other)

    def shoots(self, fighter: Fighter, weapon: str) -> bool:
        return weapon in fighter.profile.ranged_ids and self.options.ranged_weapons

    def striking(self, fighter: Fighter, weapon: str) -> tuple[str, ...]:
        """The passing conditions of a fighter that attacks with a weapon."""
        reach = "ranged" if self.shoots(fighter, weapon) else "melee"
        return "attacking", reach, fighter.profile.weapon(weapon).kind, f"with {weapon}"

    # Figures, as abilities and house rules leave them

    def is_affected(self, fighter: Fighter) -> bool:
        """Whether any ability may bear on it. Most fighters are spared the search."""
        clauses = self.setup.clauses
        return bool(fighter.statuses or fighter.id in clauses.standing or clauses.opposing)

    def effects(
        self, fighter: Fighter, topics: tuple[str, ...], situation: Situation = (), other: str | None = None
    ) -> Modifiers:
        if not fighter.statuses and self.setup.clauses.standing_topics.isdisjoint(topics):
            return NO_EFFECTS
        return modifiers(self, fighter, (), situation, other, topics)

    def forbids(self, fighter: Fighter, action: str) -> bool:
        return bool(self.effects(fighter, (f"no {action}",)))

    def waives(self, fighter: Fighter, rule: str) -> bool:
        return bool(self.effects(fighter, (f"waive {rule}",)))

    def may_strike(self, fighter: Fighter, weapon: str, target: Fighter) -> bool:
        if not (fighter.statuses or "no attack" in self.setup.clauses.standing_topics):
            return True
        return not self.effects(fighter, ("no attack",), self.striking(fighter, weapon), target.id)

    def sheet(self, fighter: Fighter, situation: Situation = (), other: str | None = None) -> Profile:
        """Its profile, with its characteristics and its Brawl as they are now."""
        profile = fighter.profile
        if not fighter.statuses and self.setup.clauses.standing_topics.isdisjoint(_ON_THE_SHEET):
            return profile
        if not (effects := self.effects(fighter, _ON_THE_SHEET, situation, other)):
            return profile
        return replace(
            profile, **{it: max(0, effects.value(it, getattr(profile, it))) for it in _ON_THE_SHEET}
        )

    def score(
        self, fighter: Fighter, weapon: str, score: Score, situation: Situation = (), other: str | None = None
    ) -> int:
        penalty = self.penalty(fighter, score, weapon)
        if not self.is_affected(fighter):
            return sheet_score(fighter.profile, weapon, score) - penalty
        situation = situation or self.usual_situation(fighter, weapon, score)
        printed = sheet_score(self.sheet(fighter, situation, other), weapon, score)
        return self.effects(fighter, (score,), situation, other).value(score, printed) - penalty

    def usual_situation(self, fighter: Fighter, weapon: str, score: Score) -> Situation:
        """What is sure to hold whenever that score is read."""
        if score in ("attack", "damage"):
            return self.striking(fighter, weapon)
        return ("defending", f"with {weapon}") if score == "parry" else (f"with {weapon}",)

    def dodge(self, fighter: Fighter, situation: Situation = ("defending",), other: str | None = None) -> int:
        printed = sheet_dodge(self.sheet(fighter, situation, other))
        return self.effects(fighter, ("dodge",), situation, other).value("dodge", printed) - self.penalty(
            fighter, "dodge"
        )

    def armour(
        self, fighter: Fighter, situation: Situation = ("defending",), other: str | None = None
    ) -> int:
        return max(
            0, self.effects(fighter, ("armour",), situation, other).value("armour", fighter.profile.armour)
        )

    def penalty(self, fighter: Fighter, score: str, weapon: str = "") -> int:
        """What wounds take from a score, and a foe at close quarters from a shot."""
        if not (fighter.wounds or fighter.pressed):
            return 0
        options, penalty = self.options, 0
        hurt = options.wound_penalties and fighter.at_half_life and score != "damage"
        if hurt and not self.waives(fighter, "wound-penalties"):
            penalty += options.wound_penalty * (2 if 4 * fighter.wounds >= 3 * fighter.life else 1)
        pressed = fighter.pressed and score == "attack" and self.shoots(fighter, weapon)
        if pressed and not self.waives(fighter, "pressed"):
            penalty += options.pressed_penalty
        return penalty
