"""Abilities in words. Ice and Fire lends its vocabulary, and the arena stands for a game with no phrases."""

import re

import pytest
from msgspec.structs import fields
from records import start

import arbitre
from arbitre.game import referee_of
from arbitre.kernel.grammar.abilities import Clause
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.grammar.sentences.phrases import needed_phrases
from arbitre.kernel.language.text_files import plain_messages
from arbitre.kernel.registry import find_ruleset, ruleset_ids

OURS = [find_ruleset(id) for id in ruleset_ids() if find_ruleset(id).package.startswith("arbitre.")]


@pytest.fixture
def read(tmp_path):
    def read(fields, lang="en"):
        scenario = f"""ruleset = "ice-and-fire"
            [[sides]]
            id = "red"
            pieces = [{{ id = "r1", at = [5, 5], profile = {{ abilities = [{{ id = "a", {fields} }}] }} }}]
            [[sides]]
            id = "blue"
            pieces = [{{ at = [20, 20] }}]"""
        setup = referee_of(start(tmp_path, scenario)).state.setup
        return reading(setup.abilities["r1"]["a"], setup.ruleset.vocabulary, setup.narrator, lang)

    return read


READINGS = {
    "when = 'activation', choose = [{ if = ['engaged'], heal = 1 },"
    " { if = [{ not = ['engaged'] }], wounds = 1 }]": (
        "When this unit activates, if it is engaged, it heals 1 wound. Otherwise, this unit suffers 1 wound.",
        "Quand cette unité s’active, si elle est au contact, elle soigne 1 blessure. Sinon, cette unité"
        " subit 1 blessure.",
    ),
    "when = 'activation', choices = 2,"
    " choose = [{ again = true, by = 'opponent', target = 'enemy', heal = 1 }]": (
        "When this unit activates, do this twice: your opponent chooses one of their own units: it heals"
        " 1 wound.",
        "Quand cette unité s’active, faites ceci deux fois : votre adversaire choisit une de ses propres"
        " unités : elle soigne 1 blessure.",
    ),
    "if = ['attacking', 'melee'], modify = { attacks = 2 }": (
        "When this unit attacks in melee, it rolls 2 more attack dice.",
        "Quand cette unité attaque en mêlée, elle lance 2 dés d’attaque de plus.",
    ),
    "when = 'charged', unless = ['flank', 'rear'], hits = 1, times = 'd3'": (
        "When this unit is charged, except on the flank or in the rear, the charging unit suffers D3"
        " automatic hits.",
        "Quand cette unité subit une charge, sauf de flanc ou de dos, l’unité qui charge subit 1D3 touches"
        " automatiques.",
    ),
    "when = 'attacks', test = 'panic', passed = [{ target = 'self', heal = 1 }],"
    " failed = [{ wounds = 'd6 + lost-ranks' }]": (
        "When this unit attacks, the defender takes a panic test. On a success, this unit heals 1 wound. On a"
        " failure, the defender suffers D6 + X wounds, where X is the number of ranks that the defender has"
        " lost.",
        "Quand cette unité attaque, la cible fait un test de panique. En cas de réussite, cette unité soigne"
        " 1 blessure. En cas d’échec, la cible subit 1D6 + X blessures, où X est le nombre de rangs perdus"
        " par la cible.",
    ),
    "when = 'activation', roll = 'd6', outcomes = [{ from = 6, draw = 1 }, { from = 2, heal = 2 }]": (
        "When this unit activates, roll D6. On 2 to 5, this unit heals 2 wounds. On 6 or more, you draw a"
        " card.",
        "Quand cette unité s’active, lancez 1D6. De 2 à 5, cette unité soigne 2 blessures. Sur 6 ou plus,"
        " vous piochez une carte.",
    ),
    "when = 'activation', optional = true, uses = 1, per = 'game', choose = [{ cure = 'weakened' },"
    " { target = 'enemy', target_if = ['engaged'], forbid = ['retreat'] }]": (
        "Once per game, when this unit activates, you may choose one: it is no longer Weakened; or choose an"
        " enemy unit that is engaged: it cannot retreat until the end of the round.",
        "Une fois par partie, quand cette unité s’active, vous pouvez choisir un effet : elle n’est plus"
        " Affaiblie ; ou bien choisissez une unité ennemie qui est au contact : elle ne peut pas se replier"
        " jusqu’à la fin du round.",
    ),
    "target = 'ally', aura = 6, grant = [{ id = 'haste', name = 'Haste', modify = { speed = 1 } }]": (
        "Each other friendly unit within 6″ has the ability “Haste”. “Haste”: This unit has +1 Speed.",
        "Chaque autre unité amie à 6″ ou moins a la capacité « Haste ». « Haste » : Cette unité a +1 en"
        " Vitesse.",
    ),
    "unless = [{ all = ['engaged', 'wounded'] }, { some = 'enemy', within = 3 }], set = { speed = 7 }": (
        "If there is no enemy unit within 3″, and if this unit is not engaged or is unhurt, it counts its"
        " Speed as 7.",
        "S’il n’y a aucune unité ennemie à 3″ ou moins, et si cette unité n’est pas au contact ou est"
        " indemne, elle a une valeur de Vitesse de 7.",
    ),
    "when = 'upkeep', remind = 'Tentez de le fuir'": (
        "As upkeep begins, the players apply this themselves: “Tentez de le fuir”.",
        "Au début de l’entretien, les joueurs appliquent ceci eux-mêmes : « Tentez de le fuir ».",
    ),
    "when = 'attacks', then = [{ if = ['flank'], then = [{ state = 'panicked' }, { wounds = 1 }] },"
    " { draw = 1 }]": (
        "When this unit attacks, on the flank, the defender becomes Panicked; then it suffers 1 wound."
        " Then, in any case, you draw a card.",
        "Quand cette unité attaque, de flanc, la cible devient Paniquée ; ensuite, elle subit 1 blessure."
        " Ensuite, dans tous les cas, vous piochez une carte.",
    ),
    "when = 'activation', who = 'ally', within = 6, then = [{ target = 'subject', later = [{ when ="
    " 'charges', wounds = 1 }] }, { draw = 1 }]": (
        "When another friendly unit within 6″ activates, just once until the end of the round, when the"
        " unit in question makes a successful charge, the charged unit suffers 1 wound. Without waiting"
        " for that, you draw a card.",
        "Quand une autre unité amie à 6″ ou moins s’active, une seule fois jusqu’à la fin du round, quand"
        " l’unité en question réussit une charge, l’unité chargée subit 1 blessure. Sans attendre cela,"
        " vous piochez une carte.",
    ),
    "when = 'activation', target = 'enemy', aura = 6, then = [{ target_if = ['panicked'], wounds = 1 }]": (
        "When this unit activates, each enemy unit within 6″ that is Panicked suffers 1 wound.",
        "Quand cette unité s’active, chaque unité ennemie à 6″ ou moins qui est Paniquée subit 1 blessure.",
    ),
    "when = 'attacked', target = 'enemy', each = true, target_if = [{ is = 'other' }], wounds = 1": (
        "When this unit is attacked, the attacker suffers 1 wound.",
        "Quand cette unité est attaquée, l’unité attaquante subit 1 blessure.",
    ),
    "starts_with = { tokens = 2 }, when = 'attacks', cost = { tokens = 1 }, clauses = [{ when ="
    " 'upkeep', draw = 1 }]": (
        "It begins the game with 2 tokens. When this unit attacks, spend 1 token. As upkeep begins, you"
        " draw a card.",
        "La partie commence avec 2 pions sur cette carte. Quand cette unité attaque, dépensez 1 pion. Au"
        " début de l’entretien, vous piochez une carte.",
    ),
    "when = 'activation', target = 'enemy', suppress = ['order'], grant = [{ id = 'curse', when ="
    " 'panics', target = 'enemy', heal = 1 }]": (
        "When this unit activates, choose an enemy unit: it cannot use orders and has the ability"
        " “Curse”, until the end of the round. “Curse”, as its bearer’s player reads it: When this unit"
        " fails a panic test, choose an enemy unit: it heals 1 wound.",
        "Quand cette unité s’active, choisissez une unité ennemie : elle ne peut pas utiliser d’ordres et"
        " a la capacité « Curse », jusqu’à la fin du round. « Curse », du point de vue du camp qui la"
        " porte : Quand cette unité rate un test de panique, choisissez une unité ennemie : elle soigne 1"
        " blessure.",
    ),
}


