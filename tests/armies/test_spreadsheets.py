from datetime import date

import pytest
from armies.builders import as_xlsx

from arbitre import InvalidFile
from arbitre.formats.lists import read_list

CLEAN = (
    "name,points,move,combat,defence,damage,officer,count\n"
    "Écuyer d’Anjou,20,4.5,4,5,1/2/3,yes,1\nImp,9,6,2,3,,,3\n"
)
FRENCH = (
    "Nom;Coût;DPT;CBT;DEF;Damage;Officier;Nombre\n"
    "Écuyer d’Anjou;20;4,5;4;5+;1 2 3;oui;1\nImp;9;6″;2;3+;-;;3\n"
)
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16 tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "cp1252 crlf": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "french": FRENCH.encode(),
    "excel's sep": f"sep=;\n{FRENCH}".encode(),
    "title and gaps": f"My company, 2nd try\n,,,\n\n{CLEAN},,\n".replace("Imp", ",,,\nImp").encode(),
    "shouting american": CLEAN.replace("defence", " DEFENSE ").replace("move", "Move (in)").encode(),
    "quoted comma": CLEAN.replace("4.5", '"4,5"').encode(),
    "wrapped name": CLEAN.replace("Écuyer d’Anjou", '"Écuyer\nd’Anjou"').encode(),
    "exponent": CLEAN.replace("4.5", "4.5E+00").encode(),
    "colours": CLEAN.replace("Imp", "\x1b[32mImp\x1b[0m").encode(),
    "full width": CLEAN.replace("4.5", "４．５").encode(),
    "margin": "".join(f",{line}\n" for line in CLEAN.splitlines()).encode(),
    "xlsx": as_xlsx(
        Units=[
            ["My company"], [], [None, *CLEAN.partition("\n")[0].split(",")],
            [None, "Écuyer d’Anjou", 20.0, 4.5, 4, "5+", "1/2/3", True, 1], [],
            [None, "Imp", 9, '6"', 2, 3, None, None, 3],
        ]
    ),
}  # fmt: skip


def read(text, ruleset=None):
    return read_list(text.encode(), "a.csv", ruleset)


def test_a_clean_sheet_gives_its_figures_and_flags_the_others():
    preview = read(CLEAN).preview
    assert (preview["ruleset"], preview["points"], preview["models"]) == ("hell-dorado", 47, 4)
    assert preview["units"][0]["profile"] == {
        "name": "Écuyer d’Anjou", "points": 20, "move": 4.5, "combat": 4, "defence": 5, "damage": [1, 2, 3],
        "officer": True,
    }  # fmt: skip
    assert preview["units"][0]["defaulted"] == {
        "shooting": 0,
        "protection": 0,
        "life": 8,
        "command": 0,
        "nerve": 7,
        "base": 30,
    }


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_army(data):
    assert read_list(data, "a.csv") == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "ruleset", "models", "profile"),
    [
        ("nom,agilité,arme 1,arme 1 type,arme 1 dom\nA,5,Épée,Slashing,+2", "duel", 1,
         {"agility": 5, "weapons": [{"id": "epee", "kind": "slashing", "damage": 2}]}),
        ("name,cohesion,fire,disciplined\nA,4,2,x", "colonial", 1,
         {"cohesion": 4, "fire": 2, "disciplined": True}),
        ("name,CBT,wounded CBT,ranged.range\nA,4,2,9", "hell-dorado", 1,
         {"combat": 4, "wounded": {"combat": 2}, "ranged": {"range": 9}}),
        ("name,type,speed,attacks,attachment\nA,cavalry,6,8/4,Osk", "ice-and-fire", 4,
         {"kind": "cavalry", "speed": 6, "attacks": [8, 4], "attachments": [{"name": "Osk"}]}),
        ("name,companies,courage\nA,3,4", "war-of-the-ring", 24, {"companies": 3, "courage": 4}),
        ('name,kind,mastery,spells\nA,héros,1,"storm, mire"', "war-of-the-ring", 1,
         {"kind": "hero", "mastery": 1, "spells": ["storm", "mire"]}),
    ],
)  # fmt: skip
def test_each_game_is_known_by_its_columns(text, ruleset, models, profile):
    preview = read(text).preview
    assert (preview["ruleset"], preview["models"]) == (ruleset, models)
    assert preview["units"][0]["profile"] == {"name": "A", **profile}


def test_abilities_are_text_or_toml():
    units = read(
        'name;CBT;abilities\nA;1;Sly: hides well\nB;1;{ id = "x", modify = { combat = 1 } }'
    ).preview["units"]
    assert units[0]["profile"]["abilities"] == [{"id": "sly", "name": "Sly", "text": "hides well"}]
    assert units[1]["profile"]["abilities"] == [{"id": "x", "modify": {"combat": 1}}]


def test_what_is_not_a_unit_or_a_field_is_listed():
    preview = read("name,CBT,life,Shelf\nElite troops,,,\nA,4,9,top\nname,CBT,life,Shelf\nTotal,4,9,").preview
    assert [unit["name"] for unit in preview["units"]] == ["A"]
    assert preview["unread"] == [
        "The column “Shelf” is not a field of this game",
        "Row 2 is not a unit: Elite troops",
        "Row 5 is not a unit: Total 4 9",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,CBT,defance\nA,1,2", "a.csv: C1: unknown column “defance”; did you mean “defence”?"),
        ("name,CBT,DTP\nA,1,2", "C1: unknown column “DTP”; did you mean “move”?"),
        ("nmae,CBT,life\nA,1,2", "A1: unknown column “nmae”; did you mean “name”?"),
        ("name,CBT,combat,life\nA,1,2,3", "C1: “CBT” and “combat” are the same field"),
        ("title\n\nname,CBT,life\nA,lots,2", 'B4 (CBT): expected a whole number, not "lots"'),
        ("name,CBT,count\nA,1,-2", "C2 (count): "),
        ("name,CBT,DPT\nA,1,4,5", "D2: “5” is beyond the last heading"),
        ("name,CBT,life\n,1,2", "A2 (name): this unit has no name"),
        ("name,points\nA,1", "these columns suit several games"),
        ("name,CBT,life,count\nA,1,2,300\nB,1,2,300", "over the limit of 500 pieces"),
        ("name,CBT,life\n", "no unit was found"),
        ('name,CBT,life\n"A,1,2\nB,1,2\nC,1,2', "a.csv: 2: a cell of this row opens a quote"),
    ],
)
def test_a_wrong_sheet_is_refused_at_its_cell(text, message):
    with pytest.raises(InvalidFile) as refusal:
        read(text)
    assert message in str(refusal.value)


def test_dice_that_became_a_date_are_refused():
    with pytest.raises(InvalidFile, match=r"Units!C2 \(attacks\): .* date"):
        read_list(as_xlsx(Units=[["name", "speed", "attacks"], ["A", 5, date(2004, 5, 7)]]), "a.xlsx")


def test_the_sheet_with_the_units_is_found_and_the_others_are_named():
    book = as_xlsx(Cover=[["Hello"]], Units=[["name", "CBT", "life"], ["A", 1, 2]])
    assert read_list(book, "a.xlsx").preview["unread"] == ["The sheet “Cover” was not read"]
