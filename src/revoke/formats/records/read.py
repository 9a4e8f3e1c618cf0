"""Read any record, board by board."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Protocol

from revoke.errors import UnreadableError
from revoke.formats.kinds import PACKED, kind_of, wrong_kind
from revoke.formats.limits import (
    BOARD_LIMIT,
    MOST_BOARDS_AS_TEXT,
    RECORD_LIMIT,
    UNPACKED_UPLOAD_LIMIT,
    over_limit,
    too_large,
)
from revoke.formats.opening import read_some
from revoke.formats.records.board import Board, Broken, Stray, first_few
from revoke.formats.records.sniff import format_of, is_link
from revoke.formats.records.stream import BoardText, batches, open_record, rewound, text_blocks
from revoke.message import Message

# A file; a handviewer link; a file's content, which is never taken for a path; or an open stream.
Source = Path | str | bytes | BinaryIO
_TELLING = 512  # bytes that show a file's kind


class NotARecordError(UnreadableError):
    """The content is in none of the formats."""


class Reader(Protocol):
    """Reads the entries of one file, in order."""

    def cut(self, text: str, final: bool) -> list[str]: ...

    def read(self, line: int, text: str) -> Board | Broken | Stray | None: ...

    def skim(self, texts: list[str]) -> None:
        """Pass over entries, keeping only what later ones take from them."""


def read_boards(source: Source) -> Iterator[Board | Broken]:
    """Each board in turn. One that cannot be read comes as `Broken`, and the rest follow."""
    count = 0
    for reader, entries in _one_record(source):
        for batch in entries:
            count += len(batch)
            if count > MOST_BOARDS_AS_TEXT and isinstance(source, bytes):
                raise over_limit(Message("limit.boards", most=MOST_BOARDS_AS_TEXT))
            yield from (board for board in read_batch(reader, batch) if not isinstance(board, Stray))


def _one_record(source: Source) -> Iterator[tuple[Reader, Iterable[list[BoardText]]]]:
    if isinstance(source, str):
        reader, entries = link_entries(source)
        yield reader, [entries]
        return
    names: list[str] = []
    for name, stream in files_in(source):
        try:
            record = open_entries(stream)
        except NotARecordError:
            if not name:
                raise
            continue
        names.append(name)
        if len(names) == 1:
            yield record
    if len(names) > 1:
        raise UnreadableError(Message("file.several-records", count=len(names), names=first_few(names)))
    if not names:
        raise NotARecordError(Message("file.no-record"))


def files_in(source: Path | bytes | BinaryIO) -> Iterator[tuple[str, BinaryIO]]:
    """The source's content, unpacked if need be. Only the files of a zip have names."""
    with open_record(source) if isinstance(source, Path | bytes) else nullcontext(source) as opened:
        start = read_some(opened, _TELLING)
        stream, kind = rewound(start, opened), kind_of(start)
        if kind not in PACKED:
            yield "", stream
            return
        from revoke.formats.records.packed import Allowance, members

        # An upload is held in memory, and may have come from anyone.
        limit = (UNPACKED_UPLOAD_LIMIT, "upload") if isinstance(source, bytes) else (RECORD_LIMIT, "record")
        yield from members(stream, kind, Allowance(*limit))


def open_entries(stream: BinaryIO) -> tuple[Reader, Iterator[list[BoardText]]]:
    """The reader that the content calls for, and the entries to give it."""
    first = read_some(stream, _TELLING)
    if kind := kind_of(first):
        raise NotARecordError(wrong_kind(kind))
    blocks = text_blocks(rewound(first, stream))
    start = next(blocks)
    while (name := format_of(start)) is None and len(start) < BOARD_LIMIT and (more := next(blocks, "")):
        start += more
    if name is None:
        raise NotARecordError(Message("record.not-a-record" if start.strip() else "record.empty"))
    reader = _reader(name)
    return reader, batches(chain([start], blocks), reader.cut)


def link_entries(link: str) -> tuple[Reader, list[BoardText]]:
    if not is_link(link):
        raise NotARecordError(Message("record.not-a-link"))
    text = link.replace("\n", "").replace("\r", "")
    return _reader("links"), [(1, text if len(text) <= BOARD_LIMIT else None)]


def read_batch(reader: Reader, batch: Iterable[BoardText]) -> Iterator[Board | Broken | Stray]:
    for line, text in batch:
        if text is None:
            yield Broken(line, None, None, too_large(BOARD_LIMIT, "board"))
        elif board := reader.read(line, text):
            yield board


def _reader(name: str) -> Reader:
    # Each format's patterns take a few milliseconds to compile, so load only the one in hand.
    if name == "pbn":
        from revoke.formats.records.pbn import PbnReader

        return PbnReader()
    if name == "lin":
        from revoke.formats.records.lin import LinReader

        return LinReader()
    if name == "rbn":
        from revoke.formats.records.rbn import RbnReader

        return RbnReader()
    from revoke.formats.records.links import LinkReader

    return LinkReader()
