"""What a player must never read: ids, coordinates, degrees and notation."""

import re

LEAKS = {
    "a coordinate": r"\d\.\d+,\d|\d,\d+\.\d|(?<![\d,])\d+,\d+(?![\d,]*\s?″)",
    "a degree": r"°",
    "notation": r"\w=\w|`|--\w|\[\w|\w_\w|\b(?:PATH|PIECE|TARGET|CHEMIN|PIÈCE|CIBLE)\b",
    "a typed correction": r"\boverride (?:wounds|place|state|side|action|allow)\b|\bforcer \w",
    "a value left out": r"\bnone\b",
    "a command to type": r"“(?:end|pass|use)”|« (?:fin|passer|utiliser) »",
    "a wrong plural": r"(?<![\d.,])1 (?:wounds|hits|dice|points|cards|blessures|touches|dés|cartes)\b",
}


def leaks(texts, pieces=None, but=()):
    """Each text that has one, after its kind. `pieces` are a view's."""
    patterns = {leak: pattern for leak, pattern in LEAKS.items() if leak not in but}
    # “seer” is an id, but also a word of “Bog seer”.
    if ids := [id for id, piece in (pieces or {}).items() if id not in piece["name"]]:
        patterns["an id"] = rf"(?<![\w’-])(?:{'|'.join(ids)})(?![\w’-])"
    return sorted(
        f"{leak}: {text}" for text in texts for leak, pattern in patterns.items() if re.search(pattern, text)
    )
