"""An invented season of Ice and Fire's card files."""

import json


def unit(id, name, cost, abilities=(), type="infantry", faction="saltmarsh", **changes):
    attacks = [{"name": "Gaff", "type": "melee", "hit": 4, "dice": [6, 4, 2]}]
    usual = {"type": type, "tray": type, "speed": 5, "defense": 4, "morale": 6, "attacks": attacks}
    statistics = {"faction": faction, "cost": cost, "abilities": list(abilities), **usual, **changes}
    return {"id": id, "name": name, "statistics": statistics}


def person(id, name, subname, cost, abilities=(), faction="saltmarsh", tactics=None, **more):
    statistics = {"faction": faction, "cost": cost, "abilities": list(abilities), **more}
    return {"id": id, "name": name, "subname": subname, "statistics": statistics, "tactics": tactics}


def card(id, name, trigger, *effect, **more):
    text = [{"trigger": trigger, "effect": list(effect)}]
    return {"id": id, "name": name, "statistics": {"faction": "saltmarsh", "text": text, **more}}


def needing(text):
    return [{"name": "Kin", "text": text}]


ABILITIES = {
    "GAFF": {"effect": ["• **Sundering**"]},
    "HARPOON": {"effect": ["• **Vicious**"]},
    "STEADY": {"effect": ["This unit gains +1 to Morale Test rolls."]},
    "SEA LEGS": {"effect": ["While the tide is in, this unit dances a Hornpipe."]},
    "GREAT CRAB": {"effect": ["This model has 7 Wounds."], "icons": ["wounds7"]},
    "ORDER: JEER": {
        "trigger": "Start of a friendly Turn:",
        "effect": ["Target 1 enemy in Long Range. They become **Weakened**."],
    },
}
_TWO_ATTACKS = [
    {"name": "Harpoon", "type": "short", "hit": 3, "dice": [5, 3, 1]},
    {"name": "Knife", "type": "melee", "hit": 5, "dice": [4, 3, 2]},
]
_CLAWS = [{"name": "Claws", "type": "melee", "hit": 2, "dice": [3]}]
_GOSSIP = {
    "name": "Gossip",
    "effect": ["Each time Ysolt Claims a zone, target 1 enemy Combat Unit. They become **Panicked**."],
}
_START = "Start of any Turn:"
SALTMARSH = {
    "units": [
        unit("1", "Saltmarsh Dockers", 5, ["Gaff"]),
        unit("2", "Whalers", 6, ["Harpoon", "Sea Legs"], attacks=_TWO_ATTACKS),
        unit("3", "Tide Riders", 7, type="cavalry", attacks=[_CLAWS[0] | {"dice": [6, 3]}]),
        unit("4", "Old Pincer", 4, ["Great Crab"], "monster", tray="solo", attacks=_CLAWS, character=True,
             requirements=needing("*May only be fielded in an army containing Osk Brine.*")),
    ],
    "attachments": [
        person("5", "Osk Brine", "Harbour Lord", "C", ["Order: Jeer"], type="infantry", character=True,
               commander=True, tactics={"cards": {"20": "High Water"}}),
        person("6", "Osk Brine", "First Mate", 2, ["Steady"], type="infantry", character=True),
        person("7", "Boatswain", None, 1, ["Steady"], type="infantry"),
        person("8", "Mab Reed", "The Wrecker", "C", type="cavalry", character=True, commander=True,
               tactics={"cards": {"21": "False Light"}, "remove": ["11"]}),
    ],
    "ncus": [person("9", "Ysolt Fenn", "The Clerk", 4, [_GOSSIP])],
    "tactics": [
        card("10", "Undertow", _START, "Target 1 enemy Combat Unit. They become **Vulnerable**."),
        card("11", "Shanty", _START, "Everybody sings of [CROWN]."),
        card("20", "High Water", _START, "Target 1 friendly Combat Unit. It restores 2 Wounds.",
             commander_id="5"),
        card("21", "False Light", _START, "Target 1 enemy Combat Unit. They become **Weakened**.",
             commander_id="8"),
    ],
    "specials": [
        {"name": "Hornpipe", "type": "dance", "statistics": {"front": {"text": ["**Hop** twice."]}}},
    ],
}  # fmt: skip
NEUTRAL = {"units": [unit("30", "Hired Oars", 4, faction="neutral")], "ncus": [], "attachments": []}


def as_files(**changed):
    contents = {"saltmarsh": SALTMARSH, "abilities": ABILITIES, "neutral": NEUTRAL} | changed
    return {f"{name}.json": json.dumps(it).encode() for name, it in contents.items() if it}


LIST = """Faction: Saltmarsh
Commander: Osk Brine - Harbour Lord
Points: 27 (4 Neutral)

Combat Units:
• Saltmarsh Dockers (5)
  Osk Brine - Harbour Lord (0)
• Whalers (6)
  with Boatswain (1)
• Tide Riders (7)
• Hired Oars (4)

Non Combat Units:
• Ysolt Fenn - The Clerk (4)
"""
