"""Each check of the conformance suite fails on a game that has the fault it looks for."""

import random
from itertools import count

import pytest
from kernel import joust
from kernel.samples import installed
from msgspec.structs import replace

from arbitre.formats.saves import writing
from arbitre.kernel.commands import verbs
from arbitre.kernel.engine import referee
from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.overrides import SetWounds
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.events import Event, say
from arbitre.kernel.model.state import State
from arbitre.kernel.model.table import NeedsAnswer, Within
from arbitre.kit import Display, Odds
from arbitre.table.deployment import Deployment
from arbitre.table.discs.tables import DeclaredDiscs, MeasuredDiscs
from arbitre.testing import CHECKS, _texts, _trial, _watchdog, check_ruleset


@pytest.fixture(autouse=True)
def _installed(tmp_path):
    with installed(tmp_path, "joust"):
        yield


@pytest.fixture
def wrap(monkeypatch):
    """Replaces a method by one that is also given the original."""

    def wrap(owner, name, faulty):
        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, **kwargs: faulty(original, *args, **kwargs))

    return wrap


@pytest.fixture
def after_blows(wrap):
    """Changes the state that each blow leaves."""

    def after_blows(change):
        def run(original, step, state):
            state, steps = yield from original(step, state)
            return change(state), steps

        wrap(joust.Blow, "run", run)

    return after_blows


def forget_verbs():
    _texts.verbs_of.cache_clear()
    verbs._text_of.cache_clear()


def fails(check, words, scenario="joust/intro"):
    with pytest.raises(AssertionError, match=words) as failure:
        CHECKS[check](scenario, 1)
    return str(failure.value)


def test_a_sound_game_passes():
    check_ruleset("joust")


def test_a_failure_tells_the_scenario_the_seed_the_decision_and_the_commands(after_blows):
    after_blows(lambda state: 1 / 0)
    assert fails("defaults_finish", "ZeroDivisionError").splitlines()[1:] == [
        "in joust/intro, seed 1, typed dice, measured table, awaiting ('luck', 'red', 1, 6, None), "
        "after these 7 commands:",
        "roll | roll | tilt b1 | pass | roll | roll | roll",
    ]
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        check_ruleset("joust")


@pytest.mark.parametrize("check", ["random_play_ends", "tacticians_finish", "defaults_finish"])
def test_a_game_that_never_ends(monkeypatch, check):
    monkeypatch.setattr(_trial, "MOST_DECISIONS", 200)
    monkeypatch.setattr(joust.Defend, "run", lambda step, state: (state, (joust.Ride("r1"),)))
    fails(check, "does not end")


@pytest.mark.skipif(not hasattr(_watchdog.signal, "setitimer"), reason="needs a timer")
def test_steps_that_never_ask_anything(monkeypatch):
    monkeypatch.setattr(_watchdog, "CPU_SECONDS", 0.2)
    monkeypatch.setattr(joust.Blow, "run", lambda step, state: (state, (step,)))
    fails("random_play_ends", "without asking anything")


def test_a_game_that_stops_with_no_result(monkeypatch):
    monkeypatch.setattr(joust, "game_won", lambda state, *_: (yield say(joust.TILT, "drawn")) or (state, ()))
    fails("random_play_ends", "has a result when it stops")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda state: state.change_side("red", hand=(*state.sides["red"].hand, "duck")), "do not add up"),
        (lambda state: state.change_piece("b1", wounds=13), "13 wounds out of 12"),
        (lambda state: state.change_piece("b1", removed_in=1), "removed, yet"),
        (lambda state: replace(state, round=9), "after its last round"),
    ],
)
def test_a_state_that_cannot_be(after_blows, change, words):
    after_blows(change)
    fails("random_play_ends", words)


def test_a_removed_piece_that_acts(monkeypatch):
    def run(step, state):
        yield from joust.TargetChoice(state, state.pieces[step.knight].side, step.knight)
        return state, ()

    monkeypatch.setattr(joust.Ride, "run", run)
    fails("overrides_never_block", "removed, yet asked to act")


def test_bodies_that_overlap(monkeypatch):
    def after(table, move):
        other = next(body for id, body in table.scene.bodies.items() if id != move.piece)
        return table.showing(table.scene.with_body(table.scene.bodies[move.piece].at(other.x, other.y)))

    monkeypatch.setattr(MeasuredDiscs, "after", after)
    fails("random_play_ends", "overlaps", "hell-dorado/intro")


