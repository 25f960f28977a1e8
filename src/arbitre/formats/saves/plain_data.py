"""Structs as plain data, and back.

msgspec's own conversions do not serve here. They leave out defaults, which may change, and they enforce
limits on values, which may tighten.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple, fields

from arbitre.formats.saves.step_tags import StepTypes, tag_of
from arbitre.kernel.grammar.abilities import Clause
from arbitre.kernel.model.steps import Step

_SCALARS = frozenset((str, int, float, bool, NoneType))

_ABSURD = 10_000
"""A figure beyond both this and today's limit was never valid, and could keep the rules busy for hours."""

_BLANKS = {it.encode_name: (it.name, getattr(Clause(), it.name)) for it in fields(Clause)}

_Reader = Callable[[Any, StepTypes], Any]


class Misfit(Exception):
    """Data that is not of the type wanted. `path` leads to it."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(cause)
        self.path = path


class UnknownStep(Misfit):
    pass


def to_plain(value: Any) -> Any:
    """With every field written out, ready for JSON. An array may be a list or a tuple."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, (tuple, list)):
        return list(map(to_plain, value))
    if isinstance(value, Struct) and not value.__struct_config__.array_like:
        return plain_fields(value, _blank_fields(value) if isinstance(value, Clause) else ())
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    return msgspec.to_builtins(value)


def _blank_fields(clause: Clause) -> list[str]:
    """A clause has some fifty fields, and a blank one does nothing in any version, so those are left out."""
    return [key for key, (name, blank) in _BLANKS.items() if getattr(clause, name) == blank]


def plain_fields(struct: Struct, without: Collection[str] = ()) -> dict[str, Any]:
    data = dict(zip(struct.__struct_encode_fields__, astuple(struct), strict=True))
    for name in without:
        data.pop(name, None)
    for name in _nested_fields(type(struct)):
        if data.get(name) not in (None, ()):
            data[name] = to_plain(data[name])
    config = struct.__struct_config__
    if config.tag_field is None:
        return data
    return {config.tag_field: tag_of(type(struct)) if isinstance(struct, Step) else config.tag, **data}


@cache
def _nested_fields(kind: type[Struct]) -> list[str]:
    """Most fields are plain as they are, and a database writes all those of each piece at each command."""
    return [field.encode_name for field in fields(kind) if not _is_plain(field.type)]


def _is_plain(annotation: Any) -> bool:
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType, tuple) and arguments:
        return all(argument is ... or _is_plain(argument) for argument in arguments)
    return _is_plain(arguments[0]) if kind is Annotated else kind is Literal or kind in _SCALARS


def from_plain(data: Any, annotation: Any, place: str, steps: StepTypes | None = None) -> Any:
    """Raises `Misfit`, with a path that begins at `place`. Parts that are built already are kept."""
    return _part(_reader(annotation), data, place, steps or {})


def _part(read: _Reader, data: Any, place: str | int, steps: StepTypes) -> Any:
    try:
        return read(data, steps)
    except Misfit as misfit:
        misfit.path = (place, *misfit.path)
        raise


@cache
def _reader(annotation: Any) -> _Reader:
    kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        limits = [meta.le for meta in arguments if isinstance(meta, Meta) and meta.le is not None]
        return _figure(_reader(arguments[0]), max(_ABSURD, *limits)) if limits else _reader(arguments[0])
    if kind in (Union, UnionType):
        return _either([_reader(member) for member in arguments if member is not NoneType], arguments)
    if kind is tuple and arguments:
        return _tuple([_reader(item) for item in arguments if item is not ...], fixed=... not in arguments)
    if kind in (dict, Mapping) and arguments:
        return _mapping(arguments[0], _reader(arguments[1]))
    if isinstance(kind, type) and issubclass(kind, Step):
        return _step(kind)
    if isinstance(kind, type) and issubclass(kind, Struct) and not kind.__struct_config__.array_like:
        return lambda data, steps: _struct(annotation, data, steps)
    # A whole number stays one, or a distance of 4 would come back as 4.0.
    return _value(annotation, (int, float) if annotation is float else (annotation,))


def _value(annotation: Any, as_they_are: tuple[Any, ...]) -> _Reader:
    def read(data: Any, steps: StepTypes) -> Any:
        try:
            return data if type(data) in as_they_are else msgspec.convert(data, annotation)
        except msgspec.ValidationError as error:
            raise Misfit(str(error)) from None

    return read


def _figure(read_number: _Reader, most: float) -> _Reader:
    def read(data: Any, steps: StepTypes) -> Any:
        if abs(number := read_number(data, steps)) > most:
            raise Misfit(f"Expected a figure within {most}")
        return number

    return read


def _either(members: list[_Reader], annotations: tuple[Any, ...]) -> _Reader:
    def read(data: Any, steps: StepTypes) -> Any:
        if type(data) in _SCALARS and type(data) in annotations:
            return data
        misfits = []
        for member in members:
            try:
                return member(data, steps)
            except Misfit as misfit:
                misfits.append(misfit)
        raise max(misfits, key=lambda misfit: len(misfit.path))

    return read


def _tuple(items: list[_Reader], fixed: bool) -> _Reader:
    def read(data: Any, steps: StepTypes) -> Any:
        if not isinstance(data, list | tuple) or (fixed and len(data) != len(items)):
            raise Misfit(f"Expected `array` of length {len(items)}" if fixed else "Expected `array`")
        return tuple([_part(items[at if fixed else 0], item, at, steps) for at, item in enumerate(data)])

    return read


def _mapping(key_type: Any, read_value: _Reader) -> _Reader:
    # JSON's keys are text, whatever they were.
    bare = get_args(key_type)[0] if get_origin(key_type) is Annotated else key_type

    def read(data: Any, steps: StepTypes) -> Any:
        return {
            msgspec.convert(key, bare, strict=False): _part(read_value, value, key, steps)
            for key, value in _items(data)
        }

    return read


def _step(base: type[Step]) -> _Reader:
    def read(data: Any, steps: StepTypes) -> Any:
        # Format 1 gave no tag to a step inside another.
        tag = dict(_items(data)).get("step", tag_of(base))
        if not (isinstance(tag, str) and tag in steps and issubclass(steps[tag], base)):
            raise UnknownStep(f"Unknown step `{tag}`")
        return _struct(steps[tag], {**data, "step": steps[tag].__struct_config__.tag}, steps)

    return read


def _struct(annotation: Any, data: Any, steps: StepTypes) -> Any:
    if isinstance(data, Struct):
        return data
    kind, readers = _fields(annotation)
    config, values = kind.__struct_config__, {}
    for key, value in _items(data):
        if key in readers:
            name, read = readers[key]
            values[name] = _part(read, value, key, steps)
        elif key == config.tag_field:
            if value != config.tag:
                raise Misfit(f"Invalid value `{value}`")
        elif config.forbid_unknown_fields:
            raise Misfit("unknown field", key)
    try:
        return kind(**values)
    except TypeError as error:
        raise Misfit(str(error)) from None


@cache
def _fields(annotation: Any) -> tuple[type[Struct], dict[str, tuple[str, _Reader]]]:
    readers = {field.encode_name: (field.name, _reader(field.type)) for field in fields(annotation)}
    return get_origin(annotation) or annotation, readers


def _items(data: Any) -> Iterable[tuple[str, Any]]:
    if not isinstance(data, dict):
        raise Misfit("Expected `object`")
    return data.items()
