"""Play many seeded games, and keep the fewest saves that hold everything that any of them held."""

import pickle
from itertools import product
from random import Random

from arbitre.kernel.events import events_since
from arbitre.kernel.game import referee_of
from arbitre.kernel.saves import _tag, write_checkpoint
from msgspec import to_builtins
from promises.shown import shown_by_game

import arbitre

GAMES = 24
"""For each invented scenario and table. A bundled scenario gets a tenth of that."""


def step_name(kind, ruleset):
    tag = _tag(kind, ruleset)
    return tag if tag.startswith("arbitre.") else f"{ruleset.id}.{tag}"


def _fields(data, prefix):
    for key, value in data.items():
        yield f"{prefix}.{key}"
        for part in value if isinstance(value, tuple | list) else (value,):
            if isinstance(part, dict):
                yield from _fields(part, f"{prefix}.{key}")


def _held(game, table):
    """The steps, fields, questions and answers that a save of this moment would hold."""
    moment = referee_of(game).moment
    ruleset = moment.state.setup.ruleset
    top = step_name(type(moment.agenda[0]), ruleset)
    on_a_table = {("top", top, bool(moment.answers)), ("kind", game.pending.kind, referee_of(game).auto)}
    anywhere = {("answer", answer.command.verb) for answer in moment.answers}
    anywhere |= {("asks", top, game.pending.kind), ("added", bool(moment.state.setup.added))}
    for step in (step for checkpoint in (moment, *moment.rounds) for step in checkpoint.agenda):
        name = step_name(type(step), ruleset)
        on_a_table.add(("step", name))
        anywhere.update(_fields(to_builtins(step), name))
    state = write_checkpoint(moment).state
    anywhere.update(state, (key for key, value in (state["table"] or {}).items() if value))
    for group in ("pieces", "sides"):
        anywhere.update(field for member in state[group].values() for field in _fields(member, group))
    return {(ruleset.id, table, it) for it in on_a_table} | {(ruleset.id, None, it) for it in anywhere}


def _overrides(game, random):
    referee, pending = referee_of(game), game.pending
    piece = random.choice(list(referee.state.pieces.values()))
    states = referee.state.setup.ruleset.vocabulary.states
    new = f"extra{len(referee.state.pieces)}"
    place = f"{random.randrange(2, 9)},{random.randrange(2, 9)}" if referee.state.table.measured else ""
    return random.choice(
        [
            [f"override action {piece.id}"],
            [f"override wounds {piece.id} {random.randrange(piece.life + 1)}"],
            [f"override state {piece.id} {random.choice(states)} 2"],
            [f"override side {piece.side} points 1"],
            [f"override remove {piece.id}"],
            [f"override place {piece.id} {place}"],
            [f"override add {piece.side} {new} {piece.id}", f"override place {new} {place}"],
            [f"override allow {random.choice(pending.options)}"],
            [f"auto-pass {random.choice(('on', 'off', 'off'))} {piece.side}"],
        ]
    )


def _moments(game, seed):
    random = Random(seed)
    bots = [arbitre.bot(name, seed) for name in ("random", "tactician")]
    skill, meddling = random.choice((0, 0.5, 0.9)), random.choice((0, 0.03, 0.08))
    while game.result is None:
        yield
        if game.pending.kind == "roll" and random.random() < meddling * 2:
            commands = [f"override roll {random.randrange(1, 5)}"]
        elif game.pending.purpose == "reroll" and random.random() < meddling * 5:
            # A declared table forgets what it knew of the piece, so that a later step has to ask.
            commands = [f"override place {game.pending.piece}"]
        elif random.random() < meddling * (4 if referee_of(game).moment.answers else 1):
            commands = _overrides(game, random)
        elif random.random() < meddling * 2:
            # A verb alone leaves the referee to ask for the rest.
            commands = [random.choice(game.pending.options).split()[0]]
        else:
            game.play(bots[random.random() < skill].choose(game))
            continue
        try:
            for command in commands:
                game.play(command)
        except arbitre.Refused:
            continue


def _reopens(game):
    """The first release has faults of its own: a save that it cannot reopen whole promises nothing."""
    try:
        whole = shown_by_game(pickle.loads(pickle.dumps(game))) == shown_by_game(game)
    except arbitre.InvalidFile:
        whole = False
    if not whole:
        print("does not reopen whole:", game.pending, game.view()["log"][-1]["text"])
    return whole


def _cover(candidates):
    missing = set().union(*(held for held, _, _ in candidates))
    while missing:
        held, table, game = max(candidates, key=lambda candidate: len(candidate[0] & missing))
        missing -= held
        yield table, game


def between_two_foes(scenario):
    """No sampled option leads here: a move into two enemies, whose player has yet to name the target."""
    game = arbitre.new_game(scenario, 1, dice="typed")
    for command in ("first red", "activate r1", "move 6,5.98"):
        game.play(command)
    return "measured", game


def chosen_games(invented):
    """Each game, after its table: first those under way, then finished ones that log every message met."""
    under_way, finished, met = [], [], {}
    sources = [(path, GAMES) for path in invented] + [(id, GAMES // 10) for id in arbitre.scenarios()]
    for (source, games), table in product(sources, ("measured", "declared")):
        for seed in range(games):
            game = arbitre.new_game(source, seed, dice="auto" if seed % 4 == 3 else "typed", table=table)
            ruleset = game.view()["ruleset"]
            for _ in _moments(game, seed):
                held = _held(game, table)
                # A few of each, so that the cover has a choice. Being asked only to end is a fault.
                wanted = any(met.get(it, 0) < 3 for it in held) and game.pending.options != ["end"]
                if wanted and _reopens(game):
                    met.update({it: met.get(it, 0) + 1 for it in held})
                    under_way.append((held, table, game.clone()))
            if _reopens(game):
                keys = {(ruleset, event.key) for event in events_since(referee_of(game).moment.log)}
                finished.append((keys, table, game))
    return [*_cover(under_way), *_cover(finished)]
