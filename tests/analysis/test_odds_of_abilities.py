"""Abilities count in the odds. Each figure is worked out by hand, or by icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d3, d6

import arbitre

HIT = (d6 >= 4).if_else(1, 0)


@pytest.fixture
def wounds(tmp_path):
    """Those of b1, which takes one for each hit of r1's two dice, and never strikes back."""

    def of(r1="", b1="", red="", action=None):
        def abilities(id, fields):
            return f'abilities = [{{ id = "{id}", {fields} }}]' if fields else "abilities = []"

        (tmp_path / "pair.toml").write_text(
            f"""
            ruleset = "hell-dorado"
            [[sides]]
            id = "red"
            {abilities("order", red)}
            [[sides.pieces]]
            id = "r1"
            at = [5, 5]
            profile = {{ combat = 2, damage = [1, 2, 3, 4, 5], {abilities("gift", r1)} }}
            [[sides]]
            id = "blue"
            [[sides.pieces]]
            id = "b1"
            at = [5, 25]
            profile = {{ life = 30, damage = [], {abilities("boon", b1)} }}
            """,
            encoding="utf-8",
        )
        return arbitre.odds(tmp_path / "pair.toml", "r1", "b1", action)["target"]["wounds"]

    return of


def exactly(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def hitting(need):
    return (d6 >= need).if_else(1, 0)


def test_rerolled_ones_hit_seven_times_in_twelve(wounds):
    hit, miss = Fraction(7, 12), Fraction(5, 12)
    assert wounds('reroll = ["combat ones"]') == {0: miss**2, 1: 2 * hit * miss, 2: hit**2}


def test_a_test_weighs_its_two_branches(wounds):
    dread = 'when = "attacked", test = "nerve", failed = [{ instead = true }], '
    dread += 'passed = [{ target = "self", wounds = 1 }]'
    assert wounds(b1=dread) == exactly((2 @ d6).map(lambda score: 0 if score > 7 else 1 + 2 @ HIT))


def test_a_table_is_rolled_only_after_a_wound(wounds):
    table = 'when = "wounds", roll = "d6 + hits", '
    table += 'outcomes = [{ from = 4, wounds = "d3" }, { from = 7, wounds = "roll" }]'

    def after(hits):
        return (
            hits + (d6 + hits).map(lambda roll: roll if roll >= 7 else d3 if roll >= 4 else 0) if hits else 0
        )

    assert wounds(table) == exactly((2 @ HIT).map(after))


def test_an_ability_granted_by_chance_counts_in_that_attack(wounds):
    keen = '{ id = "keen", when = "hits", target = "self", modify = { damage = "sixes" }, until = "attack" }'
    blessing = f'when = "attacks", chance = 5, target = "self", grant = [{keen}]'
    blessed = 2 @ d6.map({1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2})
    assert wounds(blessing) == exactly(icepool.Die([blessed, 2 @ HIT], times=[1, 2]))


def test_a_figure_is_set_before_it_is_modified(wounds):
    mimic, slow = 'set = { combat = "other.defence" }', 'target = "other", modify = { combat = -1 }'
    assert wounds(mimic, slow, action="melee") == exactly(3 @ HIT)
    assert wounds(mimic, slow, action="charge") == exactly(2 @ HIT)


def test_an_aura_reaches_the_piece_in_contact(wounds):
    assert wounds('target = "enemy", aura = 2, modify = { defence = -1 }') == exactly(2 @ hitting(3))


def test_a_sides_ability_counts_and_an_optional_one_does_not(wounds):
    assert wounds(red='when = "attacks", wounds = 1') == exactly(1 + 2 @ HIT)
    assert wounds('when = "attacks", optional = true, wounds = 1') == exactly(2 @ HIT)
