"""Pair numbers: which line is a pair's, however the number is written."""

import re
from collections.abc import Sequence

from revoke.formats.notation import word
from revoke.formats.travellers.traveller import TravellerLine
from revoke.formats.travellers.vocabulary import NORTH_SOUTH
from revoke.message import Message

_MOST_LISTED = 30


def first_few(items: Sequence[object]) -> list[object]:
    more = len(items) - _MOST_LISTED
    return [*items[:_MOST_LISTED], *[Message("traveller.more", count=more)] * (more > 0)]


def pair_of(line: TravellerLine) -> str | None:
    return _full_name(line.ns_pair, line.section) if line.ns_pair.strip("-?") else None


def printable(pair: str) -> str:
    return pair[:40] if pair.isprintable() else repr(pair[:40])


def lines_of(ns_pair: str, lines: Sequence[TravellerLine]) -> list[TravellerLine]:
    return [line for line in lines if line.ns_pair == ns_pair] or [
        line for line in lines if is_pair(ns_pair, line.ns_pair, line.section)
    ]


def is_pair(typed: str, number: str, section: str) -> bool:
    wanted = _bare(typed)
    return bool(wanted) and wanted in (_bare(number), _bare(_full_name(number, section)))


def _full_name(number: str, section: str) -> str:
    return printable(f"{section}:{number}" if section.strip("-?") else number)


def _bare(pair: str) -> str:
    """`3`, `03`, `3.0`, `3NS` and `NS 3` are one pair."""
    name = word(re.sub(r"[.,]0*$", "", pair[:100].strip("' ")))
    return re.sub(rf"^(?:{NORTH_SOUTH})|(?:{NORTH_SOUTH})$|:|(?<!\d)0+(?=\d)", "", name)
