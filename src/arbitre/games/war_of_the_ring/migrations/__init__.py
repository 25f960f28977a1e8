"""What has changed in this game's saves, version by version. `docs/saves.md` tells how to add one."""

from arbitre.kit import Migration, StoredSave


def _to_version_2(save: StoredSave) -> None:
    save.fill_in_first_release(__package__)


def _to_version_3(save: StoredSave) -> None:
    _published_fields(save)
    save.states.add("altered", [])
    save.steps("part").add("mover", None)
    save.steps("volley").add("weapon", "ranged")
    save.steps("heroics").add("last", False)

    _blasts_are_effects(save)
    _combat(save)
    save.pieces.at("legacies.*").add("until", "")
    save.pieces.at("legacies.*").add("clause", 0)


def _published_fields(save: StoredSave) -> None:
    weapon = dict.fromkeys(("own_strength", "thrown", "slow", "artillery"), False)
    profile = dict.fromkeys(("mounted", "flying", "leader"), False)
    piece: dict[str, object] = {
        "hidden_in": 0,
        "moved": 0,
        "origin": None,
        "led": None,
        "free_spent": [],
        "terrors": [],
    }
    for found, fields in (
        (save.options, {"edition": None, "flank": 1, "rear": 2}),
        (
            save.profiles,
            profile | {"company_attacks": None, "shield_bonus": None, "wound_table": 1, "weapons": []},
        ),
        (save.profiles.at("ranged"), weapon | {"id": "ranged", "name": "", "least": 0, "needs": None}),
        (save.pieces, piece),
    ):
        for field, value in fields.items():
            found.add(field, value)


def _blasts_are_effects(save: StoredSave) -> None:
    """A blast is in an ability's `do`, and its step has its figures."""
    for ability in save.abilities:
        blast = {"blast": ability.pop("blast"), "strength": ability.pop("strength")}
        if blast["blast"]:
            ability["do"] = blast
    owners = {
        piece["id"]: piece["profile"] for piece in save.at("scenario.sides.*.pieces.*") + save.at("added.*")
    }
    for step in save.steps("blast"):
        id, thunderbolt = step["ability"], {"blast": 6, "strength": 6}
        blast = next((it["do"] for it in owners[step["owner"]]["abilities"] if it["id"] == id), thunderbolt)
        step |= {"dice": blast["blast"], "strength": blast["strength"]}


def _combat(save: StoredSave) -> None:
    save.pieces.add("holds_out", False)
    save.pieces.add("casualties", 0)
    _kills_are_counted(save)
    manner: dict[str, object] = {"reroll": None, "follow_up": 0}
    manner |= {field: [] for field in ("situation", "rerolled_by", "followed_by", "piercing_by")}
    for found, fields in (
        (save.steps("wound"), {"manner": manner, "scored": 0}),
        (save.steps("blast"), {"situation": []}),
        (save.steps("losses"), {"but_for": []}),
        (save.steps("strike"), {"heroic": False}),
        (save.steps("losers-test"), {"foes": []}),
        (save.steps("panic"), {"situation": [], "foes": []}),
        (save.arguments("strikes"), {"command": False, "whole": False}),
        (save.arguments("courage-test"), {"bonus": 0}),
    ):
        for field, value in fields.items():
            found.add(field, value)
    for key in ("to-wound", "bonus", "monster-hurt", "monster-slain", "courage-test", "steady"):
        save.arguments(key).add("ability", [])


def _kills_are_counted(save: StoredSave) -> None:
    """A fight under way knew the models that each formation began it with."""
    profiles = {it["id"]: it["profile"] for it in save.at("scenario.sides.*.pieces.*") + save.at("added.*")}
    for checkpoint in save.checkpoints:
        for step in [step for step in checkpoint["agenda"] if step["step"] == "verdict"]:
            for id, began in zip(step["members"], step.pop("models"), strict=True):
                piece, profile = checkpoint["state"]["pieces"][id], profiles[id]
                left = (
                    1
                    if profile["kind"] == "monster"
                    else profile["companies"] * profile["models"] - piece["wounds"]
                )
                piece["casualties"] = max(0, began - (left if piece["present"] else 0))


MIGRATIONS = (
    Migration(version=2, format=1, change=_to_version_2),
    Migration(version=3, format=3, change=_to_version_3),
)
