"""Whose a stored file is. A browser makes up a secret of its own, and sends it as it would a seat's."""

from msgspec.structs import replace

from arbitre.app.library.file_store import FileKind, FileSummary, StoredFile
from arbitre.app.operations.operation import Call
from arbitre.app.tokens import digest
from arbitre.formats.reading.disk import check_size
from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.registry import ruleset_ids


def stored_files(call: Call, kind: FileKind) -> dict[str, FileSummary]:
    files = call.services.files
    return {id: summary for game in ruleset_ids() for id, _, summary in files.summaries(kind, game)}


def is_yours(summary: FileSummary, call: Call) -> bool:
    """All are, on a host that only this computer reaches."""
    return call.services.links.reach == "computer" or "" != summary.owner == owner_of(call)


async def keep_as_yours(call: Call, file: StoredFile) -> str:
    """Gives its id."""
    name = in_language(file.summary.name, call.lang) or file.ruleset
    check_size(file.content, name)
    owned = replace(file, summary=replace(file.summary, owner=owner_of(call)))
    return await call.services.files.add(owned, name)


def owner_of(call: Call) -> str:
    return digest(call.authorization) if call.authorization else ""
