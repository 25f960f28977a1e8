"""Formations that hide in defensible terrain before the battle, and come out of it."""

from collections.abc import Iterable, Mapping

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.rules.field.bans import waives
from arbitre.games.war_of_the_ring.rules.field.movement import obstructed
from arbitre.games.war_of_the_ring.rules.field.terrain import defensible, named
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, Message, Obstruction, Refused, Rule, Step, Steps, Window, say
from arbitre.kit.trays import TrayMove

EARLIEST = 2
"""The first round in which they may come out."""


def laying_ambushes(state: Battle) -> Steps:
    possible = defensible(state) and "waive deployment" in state.setup.clauses.topics
    return tuple(map(LayAmbush, state.sides)) if possible else ()


def hidden(state: Battle, side: str) -> list[Formation]:
    return [
        piece
        for piece in state.pieces.values()
        if piece.hidden_in and piece.side == side and not (piece.present or piece.removed)
    ]


def due(state: Battle, side: str) -> list[Formation]:
    """Those that may come out."""
    possible = state.round >= EARLIEST and "waive deployment" in state.setup.clauses.topics
    return hidden(state, side) if possible else []


class AmbushWindow(Window[commands.Hide]):
    kind = "ambush"
    rule = rules.AMBUSH
    reactions = (commands.Hide,)
    state: Battle

    def prompt(self) -> Message:
        numbers = sorted({order.terrain for order in self.legal() if isinstance(order, commands.Hide)})
        return Message("ask-ambush", {"side": self.seat, "places": [named(self.state, it) for it in numbers]})

    def labels(self, lang: str) -> Mapping[Command, str]:
        narrator = self.state.setup.player_narrator
        return {
            it: narrator.say("label-hide", {"piece": it.piece, "place": named(self.state, it.terrain)}, lang)
            for it in self.legal()
            if isinstance(it, commands.Hide)
        }

    def check_reaction(self, command: commands.Hide) -> commands.Hide:
        state, piece, features = self.state, self.state.pieces[command.piece], defensible(self.state)
        if piece not in self._waiting():
            raise Refused(self.rule, "not-to-hide", piece=piece.id, side=self.seat)
        if (feature := features.get(command.terrain)) is None:
            places = [named(state, number) for number in features]
            raise Refused(self.rule, "not-defensible", number=command.terrain, places=places)
        terms = {"piece": piece.id, "place": named(state, command.terrain)}
        # Its heroes' abilities count, though nobody is in play yet.
        for id in state.with_guests(piece.id):
            state = state.change_piece(id, present=True)
        if not waives(state, state.pieces[piece.id], "deployment", (feature.ground or "",)):
            raise Refused(self.rule, "no-ambusher", **terms)
        if piece.companies > feature.capacity:
            raise Refused(self.rule, "too-many-to-hide", capacity=feature.capacity, **terms)
        if others := [other.id for other in state.pieces.values() if other.hidden_in == command.terrain]:
            raise Refused(self.rule, "ambush-taken", other=others[0], **terms)
        return command

    def possible_reactions(self) -> Iterable[commands.Hide]:
        return [
            commands.Hide(piece.id, number) for piece in self._waiting() for number in defensible(self.state)
        ]

    def _waiting(self) -> list[Formation]:
        entries = self.state.setup.entries
        return [
            piece
            for piece in self.state.pieces.values()
            if piece.side == self.seat
            and entries[piece.id].arrives == 1
            and not (piece.host or piece.hidden_in or piece.present or piece.removed)
        ]


class LayAmbush(Step, frozen=True, tag="lay-ambush"):
    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        order = yield from AmbushWindow(state, self.side)
        if order is None:
            return state, ()
        yield say(rules.AMBUSH, "hides", piece=order.piece, place=named(state, order.terrain))
        return state.change_piece(order.piece, hidden_in=order.terrain), (self,)


def plan(state: Battle, side: str, order: commands.Emerge, lenient: bool = False) -> "Emerging":
    formation = state.pieces[order.piece]
    if formation not in hidden(state, side):
        raise Refused(rules.AMBUSH, "not-hidden", piece=formation.id, side=side)
    if state.round < EARLIEST and not lenient:
        raise Refused(rules.AMBUSH, "ambush-too-soon", piece=formation.id, round=EARLIEST)
    wish = TrayMove(formation.id, order.to, order.facing, size=formation.size)
    move = state.table.set_down(wish, None if lenient else formation.hidden_in, state.foes(side))
    if isinstance(move, TrayMove):
        return Emerging(move)
    if move == Obstruction("outside"):
        raise Refused(
            rules.AMBUSH, "outside-hiding", piece=formation.id, place=named(state, formation.hidden_in)
        )
    raise obstructed(move, formation.id, 0.0, rules.AMBUSH)


class Emerging(Step, frozen=True, tag="emerging"):
    move: TrayMove

    def run(self, state: Battle) -> Rule[Battle]:
        formation = state.pieces[self.move.piece]
        place = named(state, formation.hidden_in)
        yield say(rules.AMBUSH, "emerges", piece=formation.id, place=place, **self.move.figures())
        for id in state.with_guests(formation.id):
            state = state.change_piece(id, present=True, hidden_in=0)
        return state.after(self.move), ()


class AmbushesLost(Step, frozen=True, tag="ambushes-lost"):
    """After the last round."""

    def run(self, state: Battle) -> Rule[Battle]:
        for formation in [piece for side in state.sides for piece in hidden(state, side)]:
            yield say(rules.AMBUSH, "never-emerged", piece=formation.id)
            state = state.without(formation.id)
        return state, ()
