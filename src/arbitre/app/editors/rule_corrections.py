"""What a player's library must hold for one of an army's rules to be read otherwise at the next import."""

from msgspec import Struct

from arbitre.app.editors.army_editor import Data
from arbitre.app.editors.rule_readings import read_ability
from arbitre.formats.lists.listing import Ids
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.kernel.grammar.abilities import LASTING_EFFECTS, Coverage
from arbitre.kernel.language.narrator import Text
from arbitre.kernel.language.text_files import ENGLISH

_OF_ONE_ABILITY = ("id", "rule", "parameters", "name", "text", "copies")
_NAMING = ("name", "known_as", "parameters", "kind")
_TIMING = ("when", "who", "within", "if", "unless", "other_if", "with", "optional", "uses", "per")


class ListedRule(Struct, forbid_unknown_fields=True):
    name: str = ""
    """As its list has it. With none, it is the library's rule that `abilities` name, for any parameters."""
    text: Text = ""
    abilities: list[Data] = []
    """What the import made of it."""
    status: Coverage = "applied"
    rules: dict[str, Data] = {}
    """Its army's own, which come before the library's."""


class Correction(Struct, frozen=True):
    id: str
    rule: Data
    """As it acts now, for the player to change."""
    reminder: Data
    """The same, left to the players."""


def correction_of(listed: ListedRule, book: RuleBook) -> Correction:
    if id := _library_rule(listed, book):
        rule = book.reader.library.rules[id].value
        rule = {field: value for field, value in rule.items() if field != "mark"}
    else:
        id, rule = _unused_id(listed.name, book), {"name": listed.name, **_effects(listed.abilities, book)}
        rule |= {"text": listed.text} if listed.text else {}
        # What the import left to the players stays theirs, until they write it.
        if listed.status == "partial" and listed.text and not any("rule" in it for it in listed.abilities):
            rule["remind"] = listed.text
    naming = {field: rule[field] for field in _NAMING if field in rule}
    text = listed.text or rule.get("text") or rule.get("name") or id
    return Correction(id, rule, naming | {"text": text} | _timing(rule, text))


def _timing(rule: Data, text: Text) -> Data:
    """A reminder is still offered, or read out, at each of the rule's triggers."""
    timed = [clause for clause in (rule, *rule.get("clauses", ())) if "when" in clause]
    first, *others = [{field: it[field] for field in _TIMING if field in it} for it in timed] or [{}]
    return first | ({"clauses": [it | {"remind": text} for it in others]} if others else {})


def _library_rule(listed: ListedRule, book: RuleBook) -> str | None:
    """One to correct in place. To correct Orcbane must leave other banes alone, so it is a rule apart."""
    named = [book.id_of(str(it["rule"])) for it in listed.abilities if "rule" in it]
    if not listed.name:
        return next(iter(named), None)
    by_name = book.id_of(listed.name)
    if by_name and book.is_own(by_name):
        return by_name
    id = by_name if not named else named[0] if len(named) == 1 else None
    return id if id and not book.parameters_of(id) else None


def _unused_id(name: str, book: RuleBook) -> str:
    ids = Ids()
    while book.id_of(id := ids.new(name)):
        pass
    return id


def _effects(abilities: list[Data], book: RuleBook) -> Data:
    """The fields of one rule that does all that these do."""
    first, *others = [_fields(it, book) for it in abilities] or [{}]
    clauses = [*first.pop("clauses", ())]
    for other in others:
        # Only a first clause can grant a spell.
        if other.keys() == {"grant"} and first.keys() <= set(LASTING_EFFECTS):
            first["grant"] = [*first.get("grant", ()), *other["grant"]]
        else:
            further = other.pop("clauses", ())
            clauses += [other, *further]
    # Only a first clause can be a power.
    if any("use" in it for it in clauses) and all("rule" in it for it in abilities):
        return {"grant": abilities}
    return first | ({"clauses": clauses} if clauses else {})


def _fields(ability: Data, book: RuleBook) -> Data:
    if "rule" in ability:
        own = {id: rule.value for id, rule in book.own.rules.items()}
        ability = read_ability(book.ruleset, ability, own, "", whole=False, lang=ENGLISH).written
    return {name: value for name, value in ability.items() if name not in _OF_ONE_ABILITY}
