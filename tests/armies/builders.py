"""Small invented files in list builders' formats."""

import io
import json
import zipfile
from xml.sax.saxutils import escape, quoteattr

from openpyxl import Workbook


def statline(name, kind, **figures):
    values = [{"name": key.replace("_", " "), "$text": str(value)} for key, value in figures.items()]
    return {"name": name, "typeName": kind, "characteristics": values}


def company(name, **changes):
    usual = dict(Type="Infantry", M="7", F="2/5+", S="4", D="2", A="8", R="1", C="6", Mt="-")  # noqa: C408
    return statline(name, "Company", **usual | changes)


def body(name, speed='4"', defence="5+", morale="8+"):
    return statline(name, "Unit", Speed=speed, Defense=defence, Morale=morale)


def attack(name, dice=(9, 2, 1), hit="5+", kind="Melee"):
    ranks = {f"Attack_Dice_Rank{rank}": count for rank, count in enumerate(dice, 1)}
    return statline(name, "Attack", **ranks, To_Hit_Value=hit, Type=kind)


def rule(name, text):
    return {"name": name, "description": text}


def entry(name, kind="unit", points=0, **fields):
    costs = [{"name": " Points", "typeId": "pts", "value": points}]
    return {"id": name, "name": name, "type": kind, "costs": costs, **fields}


def at_least(count):
    return [{"type": "min", "scope": "parent", "value": count}]


def at_most(count, scope="parent", **fields):
    return [{"type": "max", "scope": scope, "value": count, **fields}]


def between(least, most):
    return at_least(least) + at_most(most)


def roster(*selections, **fields):
    return {"name": "Fen <b>levy</b>", "forces": [{"name": "Main", "selections": list(selections)}], **fields}


def as_json(tree):
    return json.dumps({"roster": tree}).encode()


def as_xml(tree, root="roster", version="2.03"):
    namespace = {"xmlns": f"http://www.battlescribe.net/schema/{root}Schema", "battleScribeVersion": version}
    return ('<?xml version="1.0" encoding="UTF-8"?>\n' + _element(root, tree | namespace, version)).encode()


def _element(tag, fields, version):
    if version == "2.01":
        renamed = {"$text": "value", "typeName": "profileTypeName", "typeId": "costTypeId"}
        fields = {renamed.get(name, name): value for name, value in fields.items()}
    attributes, inside = "", ""
    for name, value in fields.items():
        if isinstance(value, list):
            singular = name.replace("sharedS", "s").replace("sharedR", "r").replace("ies", "ys")[:-1]
            inside += f"<{name}>{''.join(_element(singular, item, version) for item in value)}</{name}>\n"
        elif name in ("$text", "description"):
            inside += escape(value) if name == "$text" else f"<{name}>{escape(value)}</{name}>"
        else:
            attributes += f" {name}={quoteattr(str(value))}"
    return f"<{tag}{attributes}>{inside}</{tag}>"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stream.getvalue()


def as_xlsx(**sheets):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


SYSTEM = {
    "id": "system",
    "name": "Marsh wars",
    "sharedRules": [{"id": "stink", **rule("Stink", "Nobody stands downwind.")}],
    "sharedSelectionEntries": [
        entry("Hired troll", points=90, profiles=[company("Troll", Type="Monster", A=3)])
    ],
}
_PER_COMPANY = {
    "type": "increment",
    "field": "pts",
    "value": 4,
    "repeats": [{"childId": "Eelers", "value": 1}],
}
_REEVE = entry(
    "Reeve", "upgrade", 40, profiles=[company("Reeve", M="-", F="5/-", S="-", D="-", A="-", Mt="2")]
)
MARSH = {
    "id": "marsh",
    "name": "Marsh folk",
    "gameSystemId": "system",
    "entryLinks": [{"name": "Hired troll", "targetId": "Hired troll", "type": "selectionEntry"}],
    "selectionEntries": [
        entry(
            "Eel levy",
            profiles=[company("Eelers")],
            infoLinks=[{"name": "Stink", "targetId": "stink", "type": "rule"}],
            selectionEntries=[
                entry("Command", points=20, constraints=between(1, 1), selectionEntries=[_REEVE]),
                entry("Eelers", points=20),
            ],
            selectionEntryGroups=[
                {
                    "name": "Gear",
                    "selectionEntries": [entry("Shields", "upgrade", 4, modifiers=[_PER_COMPANY])],
                }
            ],
        ),
        entry(
            "Heron riders", points=45, profiles=[company("Herons", Type="Cavalry", A=2, M="2D6", D="3(5)")]
        ),
    ],
}
_MATE = statline(
    "Steady",
    "Unit Attachment",
    Description="",
    Power="This unit gains +1 to Morale Test rolls.",
    Type="Infantry",
)
MATE = entry("Osk - First Mate", "upgrade", 2, profiles=[_MATE])
DOCKERS = entry(
    "Dockers", points=5, categories=[{"name": "Infantry Unit"}],
    profiles=[body("Dockers"), attack("Hook"), attack("Sling", (3, 3, "-"), "4+", "Ranged")],
    rules=[rule("Hook", "- Vicious\n- Sundering"), rule("Sling", "- Short Range")],
)  # fmt: skip
CLERK = entry(
    "Ysolt - The Clerk", "model", 3, profiles=[statline("Ledger", "NCU", Description="", Power="Counts.")]
)
HARBOUR = {"id": "harbour", "name": "Harbour", "sharedSelectionEntries": [DOCKERS, MATE, CLERK]}
