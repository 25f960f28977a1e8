"""What cards and abilities do to tokens, orders, points and the order of play."""

from collections.abc import Mapping

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.rules.board import PlaceToken, RemoveToken
from arbitre.games.ice_and_fire.rules.targeting import ORDER
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Choice, Command, Message, Rule, Step, Steps, say
from arbitre.kit.abilities import Choose, Deed
from arbitre.kit.cards import DiscardCards, DrawCards


def _side_of(state: Battle, deed: Deed) -> str:
    return state.setup.clauses.sides[deed.owner]


def token(state: Battle, deed: Deed) -> Steps:
    return (PlaceToken(_side_of(state, deed), deed.target),) * min(deed.amounts["token"], len(TOKENS))


def remove_token(state: Battle, deed: Deed) -> Steps:
    return (RemoveToken(_side_of(state, deed), deed.target),)


def swap_token(state: Battle, deed: Deed) -> Steps:
    return (RemoveToken(_side_of(state, deed), deed.target, for_another=True),)


def refresh(state: Battle, deed: Deed) -> Steps:
    return (RefreshOrders(deed.target),)


def points(state: Battle, deed: Deed) -> Steps:
    return (GainPoints(deed.target, deed.amounts["points"], deed.ability.id),)


def enemy_points(state: Battle, deed: Deed) -> Steps:
    return (GainPoints(state.opponent(deed.target), deed.amounts["enemy_points"], deed.ability.id),)


def enemy_draws(state: Battle, deed: Deed) -> Steps:
    return (DrawCards(state.opponent(deed.target), deed.amounts["enemy_draws"], rules.CARDS),)


def enemy_discards(state: Battle, deed: Deed) -> Steps:
    count = deed.amounts["enemy_discards"]
    return (DiscardCards(state.opponent(deed.target), count),) if count > 0 else ()


def first_player(state: Battle, deed: Deed) -> Steps:
    return (OpenNextRound(deed.target),)


def used_orders(state: Battle, piece: str) -> list[str]:
    abilities = state.setup.clauses.possible[piece]
    return [mark for mark in state.pieces[piece].used if abilities[mark.split()[0]].kind == ORDER]


class OrderChoice(Choice[Choose]):
    def __init__(self, state: Battle, piece: str) -> None:
        self.orders = dict(enumerate(used_orders(state, piece), start=1))
        side = state.pieces[piece].side
        super().__init__(state, side, map(Choose, self.orders), kind="choose", rule=rules.CARDS, piece=piece)

    def prompt(self) -> Message:
        return Message("ask-order", {"side": self.seat, "piece": self.piece})

    def labels(self, lang: str) -> Mapping[Command, str]:
        say = self.state.setup.narrator.say
        return {
            Choose(it): say("order-named", {"ability": mark.split()[0]}, lang)
            for it, mark in self.orders.items()
        }


class RefreshOrders(Step, frozen=True, tag="refresh-orders"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (choice := OrderChoice(state, self.piece)).orders:
            return state, ()
        order = choice.orders[(yield from choice).option]
        yield say(rules.CARDS, "order-refreshed", piece=self.piece, ability=order.split()[0])
        used = tuple(mark for mark in state.pieces[self.piece].used if mark != order)
        return state.change_piece(self.piece, used=used), ()


class GainPoints(Step, frozen=True, tag="gain-points"):
    side: str
    points: int
    ability: str

    def run(self, state: Battle) -> Rule[Battle]:
        total = state.sides[self.side].points + self.points
        yield say(
            rules.VICTORY,
            "ability-scored",
            side=self.side,
            ability=self.ability,
            points=self.points,
            total=total,
        )
        return state.change_side(self.side, points=total), ()


class OpenNextRound(Step, frozen=True, tag="open-next-round"):
    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.UPKEEP, "will-be-first", side=self.side)
        return replace(state, next_first=self.side), ()
