"""The rules manual, laid out for a terminal."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.text import Text

from arbitre.cli.terminal import NARRATOR, BadInput, Terminal
from arbitre.formats.scenarios.manual import named_rules, whole_book
from arbitre.kernel.language.manual import Paragraph, book, books, paragraphs
from arbitre.kernel.language.spellings import fold


def index(terminal: Terminal) -> Iterator[RenderableType]:
    for id in books():
        rules = paragraphs(id, terminal.lang).values()
        width = max((len(rule.id) for rule in rules), default=0)
        title = book(id, terminal.lang).partition("\n")[0].lstrip("# ")
        yield Text.assemble((title, "bold"), f" ({id})")
        for rule in rules:
            mark = (f" · {_mark(rule, terminal)}", "dim")
            yield Text.assemble((f"  {rule.id:{width}}  ", "cyan"), rule.title, mark)
        yield ""
    yield terminal.say("rules-index")


def look_up(typed: str, terminal: Terminal, among: Sequence[str] = ()) -> Iterator[RenderableType]:
    """A whole book, or a rule. One that is not named in full is sought in the books `among`, or in all."""
    wanted = fold(typed).strip("[]`'\" .").replace("_", "-").replace(" ", "-")
    if wanted in books():
        yield Markdown(whole_book(wanted, terminal.lang))
        return
    rules = {id: rule for name in books() for id, rule in paragraphs(name, terminal.lang).items()}
    near = {id: rule for id, rule in rules.items() if id.partition(".")[0] in (among or books())}
    found = [rules[wanted]] if wanted in rules else [rule for rule in near.values() if _is(rule, wanted)]
    if not found and (named := list(_named_rules(wanted, terminal, among or books()))):
        yield from named
    elif not found:
        raise BadInput("unknown-rule", word=typed, near=_nearest(wanted, [*near, *books()]))
    for rule in found:
        yield Text.assemble((rule.title, "bold"), "  ", (rule.id, "cyan"), f" · {_mark(rule, terminal)}")
        yield Markdown(rule.text)


def _named_rules(wanted: str, terminal: Terminal, among: Sequence[str]) -> Iterator[RenderableType]:
    """Those of the games' libraries."""
    game, _, name = wanted.rpartition(".")
    for id in [game] if game in books() else [] if game else among:
        for rule in named_rules(id, terminal.lang):
            if name in (rule.id, fold(rule.title).replace(" ", "-")):
                yield Text.assemble((rule.title, "bold"), "  ", (id, "cyan"))
                yield Markdown(rule.text)


def _is(rule: Paragraph, wanted: str) -> bool:
    return wanted in (rule.id.partition(".")[2], fold(rule.title).replace(" ", "-"))


def _nearest(wanted: str, ids: list[str]) -> list[str]:
    ends = {id: id.rpartition(".")[2] for id in ids}
    close = get_close_matches(wanted.rpartition(".")[2], set(ends.values()), n=2)
    by_end = [id for end in close for id in ids if ends[id] == end]
    return get_close_matches(wanted, by_end or ids, n=3 if by_end else 1, cutoff=0 if by_end else 0.4)


def _mark(rule: Paragraph, terminal: Terminal) -> str:
    return NARRATOR.word(rule.mark, terminal.lang)
