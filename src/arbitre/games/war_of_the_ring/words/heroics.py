"""The words of heroes, Might, duels and magic."""

from collections.abc import Callable
from functools import partial

from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.combat import blows
from arbitre.games.war_of_the_ring.rules.heroics import duels, heroes, heroic, magic
from arbitre.games.war_of_the_ring.rules.spells import SCHOOLS
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.games.war_of_the_ring.words.situations import DUELS, combinations
from arbitre.kit.abilities import Circumstances, Clause, words

PHASES = ("initiative", "move", "shoot", "charge", "melee")

_HEROIC = combinations(("heroic",), (*heroic.ACTIONS.values(), "duelling"))
_CALLED = [*_HEROIC, ("epic",)]
_SPENDING = [*_CALLED, ("resisting",), ()]
_CASTING = combinations(("", *SCHOOLS))

_A_HERO = words.Need("might", lambda profile: profile.kind == "hero" or profile.might)
_A_WIZARD = words.Need("mastery", magic.is_wizard)
_SPELL_RANGE = 18
_OF_HIS_COMPANY = frozenset(blows.TOPICS) - {"fight", "no heroes-fight"}


def called(profile: Profile, clause: Clause) -> str:
    """A hero is no formation, and what betters his blows betters those of his whole company."""
    if profile.kind != "hero":
        return ""
    own = clause.topics and clause.target in (None, "self")
    return "company" if own and clause.topics <= _OF_HIS_COMPANY else "hero"


def _with_owner(it: Circumstances) -> bool:
    state: Battle = it.state
    return it.owner in state.pieces and state.place_of(it.owner) == state.place_of(it.piece.id)


def _may_be_challenged(it: Circumstances) -> bool:
    owner = it.state.pieces.get(it.owner)
    return bool(owner and it.piece.id in duels.rivals(it.state, owner, it.piece))


def _in_phase(phase: str, it: Circumstances) -> bool:
    return bool(it.state.phase == phase)


def _per_spell(share: float, spells_spared: int = 0) -> Callable[[Battle, Formation], float]:
    """For bots: a share for each spell that it may still cast, once enemies are in range."""

    def worth(state: Battle, wizard: Formation) -> float:
        place = state.place_of(wizard.id)
        left = magic.mastery(state, wizard) - wizard.deeds.count("cast") - spells_spared
        casting = left > 0 and state.phase in PHASES[:2] and "miscast" not in wizard.deeds
        near = (
            casting
            and state.standing(place)
            and state.table.near(place, _SPELL_RANGE, state.foes(wizard.side))
        )
        return share * left if near else 0.0

    return worth


_MIGHT = (
    *(
        words.Counter(
            name,
            of=might.store_of,
            added=might.with_more,
            spendable=partial(might.spendable, name),
            payment=partial(might.payment, name),
            worth=might.WORTH,
        )
        for name in ("might", "epic")
    ),
    words.Number("might-spent", of=lambda _, piece: max(0, piece.might_spent)),
    words.Figure("free-might", needs=_A_HERO, other=False, worth=lambda *_: 0.02),
    words.Figure("free-epic", needs=_A_HERO, other=False, worth=0.02),
    words.Figure("might-cost", during=[*_HEROIC, ("resisting",)], needs=_A_HERO, other=False, worth=-0.02),
    words.Figure("command", printed=lambda *_: 0, needs=_A_HERO, worth=0.001),
    words.Trigger("calls", during=_CALLED, other=False),
    words.Trigger("spends-might", during=_SPENDING, other=False, replaceable=True, worth=-0.05),
    *map(words.Condition, ("heroic", *heroic.ACTIONS.values(), "epic", "resisting")),
    words.Effect("surcharge", steps=might.surcharge, amount=True, only_at=("calls", "spends-might")),
    words.Effect("heroic", steps=heroic.follow, suits=heroic.could_follow, only_at=("calls",), worth=0.04),
    words.Use("move"),
    words.Use("shoot"),
)

_HEROES = (
    words.Condition("hero", holds=lambda it: might.is_hero(it.piece)),
    words.Condition("joined", holds=lambda it: it.piece.host),
    words.Condition("with-owner", holds=_with_owner),
    *(
        words.Condition(f"{phase}-phase", holds=partial(_in_phase, phase), group="phase", of_game=True)
        for phase in PHASES
    ),
    words.Ban("joining", worth=-0.01),
    words.Effect("join", steps=heroes.join, suits=heroes.could_join),
    words.Figure("initiative", other=False, worth=lambda *_: 0.02),
    words.Reroll("initiative", other=False, worth=lambda *_: 0.02),
)

_DUELLING = (
    words.Condition("duelling"),
    words.Condition("may-be-challenged", holds=_may_be_challenged),
    words.Figure("duel", during=DUELS, needs=_A_HERO, worth=0.01),
    words.Figure("duel-dice", printed=lambda *_: 1, during=DUELS, needs=_A_HERO, worth=0.01),
    words.Ban("duel", needs=_A_HERO, other=False, worth=-0.01),
    words.Trigger("challenged", during=DUELS),
    words.Trigger("wins-duel", during=DUELS, replaceable=True, worth=-0.1),
    words.Trigger("duel-ends", during=DUELS),
    words.Effect("duel", steps=duels.duel, suits=duels.could_duel),
    words.Effect(
        "stand_in", steps=duels.stand_in, suits=duels.could_stand_in, only_at=("challenged",), alone=True
    ),
)

_MAGIC = (
    words.Use("spell", rules_out=("charging", "charged")),
    *(words.Condition(school, group="school") for school in SCHOOLS),
    words.Figure("mastery", printed=lambda _, piece: piece.profile.mastery, other=False, worth=0.05),
    words.Figure("spell", during=_CASTING, needs=_A_WIZARD, worth=_per_spell(0.01)),
    words.Figure("spell-strength", during=_CASTING, needs=_A_WIZARD, other=False, worth=_per_spell(0.005)),
    words.Reroll("focus", during=_CASTING, needs=_A_WIZARD, other=False, worth=_per_spell(0.025, 1)),
    words.Trigger("casts", during=_CASTING, replaceable=True, worth=-0.1),
    words.Trigger("is-bewitched", during=_CASTING, replaceable=True, worth=0.1),
)

WORDS = (*_MIGHT, *_HEROES, *_DUELLING, *_MAGIC)
