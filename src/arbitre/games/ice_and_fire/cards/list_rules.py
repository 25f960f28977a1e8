"""Rules on building an army. They are mostly titles, which may hold any words, so patterns read them."""

import re

from arbitre.games.ice_and_fire.cards.interface import ListRule

_SUBJECT = r"(?:[\w' ]+? )?"
_FIELDED = rf"{_SUBJECT}(?:may|can) ?%s (?:be )?(?:fielded|included|taken)"
_IN_AN_ARMY = (
    r"(?:in an army|in your army if it|if your army)(?: that)?(?: also)? (?:includ|contain)(?:es|s|ing)"
)
_YOUR_ARMY = r"your army (?:may|can) ?%s (?:include|contain|have)"
_LIMITS = r"(?:the )?(?:usual|normal) attachment (?:limit|restriction)s?"
_IGNORING = rf"(?:,? \(?ignoring {_LIMITS}\)?)"
_NAMES = r"(?P<names>.+?)"
_NUMBER = r"(?P<number>\d{1,2})"

_PATTERNS = {
    rf"{_FIELDED % 'only'} {_IN_AN_ARMY} {_NAMES},? and must be attached to h(?:is|er) unit{_IGNORING}": (
        "needs", "joins", "extra-attachment",
    ),
    rf"{_FIELDED % 'only'} {_IN_AN_ARMY} {_NAMES}": ("needs",),
    rf"{_FIELDED % 'not'} {_IN_AN_ARMY} {_NAMES}": ("excludes",),
    rf"{_YOUR_ARMY % 'not'} {_NAMES}": ("excludes",),
    rf"{_YOUR_ARMY % 'only'} (?:up to )?{_NUMBER} .+ for each {_NAMES}": ("at-most",),
    rf"{_YOUR_ARMY % 'only'} (?:up to )?{_NUMBER} [\w' ]+": ("at-most",),
    r"(?:he|she) must be attached to this unit(?P<same>)": ("led-by",),
    rf"{_NAMES} must be attached to this unit": ("led-by",),
    rf"{_SUBJECT}(?:may only be|must be|is) attached to {_NAMES}": ("joins",),
    rf"{_SUBJECT}may be added to a unit containing {_NAMES}{_IGNORING}": ("extra-attachment",),
    rf"{_SUBJECT}ignores {_LIMITS}": ("extra-attachment",),
    rf"(?:before|after) deployment, attach [\w' ]+ to an enemy [il]nfantry unit{_IGNORING}": ("joins-enemy",),
    rf"reduce the cost of 1 attachment in this unit by {_NUMBER}": ("discount",),
    r"this (?:model|unit) is only (?:utilized|used) by .+ ability": ("summoned",),
}  # fmt: skip
_AROUND_A_NAME = re.compile(r"(?i)^(?:the |an? (?:friendly )?|at least 1 |')|(?: units?|')$")
_NO_NAME = re.compile(r"(?i)\b(?:and|if|unless|may|must|ignoring|friendly|enemy|this|that|each|\d+)\b")


def list_rules(sentence: str, earlier: tuple[ListRule, ...]) -> tuple[ListRule, ...]:
    """None, for a sentence that is something else. "He" is the one that an `earlier` rule needs."""
    for pattern, kinds in _PATTERNS.items():
        if found := re.fullmatch(pattern, sentence.rstrip("."), re.IGNORECASE):
            parts = found.groupdict()
            written = parts["names"].split(" or ") if "names" in parts else []
            names = tuple(_AROUND_A_NAME.sub("", name) for name in written)
            if "same" in parts:
                names = next((rule.names for rule in earlier if rule.kind == "needs"), ())
            if any(map(_NO_NAME.search, names)) or ("same" in parts and not names):
                return ()
            return tuple(ListRule(kind, names, int(parts.get("number", 0))) for kind in kinds)  # type: ignore[arg-type]
    return ()