def test_a_decision_with_no_legal_answer(monkeypatch):
    monkeypatch.setattr(
        joust.TargetChoice, "proposals", lambda request, _: map(joust.Tilt, request.state.pieces)
    )
    monkeypatch.setattr(joust.TargetChoice, "candidates", lambda request: ())
    fails("options_are_legal", "no legal answer")


def test_an_option_whose_text_cannot_be_read(wrap, monkeypatch):
    monkeypatch.setattr(joust.Defence, "proposals", lambda request, _: ())
    wrap(joust.Defence, "possible_reactions", lambda original, request: map(joust.PlayCard, ["two words"]))
    monkeypatch.setattr(joust.Defence, "check_reaction", lambda request, command: None)
    fails("options_are_legal", "No piece is called “words”")


def test_a_view_that_asks_the_table(monkeypatch):
    def look(state, piece):
        raise NeedsAnswer(Within(piece.id, 1), (), 0)

    monkeypatch.setattr(joust.Joust, "display", Display(look=look))
    fails("views_are_plain_data", "NeedsAnswer")


@pytest.mark.parametrize("check", ["all_dice_can_be_typed", "games_repeat", "undo_restores_everything"])
def test_chance_that_is_not_a_request(after_blows, check):
    dice = random.Random(1)
    after_blows(lambda state: state.change_side("red", points=dice.randrange(10**6)))
    fails(check, "sides.red.points")


def test_a_step_that_cannot_be_hashed(monkeypatch):
    monkeypatch.setattr(joust.Defend, "__hash__", None)
    fails("games_repeat", "unhashable")


def test_a_state_hashed_by_identity(monkeypatch):
    monkeypatch.setattr(State, "__hash__", lambda state: id(state))
    monkeypatch.setattr(joust.Lists, "__hash__", lambda state: id(state))
    fails("games_repeat", "different hashes")


def test_a_state_changed_in_place(wrap):
    turns = count()

    def run(original, step, state):
        state.sides["red"] = replace(state.sides["red"], points=next(turns))
        return original(step, state)

    wrap(joust.Defend, "run", run)
    fails("clones_are_independent", "sides.red.points")


def test_a_roll_undone_without_consent(wrap):
    wrap(
        referee.Referee, "undo", lambda undo, self, seat, consent: undo(self, seat, seat == self.moment.seat)
    )
    fails("undo_restores_everything", "roll is undone without consent")


def test_a_save_that_leaves_something_out(wrap):
    wrap(
        writing,
        "write_checkpoint",
        lambda write, at: write(replace(at, state=at.state.change_side("red", discards=()))),
    )
    fails("saves_go_on_identically", "discards")


def test_a_wrong_command_that_crashes(wrap):
    wrap(
        joust.Defence,
        "check_reaction",
        lambda check, window, card: (joust.DECK.index(card.card), check(window, card))[1],
    )
    fails("refusals_change_nothing", "ValueError")


def test_a_refusal_that_leaves_a_trace(wrap):
    def check(original, request, command):
        if command.target == request.piece:
            request.state.sides["red"] = replace(request.state.sides["red"], points=random.getrandbits(30))
        return original(request, command)

    wrap(joust.TargetChoice, "check", check)
    fails("refusals_change_nothing", "has changed the game")


@pytest.mark.parametrize(
    ("rule", "key", "check", "words"),
    [
        (joust.TILT, "unwritten", "refusals_change_nothing", "no message 'unwritten'"),
        ("joust.unwritten", "not-in-hand", "rules_resolve", "no paragraph for joust.unwritten"),
    ],
)
def test_a_refusal_with_no_words_or_no_rule(monkeypatch, rule, key, check, words):
    monkeypatch.setattr(Request, "out_of_place", lambda request, command: Refused(rule, key))
    fails(check, words)


def test_an_override_that_does_nothing(monkeypatch):
    monkeypatch.setattr(SetWounds, "apply", lambda override, state: (state, ()))
    fails("overrides_hold", "has no effect")


def test_an_override_that_the_next_command_reverts(wrap):
    def run(original, step, state):
        state, steps = yield from original(step, state)
        return state.change_side("red", points=0).change_side("blue", points=0), steps

    wrap(joust.Ride, "run", run)
    fails("overrides_hold", "is reverted")


def test_a_step_that_trusts_its_piece_to_be_alive(wrap):
    wrap(
        joust.Blow,
        "run",
        lambda run, step, state: (1 / state.pieces[step.target].present, run(step, state))[1],
    )
    CHECKS["random_play_ends"]("joust/intro", 1)
    assert "override wounds" in fails("overrides_never_block", "ZeroDivisionError")