@pytest.mark.parametrize("written", READINGS)
def test_an_ability_reads_as_in_a_rulebook(read, written):
    assert (read(written), read(written, "fr")) == READINGS[written]


_ON_ATTACK = "when = 'attacks', wounds = 1"
_PICKING = f"{_ON_ATTACK}, target = 'enemy'"
_ROW = "when = 'attacks', roll = 'd6', outcomes = [{ from = %d, wounds = 1 }]"
_EFFECTS = {
    "modify": "{ hit = 1 }", "set": "{ speed = 1 }", "at_least": "{ speed = 1 }", "at_most": "{ speed = 1 }",
    "reroll": "['attack']", "forbid": "['cards']", "grant": "[{ id = 'b', text = 'B' }]", "suppress": "['b']",
    "heal": 1, "destroy": "true", "state": "'marked'", "cure": "'marked'", "free_action": "'march'",
    "draw": 1, "do": "{ hits = 1 }", "times": "'d3'", "plus": "'ranks'", "remind": "'B'", "test": "'panic'",
    "choose": "[{ heal = 1 }]", "then": "[{ heal = 1 }]", "who": "'ally'", "conditions": "['engaged']",
    "unless": "['engaged']", "other_if": "['engaged']", "weapon": "'melee'", "optional": "true", "uses": 2,
    "chance": 3, "target": "'self'", "target_if": "['engaged']", "target_has": "'b'", "discard": 1,
    "take": "{ among = ['b'] }", "detach": "true", "limit": 2, "later": "[{ when = 'panics', heal = 1 }]",
}  # fmt: skip
_ADDED = {
    **{name: (_ON_ATTACK, value) for name, value in _EFFECTS.items()},
    **{name: (_PICKING, value) for name, value in {"targets": 2, "range": 6, "aura": "'d6'"}.items()},
    **dict.fromkeys(("each", "sight"), (_PICKING, "true")),
    "around": (f"{_PICKING}, range = 6", "'other'"),
    "within": (f"{_ON_ATTACK}, who = 'ally'", 6),
    "per": (f"{_ON_ATTACK}, uses = 1", "'turn'"),
    "when": ("modify = { hit = 1 }", "'attacks'"),
    "wounds": ("when = 'attacks', heal = 1", 1),
    "instead": ("when = 'hits', heal = 1", "true"),
    "for_each": ("modify = { hit = 1 }", "{ fallen = 'ally', keyword = ['orc'] }"),
    "choices": ("when = 'attacks', choose = [{ heal = 1 }, { wounds = 1 }]", "'ranks'"),
    "rounds": ("when = 'attacks', state = 'marked'", 2),
    "until": ("when = 'attacks', state = 'marked'", "'game'"),
    **dict.fromkeys(("passed", "failed"), ("when = 'attacks', test = 'panic'", "[{ heal = 1 }]")),
}
_CHANGED = {
    "by": tuple(
        f"when = 'attacks', then = [{{ {it} target = 'any', heal = 1 }}]" for it in ("", "by = 'opponent',")
    ),
    "score": (_ROW % 2, _ROW % 3),
    "roll": (_ROW % 2, _ROW.replace("d6", "d3") % 2),
    "outcomes": (_ROW % 2, _ROW.replace("wounds", "heal") % 2),
}
_WRITTEN_AS = {it.name: it.encode_name for it in fields(Clause)}
_PAIRS = _CHANGED | {
    name: (without, f"{without}, {_WRITTEN_AS[name]} = {value}") for name, (without, value) in _ADDED.items()
}


