"""Condition tokens, which the opponent spends to have dice rolled again."""

from collections.abc import Iterable

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import Spend
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Asking, Command, Message, Refused, Steps, Window, say
from arbitre.kit.abilities import Situation, effects_on, occasion

TOKEN_FOR = {"attack": "weakened", "defence": "vulnerable", "panic": "panicked"}


class TokenWindow(Window[Spend]):
    rule = rules.TOKENS
    reactions = (Spend,)

    def __init__(self, state: Battle, unit: Unit, token: str, successes: int) -> None:
        super().__init__(state, state.opponent(unit.side), unit.id)
        self.token = token
        self.successes = successes

    def prompt(self) -> Message:
        return Message("ask-spend", {"side": self.seat, "piece": self.piece, "state": self.token})

    def check_reaction(self, command: Spend) -> Spend:
        if command.token != self.token:
            raise Refused(rules.TOKENS, "wrong-token", state=self.token)
        return command

    def possible_reactions(self) -> Iterable[Command]:
        return (Spend(self.token),)


def token_gained(state: Battle, piece: str, token: str) -> Steps:
    return occasion(state, "gains-token", piece, situation=(f"token-{token}",))


def spent_against(
    state: Battle, unit: Unit, roll: str, successes: int, situation: Situation, other: str | None
) -> Asking[Battle | None]:
    """The state without the token for this roll, if the unit has it and the opponent spends it."""
    token = TOKEN_FOR[roll]
    if not (successes and unit.has(token)):
        return None
    safe = effects_on(state, unit, f"no spend-{token}", situation=situation, other=other)
    if safe.forbids(f"spend-{token}") or not (yield from TokenWindow(state, unit, token, successes)):
        return None
    yield say(rules.TOKENS, "token-spent", side=state.opponent(unit.side), piece=unit.id, state=token)
    return state.with_piece(unit.cured(token))
