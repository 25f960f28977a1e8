"""What a stored game must still show, in the public view. Wording and drawing may change."""

_WORDING = {"name", "text", "key", "args", "prompt", "reason"}
_DRAWING = {"shape", "silhouette", "gauges", "badges", "charts", "parts", "counters", "word", "help"}
_ASKED = ("seat", "kind", "piece", "purpose", "dice", "sides")


def _facts(value):
    if isinstance(value, dict):
        return {key: _facts(part) for key, part in value.items() if key not in _WORDING | _DRAWING}
    return [_facts(part) for part in value] if isinstance(value, list) else value


def shown(view, pending):
    facts = _facts(view)
    facts["log"] = [entry["rule"] for entry in view["log"]]
    for piece in facts["pieces"].values():
        piece["abilities"] = {ability["id"]: ability["used"] for ability in piece.get("abilities", ())}
    for side in facts["sides"].values():
        if "hand" in side:
            side["hand"] = [card["id"] for card in side["hand"]]
    return facts | {
        "piece_order": list(view["pieces"]),
        "awaited": pending and [pending[key] for key in _ASKED],
    }


def shown_by_game(game):
    """What a spectator sees, and each side's own hand."""
    pending = game.pending and {key: getattr(game.pending, key) for key in _ASKED}
    view = game.view()
    for id, side in view["sides"].items():
        if "cards" in side:
            view["sides"][id] = game.view(id)["sides"][id]
    return shown(view, pending)


def shown_by_server(answer):
    proposal = answer["proposal"] and {key: answer["proposal"][key] for key in ("kind", "by", "awaiting")}
    terms = {key: answer[key] for key in ("version", "you", "bots", "invited", "auto_pass", "dice", "master")}
    return shown(answer["view"], answer["pending"]) | terms | {"proposal": proposal}


def limited_to(old, new):
    """`new`, without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: limited_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [limited_to(*pair) for pair in zip(old, new, strict=True)]
    return new
