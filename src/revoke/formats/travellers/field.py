"""Choose a board's traveller from a file, and leave this table's line out of it."""

import io
import re
from collections.abc import Iterable
from pathlib import Path

from revoke.bridge.field import Artificial, Field, Scoring
from revoke.errors import InputError, UnreadableError
from revoke.formats.notation import quoted, word
from revoke.formats.records.board import ranges
from revoke.formats.records.sniff import format_of
from revoke.formats.text import MEGABYTE, decode, open_file, read_limited
from revoke.formats.travellers.traveller import Line, Traveller, result_of, whole_number

TRAVELLER_LIMIT = 32 * MEGABYTE
_MOST_TABLES = 100_000
_MOST_LISTED = 30


def read_field(
    source: Path | bytes, board: int | None, ns_pair: str | None, scoring: Scoring | None
) -> Field:
    """The other tables. With no `ns_pair`, every line is taken to be another table's."""
    with open_file(source) if isinstance(source, Path) else io.BytesIO(source) as stream:
        try:
            travellers = _travellers(read_limited(stream, TRAVELLER_LIMIT, "a traveller file"))
            return field_of(_choose(travellers, board, ns_pair), board, ns_pair, scoring)
        except InputError as error:
            raise type(error)(f"{source if isinstance(source, Path) else 'the traveller'}: {error}") from None


def _travellers(data: bytes) -> Iterable[Traveller]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UnreadableError("this is a workbook or archive; save the sheet as CSV")
    text = decode(data)
    if not text.strip():
        raise UnreadableError("the file is empty")
    # Each reader is loaded when it is needed, since typed scores need none of them.
    if text.lstrip().startswith("<"):
        from revoke.formats.travellers.usebio import read_usebio

        return read_usebio(text)
    if format_of(text[:MEGABYTE]) == "pbn":
        from revoke.formats.travellers.score_table import read_score_tables

        return read_score_tables(text)
    from revoke.formats.travellers.spreadsheet import read_spreadsheet

    return read_spreadsheet(text)


def _choose(travellers: Iterable[Traveller], board: int | None, ns_pair: str | None) -> Traveller:
    found = [traveller for traveller in travellers if traveller.lines]
    if not found:
        raise UnreadableError("it has no traveller lines or ScoreTable")
    numbers = {traveller.board for traveller in found if traveller.board is not None}
    if board is None and len(numbers) > 1:
        raise InputError(f"it has boards {ranges(numbers)}: give the case's `board`")
    if board is not None and numbers:
        if board not in numbers:
            raise InputError(f"it has no results for board {board}; it has {ranges(numbers)}")
        found = [traveller for traveller in found if traveller.board == board]
    # PBN may repeat a board's table with each game played on it.
    found = list({tuple(line[1:] for line in traveller.lines): traveller for traveller in found}.values())
    if len(found) > 1 and ns_pair is not None:
        found = [traveller for traveller in found if _lines_of(ns_pair, traveller.lines)] or found[:1]
    if len(found) > 1:
        raise InputError(
            f"it has {len(found)} different travellers for this board: export only the one session"
        )
    return found[0]


def field_of(traveller: Traveller, board: int | None, ns_pair: str | None, scoring: Scoring | None) -> Field:
    own = None if ns_pair is None else _own_line(ns_pair, traveller)
    scores: list[int] = []
    artificial = 0
    for line in traveller.lines:
        tables = whole_number(line.tables) if line.tables.strip("-?") else 1
        try:
            if line.fault:
                raise UnreadableError(line.fault)
            if tables is None or tables + len(scores) + artificial > _MOST_TABLES:
                raise UnreadableError(
                    f"{quoted(line.tables)} is not a number of tables, up to {_MOST_TABLES} in all"
                )
            tables -= line is own
            result = result_of(line, traveller.board or board) if tables > 0 else None
        except InputError as error:
            raise UnreadableError(f"{line.place}: {error}") from None
        if isinstance(result, Artificial):
            artificial += tables
        elif result is not None:
            scores += [result] * tables
    if not scores:
        raise InputError("no other table has a score on this board")
    scoring = scoring or traveller.scoring
    if scoring is None:
        raise InputError('it does not say how it is scored: give `scoring` as "matchpoints" or "imps"')
    return Field(scoring, tuple(scores), artificial)


def _own_line(ns_pair: str, traveller: Traveller) -> Line:
    lines = _lines_of(ns_pair, traveller.lines)
    if len(lines) == 1:
        return lines[0]
    board = f"board {traveller.board}" if traveller.board else "the board"
    names = [_full_name(line) for line in lines or traveller.lines if line.ns_pair.strip("-?")]
    if not names:
        raise InputError("it names no pairs: take this table's result out of it, and leave out `ns_pair`")
    listed = ", ".join(name if name.isprintable() else repr(name) for name in names[:_MOST_LISTED])
    listed += ", ..." * (len(names) > _MOST_LISTED)
    if lines:
        raise InputError(f"pair {quoted(ns_pair)} has {len(lines)} lines on {board}: {listed}")
    raise InputError(f"pair {quoted(ns_pair)} did not play {board} as North-South; these did: {listed}")


def _full_name(line: Line) -> str:
    return (f"{line.section}:{line.ns_pair}" if line.section.strip("-?") else line.ns_pair)[:40]


def _lines_of(ns_pair: str, lines: list[Line]) -> list[Line]:
    wanted = _bare(ns_pair)
    return [line for line in lines if line.ns_pair == ns_pair] or [
        line for line in lines if wanted and wanted in (_bare(line.ns_pair), _bare(_full_name(line)))
    ]


def _bare(pair: str) -> str:
    """`3`, `03`, `3.0`, `3NS` and `NS 3` are one pair."""
    return re.sub(r"^NS|NS$|:|(?<!\d)0+(?=\d)", "", word(re.sub(r"[.,]0*$", "", pair.strip("' "))))
