"""Read any record, board by board."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Protocol

from revoke.errors import UnreadableError
from revoke.formats.records.board import Board, Broken
from revoke.formats.records.sniff import format_of, is_link
from revoke.formats.records.stream import BOARD_LIMIT, TOO_LONG, Entry, batches, open_record, text_blocks

# A file; a handviewer link; or a file's content, which is never taken for a path.
Source = Path | str | bytes


class NotARecordError(UnreadableError):
    """The content is in none of the formats."""


class Reader(Protocol):
    """Reads the entries of one file, in order."""

    def cut(self, text: str, final: bool) -> list[str]: ...

    def read(self, line: int, text: str) -> Board | Broken | None: ...

    def skim(self, texts: list[str]) -> None:
        """Pass over entries, keeping only what later ones take from them."""


def read_boards(source: Source) -> Iterator[Board | Broken]:
    """Each board in turn. One that cannot be read comes as `Broken`, and the rest follow."""
    if isinstance(source, str):
        yield from read_batch(*link_entries(source))
        return
    with open_record(source) as stream:
        reader, entries = open_entries(stream)
        for batch in entries:
            yield from read_batch(reader, batch)


def open_entries(stream: BinaryIO) -> tuple[Reader, Iterator[list[Entry]]]:
    """The reader that the content calls for, and the entries to give it."""
    blocks = text_blocks(stream)
    start = next(blocks)
    name = format_of(start)
    if name is None:
        raise NotARecordError("not a PBN, LIN or RBN record" if start.strip() else "the file is empty")
    reader = _reader(name)
    return reader, batches(chain([start], blocks), reader.cut)


def link_entries(link: str) -> tuple[Reader, list[Entry]]:
    if not is_link(link):
        raise NotARecordError("not a handviewer link")
    text = link.replace("\n", "").replace("\r", "")
    return _reader("links"), [(1, text if len(text) <= BOARD_LIMIT else None)]


def read_batch(reader: Reader, batch: Iterable[Entry]) -> Iterator[Board | Broken]:
    for line, text in batch:
        board = Broken(line, None, None, TOO_LONG) if text is None else reader.read(line, text)
        if board:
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
