"""War of the Ring's rules need more than its scenarios have: a wood to hide in, a rival, a spell to resist.

Two or four formations stand within a charge of each other. The rule's words say what else is there.
"""

from library.entries import with_granted
from library.stages import Stage, keywords_of, words_of

_GROUNDS = ("woodland", "mountain", "building")
_TERRAIN = {"difficult-ground", "ground", "deployment", "fortification", "before-deployment"}
_SHOTS = {"shoot", "shoots", "shooting", "shot", "exposure", "driven-back", "moving-fire", "armed", "screens"}
_SPELLS = {"mastery", "focus", "spell", "spell-strength", "casts", "move-phase"}
_MIGHT = {"calls", "spends-might", "free-might", "free-epic", "might-cost", "might-spent", "command"}
_DUELS = {"duel", "duel-dice", "challenged", "resilience"}
_MARCHES = {"double", "doubles", "moving-fire"}
_NERVE = {"courage", "leadership", "heroes-courage", "fails"}
_DEFEAT = {"steadfast", "panic", "remnant", "loses", "falls", "loses-model", "outfought"}
_COMPANY = {"friend", "ally", "any", "command", "falls", "joining"}

_LISTENER = {
    "id": "listener",
    "when": "calls",
    "text": "Some windows open only if an ability listens.",
}


def ring_stage(entry, ability, random):
    return _RingStage(ability, random).stage(entry.game)


class _RingStage:
    def __init__(self, ability, random):
        self.ability, self.random = ability, random
        self.words = words_of(ability) | ({"shoot"} if "range" in ability.modify else set())
        self.words |= {"woodland", "fortification"} if "holds-woods" in self.words else set()
        keywords = [keyword for keyword in keywords_of(ability) if random.random() < 0.7]
        self.shared = {"keywords": keywords, "abilities": self._foils()}

    def stage(self, game):
        ability, words = self.ability, self.words
        red, blue = ({"id": side, "pieces": list(self._pieces(side))} for side in ("red", "blue"))
        blue["abilities"] = [_LISTENER] if words & _MIGHT else []
        scenario = {
            "ruleset": game,
            "rounds": 2 if words & {"might-spent", "heal"} else 1,
            "options": {"edition": "published"},
            "table": {"size": [32, 40]},
            "terrain": [self._terrain()] if words & _TERRAIN else [],
            "sides": [red, blue],
        }
        holders = [it["profile"] for it in red["pieces"] if it["id"] in ("r1", "r1h")]
        of_a_side = ability.when in ("before-deployment", "battle-begins") or ability.per == "game"
        return Stage(scenario, [red] if of_a_side else holders, self._verbs())

    def _verbs(self):
        wanted = {"move": _MARCHES, "heroic": _MIGHT, "might": _MIGHT, "duel": _DUELS}
        rare = dict.fromkeys(("join", "leave", "resist", *wanted), 0.001)
        return rare | {verb: 2 for verb, words in wanted.items() if words & self.words} | {"end": 0.05}

    def _terrain(self):
        ground = next((ground for ground in _GROUNDS if ground in self.words), "building")
        polygon = [[1, 1], [31, 1], [31, 39], [1, 39]]
        return {"kind": "difficult", "ground": ground, "defence": 2, "polygon": polygon}

    def _foils(self):
        """The rules that it answers or takes away, and does not bring itself."""
        ids = {id for clause in self.ability.numbered for id in clause.suppress}
        ids |= {"terror"} if self.words & {"terror", *_NERVE} else set()
        ids -= {it.rule for it in with_granted(self.ability)}
        ids |= {self.ability.target_has} - {None}
        return [id for id in sorted(ids) if self.random.random() < 0.8]

    def _pieces(self, side):
        words, random = self.words, self.random
        far = 28 if words & (_SHOTS | _MARCHES) else 20 if "charge" in words else 16
        y, facing = (10, 0) if side == "red" else (random.choice((16, far)), 180)
        if words & ({"sight"} if side == "red" else {"to-rear", "owner-behind"}):
            facing = random.choice((0, 180))
        if "screens" in words and side == "red":
            yield {"id": "screen", "at": [10, 21], "facing": 0, "profile": {"companies": 4}}
        for number in (1, 2) if words & _COMPANY or self.ability.who else (1,):
            id, profile = f"{side[0]}{number}", self.shared | self._formation(side)
            yield {"id": id, "at": [10 * number, y], "facing": facing, "profile": profile}
            if profile["kind"] != "monster" and (number == 1 or random.random() < 0.5):
                for hero in ("h", "g") if "with-owner" in words else ("h",):
                    yield {"id": id + hero, "in": id, "profile": self.shared | self._hero()}

    def _formation(self, side):
        words, random = self.words, self.random
        kind = random.choice(["infantry", *sorted(words & {"cavalry", "monster"})])
        profile = {"fight": random.randint(3, 4), "defence": random.randint(3, 5), "courage": 0}
        if words & _DEFEAT and side == "blue":
            profile["defence"] = 9
        if words & _SHOTS and random.random() < 0.7:
            profile |= {"ranged": {"range": random.choice((12, 30)), "strength": 4}, "shoot": 4}
        if "resilience" in words:
            profile["resilience"] = 2
        if kind == "monster" or "wound-table" in words:
            return profile | {"kind": "monster", "wound_table": int("wound-table" not in words)}
        companies = random.randint(1, 4)
        return profile | {"kind": kind, "companies": companies, "frontage": min(companies, 2)}

    def _hero(self):
        words, random = self.words, self.random
        abilities = [*self.shared["abilities"], *(["epic-strike"] if words & _MIGHT else [])]
        hero = {"kind": "hero", "fight": random.choice((5, 7)), "might": 3 if words & _MIGHT else 1}
        hero["courage"] = 0 if words & _DEFEAT else random.randint(2, 4)
        if "resilience" in words:
            hero["resilience"] = 2
        if words & _SPELLS:
            hero["mastery"] = 0 if "mastery" in self.ability.at_least else 3
            abilities += [] if "spell" in words else ["spells-of-ruin"]
        return hero | {"abilities": abilities}
