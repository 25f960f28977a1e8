"""The examples of the READMEs and of the manual work, its links lead somewhere, and its French keeps up."""

import re
import shlex
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from arbitre.cli import main
from arbitre.formats.lists import read_list
from arbitre.kernel.language.text_files import plain_messages

ROOT = Path(__file__).parents[1]
FRENCH_PAGES = sorted(ROOT.glob("docs/fr/*.md"))
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md")), *FRENCH_PAGES]
CODE_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.M | re.S)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(*languages):
    for page in PAGES:
        for language, block in CODE_BLOCK.findall(page.read_text("utf-8")):
            if language in languages:
                yield name_of(page), block


# An example that several pages give is run once.
# The guide to adding a game quotes parts of its example, which has a test of its own.
PROGRAMS = {program: page for page, program in blocks("python") if page != "docs/adding-a-game.md"}
COMMANDS = {
    line.replace("--lang fr", "").strip(): (page, line.strip())
    for page, block in blocks("sh", "console", "bash")
    for line in re.findall(r"^(?:arbitre|python3? run\.py) (?!test|benchmark)(\w[^#\n]*)", block, re.M)
}


@pytest.mark.parametrize("program", PROGRAMS, ids=PROGRAMS.get)
def test_python_examples_run(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile(program, PROGRAMS[program], "exec"), {})


@pytest.mark.parametrize(("page", "command"), COMMANDS.values())
def test_commands_run(page, command, tmp_path, monkeypatch):
    """One that waits for people, or for a reader's own file or machine, must at least be understood."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", (tmp_path / "keyboard").open("w+"))
    words = shlex.split(command)
    if words[0] == "serve" or re.search(r"my-|mon-|ma-|HOST|hilltop", command):
        words.append("--help")
    elif words[0] in ("simulate", "price", "fit"):
        words += ["--games", "4" if words[0] == "fit" else "2", "--workers", "1"]
    assert main(words) == 0


@pytest.mark.parametrize(("page", "sheet"), list(blocks("csv")), ids=[page for page, _ in blocks("csv")])
def test_spreadsheets_are_understood_whole(page, sheet):
    preview = read_list(sheet.encode(), "company.csv").preview
    assert len(preview["units"]) == len(sheet.splitlines()) - 1
    assert preview["unread"] == []


def prose(page):
    """With each code block reduced to its language."""
    return CODE_BLOCK.sub(r"```\1", page.read_text("utf-8"))


def links(page):
    return re.findall(r"(?:\]\(|src=\")(?!https?:)([^)\"#]*)#?([^)\"]*)", prose(page))


@cache
def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    def leads_somewhere(file, anchor):
        target = page.parent / (file or page.name)
        return target.exists() and (not anchor or anchor in anchors(target))

    assert [link for link in links(page) if not leads_somewhere(*link)] == []


def twin_of(page):
    """The page that it names under its title, if any."""
    link = re.search(r"^\*\[(?:Read in English|Lire en français)\]\((.*)\)\*$", prose(page), re.M)
    return link and (page.parent / link[1]).resolve()


def sections(page):
    return re.split(r"^(?=#+ )", prose(page), flags=re.M)[1:]


def outline(section):
    """What a translation keeps, however freely it is worded."""
    heading, _, body = section.partition("\n")
    words = re.sub(r"\]\([^)]*\)", "", body)
    numbers = re.findall(r"(?<![\w.])\d+", re.sub(r"(?<=\d)[,\xa0](?=\d{3})", "", words))
    return {
        "level": heading.split()[0],
        "paragraphs": len(re.split(r"\n\n+", body.strip())),
        "list items": len(re.findall(r"^(?:-|\d+\.) ", body, re.M)),
        "table rows": len(re.findall(r"^\|", body, re.M)),
        "code blocks": re.findall(r"^```(\w*)", body, re.M),
        "numbers": set(numbers),
        "flags": set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", words)) - {"--lang"},
    }


@cache
def french_labels():
    """By each of the page's English messages, the French ones with the same words."""
    english, french = (plain_messages("arbitre.web", lang) for lang in ("en", "fr"))
    labels = defaultdict(set)
    for key, label in english.items():
        labels[label].add(french[key])
    return dict(labels)


def in_bold(section):
    phrases = re.findall(r"\*\*([^*]+)\*\*", section)
    return {" ".join(step.split()) for phrase in phrases for step in phrase.split("→")}


@pytest.mark.parametrize("french", FRENCH_PAGES, ids=name_of)
def test_a_french_page_keeps_in_step_with_its_twin(french):
    english = twin_of(french)
    assert twin_of(english) == french.resolve()
    assert len(sections(french)) == len(sections(english))
    for translation, original in zip(sections(french), sections(english), strict=True):
        heading = original.partition("\n")[0]
        assert outline(translation) == outline(original), heading
        buttons = in_bold(original) & french_labels().keys()
        assert [it for it in buttons if not french_labels()[it] & in_bold(translation)] == [], heading


@pytest.mark.parametrize("french", [ROOT / "README.fr.md", *FRENCH_PAGES], ids=name_of)
def test_a_french_page_links_to_french_ones_where_they_exist(french):
    targets = {(french.parent / file).resolve() for file, _ in links(french) if file.endswith(".md")}
    translated = {twin_of(page) for page in FRENCH_PAGES} - {twin_of(french)}
    assert [it for it in targets if it in translated or it.name.endswith(".en.md")] == []
