"""The melee phase: its fights, the order of blows in each, who wins, and the separation."""

from collections.abc import Iterable

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Fight as FightCommand
from arbitre.games.war_of_the_ring.rules.combat.blows import Strike, situation_of
from arbitre.games.war_of_the_ring.rules.combat.losses import LOSSES_FOLLOW, Losses
from arbitre.games.war_of_the_ring.rules.combat.panic import LosersTest
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Refused, Request, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import Modifiers, occasion, side_occasion, triggered, unless_replaced

SPEEDS = {"monster": 3, "cavalry": 2, "infantry": 1}
_FIRST = max(SPEEDS.values())
HEROIC = "heroic-fight"
"""The deed of a formation whose fight is a heroic one."""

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
    """Heroic fights come before the others."""

    def run(self, state: Battle) -> Rule[Battle]:
        waiting = [
            members for members in fights(state) if not any(state.pieces[id].activations for id in members)
        ]
        if not waiting:
            return state, ()
        heroic = [members for members in waiting if any(HEROIC in state.pieces[id].deeds for id in members)]
        return state, (ResolveFight((yield from FightChoice(state, heroic or waiting))), self)


def speed_of(piece: Formation, effects: Modifiers) -> int:
    """The higher strike first."""
    return max(1, min(effects.value("speed", SPEEDS[piece.fights_as]), _FIRST))


class ResolveFight(Step, frozen=True, tag="fight"):
    members: Members

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.FIGHTS, "fight-begins", pieces=self.members)
        members = [id for id in self.members if state.standing(id)]
        for id in members:
            state = state.engaged(id, activations=1)
        answers: Steps = ()
        for id in members if "fights" in state.setup.clauses.triggers else ():
            piece = state.pieces[id]
            for foe in state.table.which(Touching(id), state.foes(piece.side))[:1]:
                situation = (LOSSES_FOLLOW, "in-melee", *situation_of(state, piece, state.pieces[foe]))
                answers += occasion(state, "fights", id, foe, situation)
        if answers:
            return state, (*answers, OrderOfBlows(self.members))
        return (yield from OrderOfBlows(self.members).run(state))


class OrderOfBlows(Step, frozen=True, tag="order-of-blows"):
    members: Members

    def run(self, state: Battle) -> Rule[Battle]:
        speeds = {}
        for piece in [state.pieces[id] for id in self.members if state.standing(id)]:
            effects = state.effects(piece, "speed", situation=("in-melee",))
            speed = speeds[piece.id] = speed_of(piece, effects)
            if speed != SPEEDS[piece.fights_as]:
                yield say(
                    rules.ORDER, "strikes-with", piece=piece.id, speed=speed, ability=effects.causes("speed")
                )
        steps: Steps = ()
        for speed in range(_FIRST, 0, -1):
            strikes = [Strike(id) for id in speeds if speeds[id] == speed]
            if strikes or (speed == _FIRST and any(piece.hits for piece in state.pieces.values())):
                steps += (*strikes, Losses())
        return state, (*steps, FightResult(self.members))


class FightResult(Step, frozen=True, tag="verdict"):
    """The side that killed more has won."""

    members: Members

    def run(self, state: Battle) -> Rule[Battle]:
        lost = dict.fromkeys(state.sides, 0)
        for id in self.members:
            if casualties := state.pieces[id].casualties:
                lost[state.pieces[id].side] += casualties
                state = state.change_piece(id, casualties=0)
        winner, loser = sorted(lost, key=lost.__getitem__)
        if lost[winner] == lost[loser]:
            yield say(rules.PANIC, "fight-drawn", lost=lost[winner])
            return state, ()
        yield say(rules.PANIC, "fight-won", side=winner, own=lost[winner], rival=lost[loser])
        aftermath = Aftermath(self.members, winner)
        if answers := side_occasion(state, "outfought", loser):
            return state, (*answers, aftermath)
        return (yield from aftermath.run(state))


class Aftermath(Step, frozen=True, tag="aftermath"):
    """Abilities answer the win and the loss, a heroic fight goes on, and then the losers test."""

    members: Members
    winner: str

    def run(self, state: Battle) -> Rule[Battle]:
        state, stands = unless_replaced(state, "outfought")
        winner = self.winner if stands else state.opponent(self.winner)
        if not stands:
            yield say(rules.PANIC, "fight-turned", side=winner)
        answers: Steps = ()
        strikes: Steps = ()
        tests: Steps = ()
        for piece in [state.pieces[id] for id in self.members if state.standing(id)]:
            foes = tuple([id for id in self.members if state.pieces[id].side != piece.side])
            situation = ("in-melee", *[state.pieces[id].as_foe for id in foes])
            answers += triggered(
                state, "wins" if piece.side == winner else "loses", piece.id, None, situation
            )
            if piece.side != winner:
                tests += (LosersTest(piece.id, situation, foes),)
            elif HEROIC in piece.deeds:
                strikes += (Strike(piece.id, heroic=True), Losses())
        return state, answers + strikes + tests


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
