"""A ruleset that is never played, with what Hell Dorado lacks: a deck, a role, and up to four sides."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.values import Count, FileSection, Positive
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.model import scenario
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import State
from arbitre.kit import Ruleset


class Attachment(FileSection, frozen=True, kw_only=True):
    abilities: tuple[Ability, ...] = ()


class Profile(scenario.Profile, frozen=True, kw_only=True):
    aliases: ClassVar = {"dpt": "move"}

    kind: Literal["foot", "war-machine"] = "foot"
    move: Annotated[float, Meta(gt=0)] = 4.0
    armour: Count = 0
    per_rank: Positive = 4
    morale: Count | None = 7
    die: Literal[6, 8] = 6
    attacks: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=3)] = (1,)
    attachment: Attachment | None = None


class Force(scenario.Force[Profile], frozen=True, kw_only=True):
    role: Literal["attacker", "defender"] = "attacker"
    cards: tuple[Ability, ...] = ()


class Options(scenario.Options, frozen=True, kw_only=True):
    free_manoeuvre: bool = False


class Unit(Piece, frozen=True, kw_only=True):
    @property
    def life(self):
        return self.profile.per_rank


class Pageant(Ruleset):
    id = "pageant"
    package = __name__
    profile_type = Profile
    options_type = Options
    force_type = Force
    piece_type = Unit
    state_type = State
    commands = ()
    vocabulary = Vocabulary(uses=("order",), figures=("move", "armour"), states=("demoralised",))
    rounds = 6
    most_sides = 4

    def abilities(self, profile):
        return profile.abilities + (profile.attachment.abilities if profile.attachment else ())

    def cards(self, force):
        return force.cards

    def check_profile(self, profile):
        if profile.kind == "war-machine" and profile.attachment:
            raise Unsound(("attachment",), "machine-attached")

    def check_scenario(self, scenario):
        for index, force in enumerate(scenario.sides):
            if force.role == "defender" and force.pieces[-1].arrives != 1:
                raise Unsound(("sides", index, "pieces", len(force.pieces) - 1, "arrives"), "late-defender")

    def begin(self, setup, table):
        return self.first_state(setup, table), ()


RULESET = Pageant()
