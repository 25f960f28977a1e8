"""The melee phase: its fights, the order of blows in each, who wins, and the separation."""

from collections.abc import Iterable

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Fight as FightCommand
from arbitre.games.war_of_the_ring.rules.blows import Strike
from arbitre.games.war_of_the_ring.rules.courage import LosersTest
from arbitre.games.war_of_the_ring.rules.wounds import Losses
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Refused, Request, Rule, Step, Steps, say
from arbitre.kit.abilities import triggered

ORDER_OF_BLOWS = ("monster", "cavalry", "infantry")

Members = tuple[str, ...]


def _foes_of_each(state: Battle) -> dict[str, list[str]]:
    """By formation, those of the side with the initiative first."""
    first, second = map(state.foes, reversed(state.in_turn))
    return dict.fromkeys(first, second) | dict.fromkeys(second, first)


def fights(state: Battle) -> list[Members]:
    """Each set of formations linked by contact, with those of the side with the initiative first."""
    foes = _foes_of_each(state)
    # Only chargers have moved into contact, so asking of them first leaves nothing to ask of the rest.
    chargers = {id: among for id, among in foes.items() if state.pieces[id].landed_charge}
    linked: dict[str, set[str]] = {}
    for id, foe in state.table.engagements(chargers | foes):
        merged = linked.get(id, {id}) | linked.get(foe, {foe})
        linked |= dict.fromkeys(merged, merged)
    engaged = [id for id in foes if id in linked]
    return list(dict.fromkeys(tuple([other for other in engaged if other in linked[id]]) for id in engaged))


class FightChoice(Request[Members]):
    kind = "fight"
    rule = rules.ORDER
    commands = (FightCommand,)
    always_asked = True
    """It is a free choice, so the odds of one fight stop short of the next."""
    state: Battle

    def __init__(self, state: Battle, waiting: Iterable[Members]) -> None:
        super().__init__(state, state.in_turn[0])
        self.waiting = tuple(waiting)

    def check(self, command: FightCommand) -> Members:
        for members in self.waiting:
            if self.state.place_of(command.piece) in members:
                return members
        raise Refused(rules.FIGHTS, "no-fight", piece=command.piece)

    def candidates(self) -> Iterable[FightCommand]:
        return [FightCommand(members[0]) for members in self.waiting]

    def unasked(self) -> FightCommand | None:
        """The last fight needs no choosing."""
        return FightCommand(self.waiting[0][0]) if len(self.waiting) == 1 else None


class NextFight(Step, frozen=True, tag="next-fight"):
    def run(self, state: Battle) -> Rule[Battle]:
        waiting = [
            members for members in fights(state) if not any(state.pieces[id].activations for id in members)
        ]
        if not waiting:
            return state, ()
        return state, (ResolveFight((yield from FightChoice(state, waiting))), self)


class ResolveFight(Step, frozen=True, tag="fight"):
    members: Members

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.FIGHTS, "fight-begins", pieces=self.members)
        pieces = [state.pieces[id] for id in self.members]
        for piece in pieces:
            state = state.engaged(piece.id, activations=1)
        steps: Steps = ()
        for kind in ORDER_OF_BLOWS:
            if strikes := [Strike(piece.id) for piece in pieces if piece.fights_as == kind]:
                steps += (*strikes, Losses())
        return state, (*steps, FightResult(self.members, tuple(piece.models for piece in pieces)))


class FightResult(Step, frozen=True, tag="verdict"):
    members: Members
    models: tuple[int, ...]
    """Those that each began the fight with."""

    def run(self, state: Battle) -> Rule[Battle]:
        lost = dict.fromkeys(state.sides, 0)
        for id, models in zip(self.members, self.models, strict=True):
            lost[state.pieces[id].side] += max(0, models - state.pieces[id].models)
        winner, loser = sorted(lost, key=lost.__getitem__)
        if lost[winner] == lost[loser]:
            yield say(rules.PANIC, "fight-drawn", lost=lost[winner])
            return state, ()
        yield say(rules.PANIC, "fight-won", side=winner, own=lost[winner], rival=lost[loser])
        left = [state.pieces[id] for id in self.members if state.standing(id)]
        answers: Steps = ()
        tests: Steps = ()
        for piece in left:
            trigger, situation = (
                "wins" if piece.side == winner else "loses",
                self._situation(state, piece.side),
            )
            answers += triggered(state, trigger, piece.id, None, situation)
            tests += (LosersTest(piece.id, situation),) if piece.side == loser else ()
        return state, answers + tests

    def _situation(self, state: Battle, side: str) -> tuple[str, ...]:
        return (
            "in-melee",
            *[piece.as_foe for id in self.members if (piece := state.pieces[id]).side != side],
        )


class Separate(Step, frozen=True, tag="separate"):
    def run(self, state: Battle) -> Rule[Battle]:
        foes = _foes_of_each(state)
        formations = [state.pieces[id] for id in foes]
        fought = [formation for formation in formations if formation.footprint or formation.lingering]
        for formation in fought:
            state = state.change_piece(formation.id, footprint=0, lingering=())
            if (size := state.pieces[formation.id].size) != formation.size:
                state = replace(state, table=state.table.resized(formation.id, size, foes[formation.id]))
        chargers = [formation.id for formation in formations if formation.landed_charge]
        moves = state.table.parted(foes, chargers)
        if fought:
            yield say(rules.SEPARATE, "separate")
        for move in moves:
            if move.at:
                yield say(rules.SEPARATE, "steps-back", piece=move.piece, **move.figures())
        return state.after(*moves), ()
