"""The shape of all that is stored, as lines of text that owe nothing to the names of classes or modules.

To write the snapshots of versions that are still open, from the tests' folder: python -m promises.schemas
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, get_origin

from msgspec import NODEFAULT, inspect, to_builtins

import arbitre
from arbitre.app.games.access import Access
from arbitre.app.games.stored_game import Revision
from arbitre.app.library.file_store import FileSummary
from arbitre.formats.saves import positions
from arbitre.formats.saves.document import Save
from arbitre.formats.saves.migrations import VERSION, ruleset_version
from arbitre.formats.saves.step_tags import SHARED, step_types, tag_of
from arbitre.formats.scenarios.reader import reader_for
from arbitre.game import referee_of
from arbitre.hosts.http.database import Database
from arbitre.kernel.model.pieces import Piece, Side
from arbitre.kernel.model.scenario import AnyScenario
from arbitre.kernel.model.state import State
from arbitre.kernel.model.steps import Step
from arbitre.kernel.model.table import Fact
from arbitre.kernel.registry import find_ruleset, ruleset_ids

PROMISES = Path(__file__).parent
RULESETS = [find_ruleset(id) for id in ruleset_ids() if find_ruleset(id).package.startswith("arbitre.")]
PARTS = ["format", "database", *(ruleset.id for ruleset in RULESETS)]


class Schema(NamedTuple):
    part: str
    version: int
    lines: list[str]

    @property
    def file(self):
        return PROMISES / "snapshots" / f"{self.part}-{self.version}.txt"

    @property
    def frozen(self):
        """Whether fixtures have been recorded in this version, as they are for a release."""
        return any(version >= self.version for part, version in _recorded() if part == self.part)


def _recorded():
    for file in PROMISES.glob("*/saves/*.json"):
        save = json.loads(file.read_bytes())
        yield "format", save["version"]
        yield save["scenario"]["ruleset"], save["ruleset_version"]
    for file in PROMISES.glob("*/games.sqlite"):
        with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
            yield "database", database.execute("PRAGMA user_version").fetchone()[0]


class Outline:
    """A line for each field. It leaves out those that an earlier outline, `shared`, has already."""

    def __init__(self, shared=None):
        self.lines, self.fields, self._places = [], set(), {}
        self._shared = shared.fields if shared else set()

    def add(self, place, annotation, *, with_defaults=False):
        """Defaults count only for what is stored without them."""
        self._struct(place, inspect.type_info(annotation), with_defaults)

    def add_steps(self, steps):
        for tag, kind in sorted(steps.items()):
            self.lines.append(f"step {tag}")
            self.add(f"step {tag} ", kind)

    def _struct(self, place, kind, with_defaults):
        cls, start = get_origin(kind.cls) or kind.cls, len(self.lines)
        if kind.cls in self._places:
            self.lines += [f"{place} is like {first}" for first in self._places[kind.cls]]
            return
        self._places[kind.cls] = []
        for field in sorted(kind.fields, key=lambda field: field.encode_name):
            path, inner = f"{place}.{field.encode_name}".replace(" .", " "), []
            described = _described(field.type, path, inner)
            if with_defaults and not field.required:
                default = field.default_factory() if field.default is NODEFAULT else field.default
                described += f" = {json.dumps(to_builtins(default))}"
            self.fields.add((cls, field.encode_name, described))
            if not any((base, field.encode_name, described) in self._shared for base in cls.__mro__):
                self.lines.append(f"{path}: {described}")
            for inner_path, struct in inner:
                self._struct(inner_path, struct, with_defaults)
        self._places[kind.cls] = [place] if len(self.lines) > start else []


def _described(kind, path, structs):
    """A type in a few words. The structs that it holds go to `structs`."""
    match kind:
        case inspect.Metadata():
            return _described(kind.type, path, structs)
        case inspect.StructType() if issubclass(get_origin(kind.cls) or kind.cls, Step):
            return "step" if kind.cls is Step else f"step {tag_of(kind.cls)}"
        case inspect.StructType():
            structs.append((f"{path}<{kind.tag}>" if kind.tag else path, kind))
            return f"object<{kind.tag_field}={kind.tag}>" if kind.tag else "object"
        case inspect.UnionType():
            return " | ".join(sorted(_described(member, path, structs) for member in kind.types))
        case inspect.CollectionType():
            return f"[{_described(kind.item_type, f'{path}.*', structs)}, ...]"
        case inspect.TupleType():
            items = [_described(item, f"{path}.{at}", structs) for at, item in enumerate(kind.item_types)]
            return f"[{', '.join(items)}]"
        case inspect.DictType():
            value = _described(kind.value_type, f"{path}.*", structs)
            return f"{{{_described(kind.key_type, path, structs)}: {value}}}"
        case inspect.LiteralType():
            return " | ".join(sorted(map(json.dumps, kind.values)))
        case inspect.EnumType():
            return " | ".join(sorted(json.dumps(member.value) for member in kind.cls))
    return type(kind).__name__.removesuffix("Type").lower()


def _shape(data):
    if isinstance(data, dict):
        return f"{{{', '.join(f'{key}: {_shape(value)}' for key, value in sorted(data.items()))}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(_shape, data))}]"
    return "number" if type(data) in (int, float) else type(data).__name__


def _tables(ruleset):
    """A table declares no type for its data, so this goes by one that has a piece and knows some facts."""
    for kind in ("measured", "declared"):
        game = arbitre.new_game(f"{ruleset.id}/intro", seed=1, table=kind)
        while not game.view()["round"]:
            game.play(game.pending.default)
        table, facts = referee_of(game).state.table, [Fact("key", ("piece",), True)]
        data = to_builtins(table.told(facts).told(facts, table.version + 1).to_data())
        for name, value in sorted(json.loads(json.dumps(data)).items()):
            if isinstance(value, dict):
                yield f"{kind} table.{name}.*: {_shape(value.get('key') or next(iter(value.values())))}"
            else:
                yield f"{kind} table.{name}: {_shape(value)}"


def _format():
    outline = Outline()
    for place, kind in (
        ("save", Save),
        ("position", positions.Position),
        ("history", positions.History),
        ("stored scenario", positions.StoredScenario),
    ):
        outline.add(place, kind, with_defaults=True)
    outline.add("scenario", AnyScenario)
    outline.add("state", State[Piece, Side])
    outline.add_steps({tag: kind for tag, kind in step_types(RULESETS[0]).items() if tag.startswith(SHARED)})
    return outline


def _ruleset(ruleset):
    outline = Outline(shared=_format())
    outline.add("scenario", reader_for(ruleset).scenario_type)
    outline.add("state", ruleset.state_type)
    outline.add_steps({tag: kind for tag, kind in step_types(ruleset).items() if not tag.startswith(SHARED)})
    return Schema(ruleset.id, ruleset_version(ruleset), [*outline.lines, *_tables(ruleset)])


def _database():
    outline = Outline()
    for place, kind in (("games.terms", Access), ("turns.turn", Revision), ("files.heading", FileSummary)):
        outline.add(place, kind, with_defaults=True)
    query = """
        SELECT tables.name, columns.name, columns.type, "notnull", pk
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' ORDER BY tables.name, cid
    """
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        columns = [
            f"{table}.{name}: {kind}{' NOT NULL' * required}{' KEY' * bool(key)}"
            for table, name, kind, required, key in database.read(query)
        ]
        return Schema("database", database.read("PRAGMA user_version")[0][0], columns + outline.lines)


def schema_of(part):
    if part == "format":
        return Schema(part, VERSION, _format().lines)
    return _database() if part == "database" else _ruleset(find_ruleset(part))


def snapshot_of(schema):
    return schema.file.read_text("utf-8").splitlines() if schema.file.exists() else []


def advice(schema):
    where = {
        "format": "MIGRATIONS in formats/saves/migrations.py",
        "database": "a new script in app/storage/migrations/",
    }.get(schema.part, "MIGRATIONS in the game's migrations/")
    first = (
        f"Version {schema.version} is frozen: add version {schema.version + 1}, as {where}"
        if schema.frozen
        else f"Version {schema.version} is still open: make its migration cover the change"
    )
    return (
        f"What is stored for “{schema.part}” has changed. {first}. "
        "Then run `python -m promises.schemas` in tests/. See docs/saves.md."
    )


def refresh(schemas):
    """Gives the advice for each that has changed and may not be written."""
    for schema in schemas:
        if snapshot_of(schema) == schema.lines:
            continue
        if schema.frozen:
            yield advice(schema)
        else:
            schema.file.write_text("".join(f"{line}\n" for line in schema.lines), "utf-8")


if __name__ == "__main__":
    sys.exit("\n".join(refresh(map(schema_of, PARTS))) or None)
