"""Choose a board's traveller from a file, leave this table's line out of it, and say what was done."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from revoke.bridge.field import Artificial, Field, Scoring, TableResult
from revoke.bridge.seats import Vulnerability
from revoke.errors import Code, InputError, UnreadableError
from revoke.formats.kinds import kind_of
from revoke.formats.limits import MEGABYTE
from revoke.formats.notation import quoted, word
from revoke.formats.opening import open_file, read_limited
from revoke.formats.records.board import ranges
from revoke.formats.records.sniff import format_of
from revoke.formats.text import decode
from revoke.formats.travellers.traveller import Traveller, TravellerLine
from revoke.formats.travellers.vocabulary import NORTH_SOUTH, whole_number
from revoke.message import Message

TRAVELLER_LIMIT = 32 * MEGABYTE
MOST_TABLES = 100_000
_MOST_LISTED = 30


class FieldRead(NamedTuple):
    field: Field
    notes: list[Message]  # how many results were used, and which lines were not


def typed_field(scoring: Scoring, scores_ns: Sequence[int | Artificial], ns_pair: str | None) -> FieldRead:
    """Scores that the case lists. They are the other tables', so `ns_pair` only says whose is not there."""
    played = tuple(score for score in scores_ns if isinstance(score, int))
    if not played:
        raise UnreadableError(Message("read.no-played-score"), path="scores_ns")
    field = Field(scoring, played, len(scores_ns) - len(played))
    pair = _printable(ns_pair) if ns_pair else None
    return FieldRead(field, [_results_used(field), Message("traveller.none-typed-left-out", pair=pair)])


def read_field(
    source: Path | bytes,
    board: int | None,
    ns_pair: str | None,
    scoring: Scoring | None,
    vulnerable: Vulnerability | None = None,
) -> FieldRead:
    """The other tables. With no `ns_pair`, every line is taken to be another table's."""
    with traveller_in(source, board, ns_pair) as traveller:
        return field_of(traveller, board, ns_pair, scoring, vulnerable)


@contextmanager
def traveller_in(source: Path | bytes, board: int | None, ns_pair: str | None) -> Iterator[Traveller]:
    """An error in reading it, or in using it, names the file."""
    with open_file(source) if isinstance(source, Path) else io.BytesIO(source) as stream:
        try:
            yield _choose(_travellers(read_limited(stream, TRAVELLER_LIMIT, "traveller")), board, ns_pair)
        except InputError as error:
            named = error.inside(
                str(source) if isinstance(source, Path) else Message("traveller.the-traveller")
            )
            raise named from None


def _travellers(data: bytes) -> Iterable[Traveller]:
    # Each reader is loaded when it is needed, since typed scores need none of them.
    if data.startswith(b"PK\x03\x04"):
        from revoke.formats.travellers.workbook import read_workbook

        return read_workbook(data)
    if kind := kind_of(data):
        raise UnreadableError(Message("traveller.wrong-kind", kind=kind))
    text = decode(data)
    if not text.strip():
        raise UnreadableError(Message("traveller.empty"))
    if text.lstrip().startswith("<"):
        from revoke.formats.travellers.usebio import read_usebio

        return read_usebio(text)
    if format_of(text[:MEGABYTE]) == "pbn":
        from revoke.formats.travellers.score_table import read_score_tables

        return read_score_tables(text)
    from revoke.formats.travellers.separated import read_separated

    return read_separated(text)


def _choose(travellers: Iterable[Traveller], board: int | None, ns_pair: str | None) -> Traveller:
    found = [traveller for traveller in travellers if traveller.lines]
    if not found:
        raise UnreadableError(Message("traveller.no-lines"))
    numbers = {traveller.board for traveller in found if traveller.board is not None}
    if numbers and (lost := next((one for one in found if one.board is None), None)):
        raise UnreadableError(Message("traveller.no-board")).inside(lost.lines[0].place)
    if board is None and len(numbers) > 1:
        raise InputError(Message("traveller.which-board", numbers=ranges(numbers)))
    if board is not None and numbers:
        if board not in numbers:
            raise InputError(Message("traveller.no-such-board", board=board, numbers=ranges(numbers)))
        found = [traveller for traveller in found if traveller.board == board]
    # PBN may repeat a board's table with each game played on it.
    found = list({tuple(line[1:] for line in traveller.lines): traveller for traveller in found}.values())
    if len(found) == 1:
        return found[0]
    played = [one for one in found if ns_pair is not None and _lines_of(ns_pair, one.lines)]
    if len(played) != 1:
        raise InputError(Message("traveller.several", count=len(found)))
    return played[0]._replace(notes=(*played[0].notes, Message("traveller.one-of-several", count=len(found))))


