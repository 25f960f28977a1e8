"""Zip archives and XML, opened within the limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from arbitre.formats.lists.listing import BadList, Data
from arbitre.kernel import limits

_MOST_MEMBERS = 1_000
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzipped(data: bytes, file: str, most_bytes: int) -> dict[str, bytes]:
    """The files of an archive, without what a Mac adds to it."""
    with _reading_zip(file), zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if len(members) > _MOST_MEMBERS or sum(member.file_size for member in members) > most_bytes:
            raise BadList(
                file, "", "zip-too-large", limit=limits.UNZIPPED_BYTES // 1_000_000, files=_MOST_MEMBERS
            )
        # The other methods cannot be stopped at the size that a member claims.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise BadList(file, "", "zip-damaged")
        return {member.filename: _read(archive, member) for member in members if not _is_system_file(member)}


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # A read with no size would inflate all of a member that lies about its own.
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _is_system_file(member: zipfile.ZipInfo) -> bool:
    return member.filename.endswith("/") or member.filename.rpartition("/")[2].startswith(("._", ".DS_Store"))


@contextmanager
def _reading_zip(file: str) -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS:
        raise BadList(file, "", "zip-damaged") from None


class _DepthCheck:
    """A parser's target that only counts levels."""

    def __init__(self, file: str) -> None:
        self._file, self._depth = file, 0

    def start(self, tag: str, attributes: Data) -> None:
        self._depth += 1
        if self._depth > limits.XML_NESTING:
            raise BadList(self._file, "", "file-too-deep", limit=limits.XML_NESTING)

    def end(self, tag: str) -> None:
        self._depth -= 1


class _TreeBuilder(_DepthCheck):
    """Makes each element a table: its attributes, its `$text`, and a list of children for each tag."""

    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.top: Data = {}
        self._open: list[tuple[Data, list[str]]] = [(self.top, [])]

    def start(self, tag: str, attributes: Data) -> None:
        super().start(tag, attributes)
        siblings = self._open[-1][0].setdefault(tag.rpartition("}")[2], [])
        if isinstance(siblings, list):
            siblings.append(attributes)
        self._open.append((attributes, []))

    def data(self, text: str) -> None:
        self._open[-1][1].append(text)

    def end(self, tag: str) -> None:
        super().end(tag)
        element, texts = self._open.pop()
        if text := "".join(texts).strip():
            element["$text"] = text


def xml_tree(text: str, file: str) -> Data:
    tree = _TreeBuilder(file)
    _parse(text.lstrip(), file, tree)
    return tree.top


def check_xml(data: bytes, file: str) -> None:
    _parse(data, file, _DepthCheck(file))


def _parse(source: str | bytes, file: str, target: Any) -> None:
    parser = DefusedXMLParser(target=target, forbid_dtd=True)
    try:
        parser.feed(source)
        parser.close()
    except DefusedXmlException:
        raise BadList(file, "", "xml-entities") from None
    except ParseError as error:
        line, column = error.position
        raise BadList(file, f"{line}:{column + 1}", "xml-syntax") from None
    except (LookupError, ValueError):
        raise BadList(file, "", "xml-syntax") from None
