"""The table on which a card is played.

Every unit has Speed 5, Defence 4+, Morale 7+ and 3 ranks of 4 wounds. It strikes with 7/5/4 dice, and
shoots 12″ with 6/4/3, at 4+. Red plays first, and faces north:

        b2    b1      b3              b4
        r2    r1      r3
    r4

The units numbered 2 are in Short Range of r1, those numbered 3 in Long Range, and those numbered 4 out of
range. The same goes for b1, unless it stands `apart`. Each side has two non-combat units: rn and r2n, bn and
b2n. A situation is where b1 stands, then any changes: `melee, b1 weakened cavalry, r2 Maud, r1 4 wounds`.
"""

import re

import tomli_w
from games.ice_and_fire.phrases.cases import ADVISER, UNIT
from records import start

from arbitre.games.ice_and_fire.cards import keywords_of
from arbitre.games.ice_and_fire.importing.season_figures import figures
from arbitre.games.ice_and_fire.importing.season_files import Attack, Entry, Statistics
from arbitre.kit.lists import Draft

TOKENS = ("weakened", "vulnerable", "panicked")
SPOTS = {
    "r1": (20, 20, 0), "r2": (12, 20, 0), "r3": (34, 20, 0), "r4": (4, 4, 0),
    "b2": (12, 28, 180), "b3": (34, 28, 180), "b4": (44, 44, 180),
}  # fmt: skip
STANCES = {
    "melee": {"b1": (20, 24.8, 180)},
    "flank": {"b1": (20, 25.15, 90)},
    "rear": {"b1": (20, 24.8, 0)},
    # 7″ away: a charge needs a 2.
    "apart": {"b1": (20, 31.8, 180)},
    "apart-flank": {"b1": (20, 32.15, 90)},
    "apart-rear": {"b1": (20, 31.8, 0)},
    # A second unit is on the flank of b1, or of r1.
    "two-on-b1": {"b1": (20, 24.8, 180), "r2": (25.15, 26.5, 270)},
    "two-on-r1": {"b1": (20, 24.8, 180), "b2": (25.15, 18.3, 270)},
}
ATTACKS = (Attack("Blade", "melee", 4, (7, 5, 4)), Attack("Bow", "long", 4, (6, 4, 3)))
KINDS = ("cavalry", "monster", "warmachine")
KEYWORDS = {"Maud": keywords_of("Maud Fenn"), "Marl": ["house-marl"], "Commander": ["commander"]}
BETWEEN = [[16, 24], [24, 24], [24, 26], [16, 26]]
"""Where `ground KEYWORD` lies: between r1 and b1, when they are apart."""
_IDLE = {"when": "scores", "draw": 1}
DECK = [
    {"id": "spare", "copies": 9, **_IDLE},
    {"id": "low-tide", **_IDLE},
    {"id": "salt-oath", "kind": "commander", **_IDLE},
]
"""With `red deck`, these are added to its cards. It is dealt those of the case, then spares."""


def begin(folder, cards, situation):
    stance, *changes = situation
    told = {}
    for who, _, words in (change.partition(" ") for change in changes):
        told[who] = f"{told.get(who, '')} {words}"
    spots = dict(sorted((SPOTS | STANCES[stance]).items()))
    scenario = {
        "ruleset": "ice-and-fire",
        "options": {"edition": "published"},
        "sides": [_side(side, spots, cards, told) for side in ("red", "blue")],
    }
    if keywords := told.get("ground", "").split():
        kind = {"kind": "blocking"} if keywords == ["wall"] else {"kind": "difficult", "keywords": keywords}
        scenario["terrain"] = [kind | {"polygon": BETWEEN}]
    if under := told.get("objective", "").split():
        scenario["objectives"] = [{"at": spots[under[-1]][:2]}]
    return start(folder, tomli_w.dumps(scenario))


def _side(side, spots, cards, told):
    def borne(id):
        return [card for card in cards if card.bearer == id]

    units = [_unit(id, spot, borne(id), told.get(id, "")) for id, spot in spots.items() if id[0] == side[0]]
    advisers = [_adviser(id, borne(id)) for id in (f"{side[0]}n", f"{side[0]}2n")]
    deck = [card.reading.ability for card in borne(side)] + DECK * ("deck" in told.get(side, ""))
    zone = {"zone": [[0, 0], [48, 0], [48, 8], [0, 8]]} if side == "red" else {}
    return {"id": side, "pieces": units + advisers, "cards": deck} | zone


def _adviser(id, cards):
    profile = {"kind": "non-combat", "abilities": [card.reading.ability for card in cards]}
    return {"id": id, "profile": profile | {"keywords": keywords_of(ADVISER) if cards else []}}


def _unit(id, spot, cards, told):
    """Its figures are made as an import makes them, from what its cards say."""
    words, facts = told.split(), [card.reading.facts for card in cards]
    kind = next((it for it in KINDS if it in words), "infantry")
    morale = 4 if "brave" in words else 7
    written = Statistics(type=kind, speed=5, defense=4, morale=morale, attacks=ATTACKS)
    profile = figures(Entry(id=id, name=id, statistics=written), facts, Draft(name=id))
    profile["tray"] = [5.5, 4.8]
    profile["keywords"] = [
        *(keyword for word in words for keyword in KEYWORDS.get(word, ())),
        *(keyword for it in facts for keyword in (*keywords_of(UNIT), *it.keywords)),
    ]
    profile["abilities"] = [card.reading.ability for card in cards if card.form != "attachment"]
    profile["abilities"] += [{"id": "hired-oars", "text": "?"}] * ("Hired" in words)
    attached = [card.reading.ability for card in cards if card.form == "attachment"]
    profile["attachments"] = [{"name": UNIT, "abilities": attached}] * bool(attached or "led" in words)
    if moved := re.search(r"at (\S+) (\S+) facing (\d+)", told):
        spot = tuple(map(float, moved.groups()))
    wounds = re.search(r"(\d+) wounds?", told)
    unit = {"id": id, "profile": profile, "wounds": int(wounds[1]) if wounds else 0}
    placed = {} if "unplaced" in words else {"at": spot[:2], "facing": spot[2]}
    return unit | placed | {"states": [it for it in TOKENS if it in words]}