def field_of(
    traveller: Traveller,
    board: int | None,
    this_table: str | TravellerLine | None,
    scoring: Scoring | None,
    vulnerable: Vulnerability | None = None,
) -> FieldRead:
    """`this_table` is its North-South pair, or its line."""
    from revoke.formats.travellers.result import LineResult, result_of

    own = _own_line(this_table, traveller) if isinstance(this_table, str) else this_table
    number = traveller.board or board
    states = tuple(filter(None, (vulnerable, Vulnerability.of_board(number) if number else None)))
    scores: list[int] = []
    played: list[TableResult] = []
    caveats: dict[str, list[Message]] = {}
    artificial = 0
    known: dict[object, LineResult] = {}  # a large field has few different results
    for line in traveller.lines:
        try:
            tables = _tables(line, len(scores) + artificial) - (line is own)
            if tables <= 0:
                continue
            result = known.get(line[3:]) or known.setdefault(line[3:], result_of(line, states))
        except InputError as error:
            raise error.inside(line.place) from None
        if result.caveat:
            caveats.setdefault(result.caveat, []).append(line.place)
        if isinstance(result.score, Artificial):
            artificial += tables
        elif result.score is not None:
            scores += [result.score] * tables
            played += [result.played] * tables if result.played else []
    if not scores:
        raise InputError(Message("traveller.no-other-score"))
    scoring = scoring or traveller.scoring
    if scoring is None:
        raise InputError(Message("traveller.no-scoring"), path="scoring")
    field = Field(scoring, tuple(scores), artificial, tuple(played))
    left_out = Message("traveller.own-left-out", pair=pair_of(own), place=own.place) if own else None
    notes = [_results_used(field), left_out or Message("traveller.none-left-out"), *traveller.notes]
    if board and traveller.board is None:
        notes.append(Message("traveller.board-assumed", board=board))
    notes += (Message(caveat, places=_first_few(places)) for caveat, places in caveats.items())
    return FieldRead(field, notes)


def _results_used(field: Field) -> Message:
    return Message("traveller.results-used", results=len(field.scores_ns), artificial=field.artificial)


def _tables(line: TravellerLine, so_far: int) -> int:
    if line.fault:
        raise UnreadableError(line.fault)
    tables = whole_number(line.tables) if line.tables.strip("-?") else 1
    if tables is None:
        raise UnreadableError(Message("traveller.not-a-count", value=quoted(line.tables)))
    if so_far + tables > MOST_TABLES:
        raise UnreadableError(Message("traveller.too-many-tables", most=MOST_TABLES), code=Code.OVER_LIMIT)
    return tables


def _first_few(items: Sequence[object]) -> list[object]:
    more = len(items) - _MOST_LISTED
    return [*items[:_MOST_LISTED], *[Message("traveller.more", count=more)] * (more > 0)]


def _own_line(ns_pair: str, traveller: Traveller) -> TravellerLine:
    lines = _lines_of(ns_pair, traveller.lines)
    if len(lines) == 1:
        return lines[0]
    if faulty := next((line for line in traveller.lines if line.fault), None):
        raise UnreadableError(faulty.fault).inside(faulty.place)
    pairs = _first_few(list(filter(None, map(pair_of, lines or traveller.lines))))
    if not pairs:
        raise InputError(Message("traveller.no-pairs"), path="ns_pair")
    values = {"pair": quoted(ns_pair), "board": traveller.board, "pairs": pairs, "count": len(lines)}
    raise InputError(
        Message("traveller.pair-twice" if lines else "traveller.no-such-pair", **values), path="ns_pair"
    )


def pair_of(line: TravellerLine) -> str | None:
    return _full_name(line) if line.ns_pair.strip("-?") else None


def _full_name(line: TravellerLine) -> str:
    return _printable(f"{line.section}:{line.ns_pair}" if line.section.strip("-?") else line.ns_pair)


def _printable(pair: str) -> str:
    return pair[:40] if pair.isprintable() else repr(pair[:40])


def _lines_of(ns_pair: str, lines: list[TravellerLine]) -> list[TravellerLine]:
    wanted = _bare(ns_pair)
    return [line for line in lines if line.ns_pair == ns_pair] or [
        line for line in lines if wanted and wanted in (_bare(line.ns_pair), _bare(_full_name(line)))
    ]


def _bare(pair: str) -> str:
    """`3`, `03`, `3.0`, `3NS` and `NS 3` are one pair."""
    name = word(re.sub(r"[.,]0*$", "", pair[:100].strip("' ")))
    return re.sub(rf"^(?:{NORTH_SOUTH})|(?:{NORTH_SOUTH})$|:|(?<!\d)0+(?=\d)", "", name)
