"""Might: what heroes have to spend, how they pay, and the dice that they shift with it."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import (
    Asking,
    Choice,
    Command,
    Message,
    Outcome,
    Pass,
    Refused,
    Rule,
    Step,
    Steps,
    Window,
    say,
)
from arbitre.kit.abilities import (
    Ability,
    Choose,
    Deed,
    Situation,
    TakeEffect,
    expired,
    modifier,
    occasion,
    unless_replaced,
)

WORTH = 4.0
"""What bots take a point of Might to be worth, as the price of an ability: thousandths of an army."""
_FREE = ("free-epic", "free-might")


def is_hero(piece: Formation) -> bool:
    """For Might, duels and spells, whatever has Might is one."""
    return piece.profile.kind == "hero" or piece.profile.might > 0


def _free_points(state: Battle, hero: Formation, situation: Situation) -> list[str]:
    """The points that it may still spend this round without touching its store, each as its figure."""
    points: list[str] = []
    for kind in _FREE if "epic" in situation else ("free-might",):
        if kind in state.setup.clauses.topics:
            points += [kind] * (modifier(state, hero, kind, ask=False) - hero.free_spent.count(kind))
    return points


def own_might(state: Battle, hero: Formation, situation: Situation = ()) -> int:
    """What it could spend, free points included."""
    if not hero.present:
        return 0
    if not (hero.statuses or state.setup.clauses.standing_on(hero.id, _FREE)):
        return hero.might
    return hero.might + len(_free_points(state, hero, situation))


def might_of(state: Battle, formation: Formation, situation: Situation = ()) -> int:
    """What it could spend, with the heroes inside it."""
    if not (formation.heroes or formation.might or is_hero(formation)):
        return 0
    points = own_might(state, formation, situation)
    for id in formation.heroes:
        points += own_might(state, state.pieces[id], situation)
    return points


def price(state: Battle, hero: Formation, situation: Situation, ask: bool = False) -> int:
    """That of a heroic action, or of resisting a spell."""
    if "might-cost" not in state.setup.clauses.topics:
        return 1
    return max(0, 1 + modifier(state, hero, "might-cost", situation, ask))


def can_afford(state: Battle, hero: Formation, situation: Situation) -> bool:
    return (
        hero.present
        and (hero.might > 0 or is_hero(hero))
        and own_might(state, hero, situation) >= price(state, hero, situation)
    )


def _deducted(state: Battle, id: str, points: int, situation: Situation) -> Asking[Battle]:
    """Free points go first."""
    hero = state.pieces[id]
    free = _free_points(state, hero, situation)[:points]
    spent = points - len(free)
    if free:
        yield say(rules.MIGHT, "might-free", piece=id, points=len(free))
    if spent:
        yield say(rules.MIGHT, "might-spent", piece=id, points=spent, left=hero.might - spent)
    return state.change_piece(id, might_spent=hero.might_spent + spent, free_spent=(*hero.free_spent, *free))


def paid(
    state: Battle, payer: str, points: int, situation: Situation, deed: Steps, otherwise: Steps = ()
) -> Rule[Battle]:
    """A piece pays, or else the heroes inside it. `otherwise` follows if an ability cancels the deed."""
    answers: Steps = ()
    for id in state.with_guests(payer):
        store = state.pieces[id].might
        if share := min(points, own_might(state, state.pieces[id], situation)):
            state, points = (yield from _deducted(state, id, share, situation)), points - share
        answers += occasion(state, "spends-might", id, None, situation) * (store - state.pieces[id].might)
    return state, (*answers, UnlessCancelled(payer, deed, otherwise)) if answers else deed


class UnlessCancelled(Step, frozen=True, tag="unless-cancelled"):
    payer: str
    deed: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "spends-might")
        if not goes_ahead:
            yield say(rules.MIGHT, "might-wasted", piece=self.payer)
        return state, self.deed if goes_ahead else self.otherwise


class Spend(Step, frozen=True, tag="spend-might"):
    """With no `points`, it is the usual price, as abilities leave it."""

    payer: str
    points: int | None
    situation: tuple[str, ...]
    deed: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        payer, points = state.pieces[self.payer], self.points
        if points is None:
            points = price(state, payer, self.situation, ask=True)
        if "heroic" in self.situation or "epic" in self.situation:
            state = expired(state, "action")
        # A surcharge may have fallen on it as it called the action.
        state, goes_ahead = unless_replaced(state, "spends-might")
        if not goes_ahead:
            state, _ = yield from paid(state, self.payer, points, self.situation, ())
        if not goes_ahead or might_of(state, payer, self.situation) < points:
            yield say(rules.MIGHT, "might-wasted", piece=self.payer)
            return state, self.otherwise
        return (yield from paid(state, self.payer, points, self.situation, self.deed, self.otherwise))


class Call(Step, frozen=True, tag="call-action"):
    """A heroic or an epic action is called, which abilities may answer, and then paid for."""

    payment: Spend
    once: str | None = None
    """The deed to record, for an action that serves once a round."""

    def run(self, state: Battle) -> Outcome[Battle]:
        hero = self.payment.payer
        state = state.with_deed(hero, self.once) if self.once else state
        return state, (*occasion(state, "calls", hero, None, self.payment.situation), self.payment)


def store_of(state: Battle, owner: str) -> int:
    return state.pieces[owner].might if owner in state.pieces else 0


def with_more(state: Battle, owner: str, more: int) -> Battle:
    piece = state.pieces.get(owner)
    return state.change_piece(owner, might_spent=piece.might_spent - more) if piece else state


def epic_deed(ability: str) -> str:
    return f"epic {ability}"


def spendable(counter: str, state: Battle, owner: str, ability: Ability) -> int:
    """For an ability that costs `might`, or `epic`: an epic action is called once a round."""
    piece = state.pieces.get(owner)
    if piece is None or (counter == "epic" and epic_deed(ability.id) in piece.deeds):
        return 0
    return might_of(state, piece, (counter,))


def payment(counter: str, state: Battle, owner: str, points: int, effect: TakeEffect) -> Steps:
    if counter == "epic":
        return (Call(Spend(owner, points, ("epic",), (effect,)), epic_deed(effect.ability)),)
    return (Spend(owner, points, (), (effect,)),)


def surcharge(state: Battle, deed: Deed) -> Steps:
    spender, situation = deed.context.piece, deed.context.situation
    return (Surcharge(spender, deed.amounts["surcharge"], situation),) if spender else ()


class SurchargeChoice(Choice[Command]):
    points: int

    def prompt(self) -> Message:
        return Message("ask-surcharge", {"side": self.seat, "piece": self.piece, "points": self.points})

    def labels(self, lang: str) -> Mapping[Command, str]:
        say = self.state.setup.narrator.say
        return {
            Choose(1): say("label-surcharge", {"points": self.points}, lang),
            Pass(): say("label-give-up", {}, lang),
        }


class Surcharge(Step, frozen=True, tag="surcharge"):
    """The spender pays more, or loses both the deed and what it has paid."""

    payer: str
    points: int
    situation: tuple[str, ...]

    def run(self, state: Battle) -> Rule[Battle]:
        payer = state.pieces[self.payer]
        if "spends-might" in state.replaced:
            return state, ()
        yield say(rules.MIGHT, "surcharge", piece=self.payer, points=self.points)
        if own_might(state, payer, self.situation) >= self.points:
            choice = SurchargeChoice(
                state, payer.side, (Choose(1), Pass()), kind="surcharge", rule=rules.MIGHT, piece=self.payer
            )
            choice.points = self.points
            if (yield from choice) != Pass():
                return (yield from _deducted(state, self.payer, self.points, self.situation)), ()
        return replace(state, replaced=(*state.replaced, "spends-might")), ()


class MightWindow(Window[int]):
    """`shifts` gives the result of the roll for each number of points that may be spent on it."""

    kind = "might"
    rule = rules.MIGHT
    reactions = (commands.Might,)
    state: Battle

    def __init__(
        self,
        state: Battle,
        formation: Formation,
        purpose: str,
        might: int,
        result: int,
        shifts: Mapping[int, int],
        need: int | None,
    ) -> None:
        super().__init__(state, formation.side, formation.id)
        self.might = might
        self.purpose = purpose
        self.result = result
        self.shifts = shifts
        self.need = need

    def prompt(self) -> Message:
        terms = {"purpose": self.purpose, "result": self.result, "need": self.need, "might": self.might}
        return Message("ask-might", {"side": self.seat, "piece": self.piece, **terms})

    def labels(self, lang: str) -> Mapping[Command, str]:
        say = self.state.setup.narrator.say
        return {
            commands.Might(points): say("label-might", {"points": abs(points), "result": result}, lang)
            for points, result in self.shifts.items()
        }

    def check_reaction(self, command: commands.Might) -> int:
        if abs(command.points) > self.might:
            raise Refused(self.rule, "not-enough-might", piece=self.piece, might=self.might)
        if command.points not in self.shifts:
            useful = [f"{points:+d}".replace("-", "−") for points in self.shifts]
            raise Refused(self.rule, "might-no-use", useful=useful)
        return command.points

    def possible_reactions(self) -> Iterable[commands.Might]:
        return map(commands.Might, self.shifts)


def offered(
    state: Battle,
    formation: Formation,
    purpose: str,
    result: int,
    shifts: Mapping[int, int],
    need: int | None,
    then: Callable[[int], Step],
) -> Rule[Battle]:
    """Its heroes may shift a roll. `then` builds the step that reads the result, which is a generator."""
    points = None
    if max(shifts, default=0) > 0:
        points = yield from MightWindow(
            state, formation, purpose, might_of(state, formation), result, shifts, need
        )
    if not points:
        return (yield from cast("Rule[Battle]", then(result).run(state)))
    shifted = (Shifted(purpose, result, shifts[points]), then(shifts[points]))
    state, steps = yield from paid(state, formation.id, abs(points), (), shifted, (then(result),))
    if steps != shifted:
        return state, steps
    # With no ability to answer, it all stays one step, as in saves of the first release.
    yield from shifted[0].run(state)
    return (yield from cast("Rule[Battle]", shifted[1].run(state)))


class Shifted(Step, frozen=True, tag="roll-shifted"):
    purpose: str
    was: int
    now: int

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.MIGHT, "roll-shifted", purpose=self.purpose, was=self.was, now=self.now)
        return state, ()
