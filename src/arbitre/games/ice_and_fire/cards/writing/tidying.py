"""Folds clauses together where that changes nothing, so that a card reads in few sentences."""

from arbitre.games.ice_and_fire.cards.interface import Data

_BRANCHES = frozenset(("passed", "failed", "choose", "then", "later"))
_LASTING = frozenset(
    ("modify", "reroll", "forbid", "waive", "suppress", "grant", "set", "at_least", "at_most")
)
_AIM = frozenset(("target", "targets", "range", "aura", "each", "around", "sight"))
_IDLE = _AIM | {
    "when", "who", "within", "with", "if", "target_if", "optional", "by", "again", "uses", "per", "chance",
    "until",
}  # fmt: skip
_TABLES = ("modify", "set", "at_least", "at_most")
_PICKS = ("ally", "friend", "enemy", "any")


def tidied(clause: Data, later: bool = False) -> Data | None:
    """None for one that does nothing. A `later` clause keeps its own conditions, which make it wait."""
    if len(clause.get("choose", ())) == 1 and "choices" not in clause and "then" not in clause:
        clause["then"] = [{name: it for name, it in clause.pop("choose")[0].items() if name != "again"}]
    for name in ("then", "passed", "failed"):
        if name in clause:
            spread = [part for it in clause[name] for part in (it["then"] if set(it) == {"then"} else [it])]
            clause[name] = joined(spread)
    if "able" in clause.get("do", ()) and len(clause.get("then", ())) == 1:
        # The action itself is all that follows.
        del clause["do"]
    if clause.keys() <= _IDLE:
        return None
    [child, *others] = clause.get("then") or [{}]
    if child and not others and _may_fold(clause, child) and not (later and "if" in child):
        own = {name: value for name, value in clause.items() if name != "then"}
        both = {
            name: _union(own[name], child[name]) for name in ("if", "target_if") if name in own.keys() & child
        }
        return tidied({**own, **child, **both}, later)
    return clause


def _may_fold(parent: Data, child: Data) -> bool:
    """Whether a clause that only leads to one other may be that other."""
    own = {name: value for name, value in child.items() if name not in _BRANCHES}
    picks = child.get("target") in _PICKS
    if parent.keys() - _IDLE - {"then", "cost"} or (parent.keys() & own) - {
        "if",
        "target_if",
        "optional",
        "by",
    }:
        return False
    if ("target" in child and "target_if" in parent) or ("target" in parent and "picked" in str(own)):
        return False
    if parent.get("by") != child.get("by") and not parent.keys() <= {"if", "then"}:
        return False
    if "discard" in child and "when" in parent and "optional" not in parent:
        # A card that is being played must have left the hand before that is counted.
        return False
    settled_first = "chance" in parent or ("cost" in parent and "optional" not in parent)
    return not (settled_first and (picks or own.keys() & {"optional", "cost", "if"}))


def joined(clauses: list[Data]) -> list[Data]:
    """Lasting effects in a row become one clause, if all else is the same."""
    kept: list[Data] = []
    for clause in clauses:
        if kept and _for_either_side(kept[-1], clause):
            kept.pop()
            clause = {name: it for name, it in clause.items() if name != "target_if"}
        if kept and _alike(kept[-1], clause):
            last = kept.pop()
            clause = (
                last
                | clause
                | {name: _union(last[name], clause[name]) for name in _LASTING & last.keys() & clause.keys()}
            )
        kept.append(clause)
    return kept


def _for_either_side(first: Data, second: Data) -> bool:
    friends, enemies = {"target_if": ["friendly"]}, {"target_if": [{"not": ["friendly"]}]}
    return first == second | friends and second == first | enemies


def _alike(first: Data, second: Data) -> bool:
    terms, others = ({name: it[name] for name in it.keys() - _LASTING} for it in (first, second))
    one_by_one = terms.get("target") in _PICKS and not terms.keys() & {"aura", "each"}
    if terms != others or not terms.keys() <= _IDLE - {"optional", "chance", "uses"} or one_by_one:
        return False
    return all(set(first.get(name, ())).isdisjoint(second.get(name, ())) for name in _TABLES)


def _union(first: Data | list[object], second: Data | list[object]) -> Data | list[object]:
    if isinstance(first, dict):
        return first | dict(second)  # type: ignore[arg-type]
    return [*first, *(it for it in second if it not in first)]