@pytest.mark.parametrize("field", _PAIRS)
def test_each_field_shows_in_the_sentence(read, field):
    for lang in ("en", "fr"):
        without, having = (read(written, lang) for written in _PAIRS[field])
        assert without != having
        assert not re.search(r"[_{}=\[\]]|  | [,.]|none", having)


def test_no_field_is_left_untried():
    """Those that Ice and Fire has no word for are tried in the arena."""
    assert _WRITTEN_AS.keys() - _PAIRS.keys() == {"use", "again", "cost", "gain", "waive"}


@pytest.mark.parametrize("ruleset", OURS, ids=lambda ruleset: ruleset.id)
def test_each_word_of_our_games_has_its_phrase(ruleset):
    for lang in ("en", "fr"):
        written = plain_messages(ruleset.package, lang).keys()
        assert [keys for keys in needed_phrases(ruleset.vocabulary) if written.isdisjoint(keys)] == []
        # A window's prompt names its trigger.
        assert [when for when in ruleset.vocabulary.triggers if f"word-{when}" not in written] == []


@pytest.mark.parametrize("scenario", arbitre.scenarios())
def test_every_bundled_ability_is_whole_sentences(scenario):
    setup = referee_of(arbitre.new_game(scenario)).state.setup
    for ability in {ability for owned in setup.clauses.possible.values() for ability in owned.values()}:
        for lang in ("en", "fr"):
            said = reading(ability, setup.ruleset.vocabulary, setup.narrator, lang)
            is_a_heading = not said and ability.text
            assert is_a_heading or re.fullmatch(r"[A-ZÀÉ][^_{}=\[\]]+\.", said), said


def test_a_game_with_no_phrases_gets_plain_sentences(arena):
    r1 = (
        "abilities = [{ id = 'a', when = 'attacks', if = ['hurt'], optional = true, again = true, cost = 1,"
        " target = 'self', gain = { favour = -2 }, reroll = ['hit ones'], modify = { power = 'wounds' } }]"
    )
    setup = referee_of(arena(r1=r1)).state.setup
    assert reading(setup.abilities["r1"]["a"], setup.ruleset.vocabulary, setup.narrator, "en") == (
        "When “attacks” happens to this piece, if this piece is hurt, you may spend 1 favour: it has +X power"
        " and rerolls its 1s on hit rolls, until the end of the round, and loses 2 favour, where X is the"
        " wounds of this piece. You may do so again, as often as you can pay."
    )
