"""Every rule of the library is played by a record in this folder."""

import re
from pathlib import Path

from library.entries import ENTRIES


def test_no_rule_lacks_a_record():
    records = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    given_or_cast = set(re.findall(r"(?:\+|cast \w+ )([a-z][\w-]*)", records))
    rules = {entry.id for entry in ENTRIES if entry.game == "war-of-the-ring"}
    assert rules
    assert rules - given_or_cast == set()