def test_a_hand_in_the_view(monkeypatch):
    display = Display(public_facts=lambda state: {"hint": state.sides["red"].hand})
    monkeypatch.setattr(joust.Joust, "display", display)
    fails("secrets_are_kept", "blue can tell.*hint")


def test_a_drawn_card_in_the_log(wrap):
    wrap(Draw, "report", lambda report, *args: Event(joust.TILT, "drew", report(*args).args))
    fails("secrets_are_kept", "can tell which card")


def test_a_bot_that_peeks(monkeypatch):
    def proposals(request, _):
        rivals, hand = list(request.legal()), request.state.sides[request.state.opponent(request.seat)].hand
        return [rivals[sum(map(joust.DECK.index, hand)) % len(rivals)]]

    monkeypatch.setattr(joust.TargetChoice, "proposals", proposals)
    fails("secrets_are_kept", "can tell.*bots")


def test_the_seed_in_the_view(wrap):
    wrap(_trial.Game, "view", lambda view, game, *args: view(game, *args) | {"id": game._referee.seed})
    fails("secrets_are_kept", "can tell.*view.id")


def test_a_declared_table_that_assumes_what_it_should_ask(monkeypatch):
    monkeypatch.setattr(DeclaredDiscs, "which", lambda table, question, among: ())
    fails("measured_replays_as_declared", "declared", "hell-dorado/standard")


def test_tables_that_count_changes_differently(wrap):
    wrap(DeclaredDiscs, "after", lambda after, table, move: after(table, move).moved())
    fails("measured_replays_as_declared", "version", "hell-dorado/intro")


def test_a_drag_that_crashes(monkeypatch):
    monkeypatch.setattr(Deployment, "dragged", lambda request, piece, to, facing: [facing + 1])
    fails("pointing_works", "TypeError", "hell-dorado/standard")


def test_a_drag_that_crashes_on_a_declared_table(monkeypatch):
    def dragged(planner, to, orders_of):
        assert planner.state.table.measured, "nowhere to drop it"
        return []

    monkeypatch.setattr("arbitre.games.hell_dorado.display.pointing.dragged", dragged)
    fails("pointing_works", "(?s)nowhere to drop it.*declared table", "hell-dorado/intro")


def test_a_staged_attack_that_goes_on(monkeypatch):
    def staged_attack(state, attacker, target, action):
        return joust.RULESET.begin(state.setup, state.table)[0], (joust.Defend(target),) * 99

    monkeypatch.setattr(joust.Joust, "odds", Odds(staged_attack=staged_attack))
    fails("attacks_can_be_staged", "the attack does not end")


def test_a_rule_marked_differently_in_french(wrap):
    def paragraphs(original, id, lang):
        return {
            id: replace(rule, mark="core") if lang == "fr" else rule
            for id, rule in original(id, lang).items()
        }

    wrap(_texts, "paragraphs", paragraphs)
    fails("rules_resolve", "joust.tilt is 'house' in one and 'core' in the other")


@pytest.mark.parametrize(
    ("french", "words"),
    [("only-french = Seul", "in fr but not in English: only-french"), ("broken = { $", "cannot read")],
)
def test_a_faulty_catalogue(wrap, french, words):
    wrap(
        _texts,
        "catalogue_sources",
        lambda read, packages, lang: read(packages, lang) + [french] * (lang == "fr"),
    )
    _texts._catalogue.cache_clear()
    try:
        fails("messages_exist", words)
    finally:
        _texts._catalogue.cache_clear()


@pytest.mark.parametrize("package", [joust.Joust.package, "arbitre.kernel", "arbitre.table"])
def test_a_message_defined_twice(wrap, package):
    def sources(read, name, lang):
        return read(name, lang) + ["round-begins = Encore"] * ((name, lang) == (package, "fr"))

    wrap(_texts, "package_sources", sources)
    fails("messages_exist", f"defined twice in .*{package}.*, in fr: round-begins")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [("aliases", ("fin",), "means both"), ("verb", "ram", "help-ram")],
)
def test_a_verb_with_no_help_or_the_spelling_of_another(monkeypatch, name, value, words):
    monkeypatch.setattr(joust.Tilt, name, value)
    forget_verbs()
    try:
        fails("messages_exist", words)
    finally:
        forget_verbs()
