"""A record as a stream of entries, each the text of one board, in bounded memory."""

import codecs
import io
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from revoke.errors import UnreadableError
from revoke.formats.text import MEGABYTE, encoding_of, open_file

RECORD_LIMIT = 1024 * MEGABYTE
BOARD_LIMIT = MEGABYTE
BLOCK = 256 * 1024
TOO_LONG = "larger than the limit of 1 MB for one board"
_TOO_LARGE = "larger than the limit of 1 GB for a record file"

# The line an entry starts on, and its text; None if it is over the limit.
Entry = tuple[int, str | None]
# Cuts text into entries, losing none of it. The last may be unfinished unless the text is final.
Cut = Callable[[str, bool], list[str]]


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Archives are joined from many files, so UTF-8 and Latin-1 can meet in one."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("revoke-windows", _as_windows)


def open_record(source: Path | bytes) -> BinaryIO:
    if isinstance(source, bytes):
        return io.BytesIO(source)
    stream = open_file(source)
    if os.fstat(stream.fileno()).st_size > RECORD_LIMIT:
        stream.close()
        raise UnreadableError(_TOO_LARGE)
    return stream


def text_blocks(stream: BinaryIO) -> Iterator[str]:
    """The text in blocks, with `\\n` line ends."""
    decoder = None
    held = ""
    size = 0
    while True:
        try:
            data = stream.read(BLOCK)
        except OSError as error:
            raise UnreadableError(f"cannot be read: {(error.strerror or str(error)).lower()}") from None
        size += len(data)
        if size > RECORD_LIMIT:
            raise UnreadableError(_TOO_LARGE)
        if decoder is None:
            wide = encoding_of(data)
            decoder = codecs.getincrementaldecoder(wide or "utf-8")("replace" if wide else "revoke-windows")
        text, held = held + decoder.decode(data, not data), ""
        if "\r" in text:
            # A line end may straddle two blocks.
            if data and text.endswith("\r"):
                keep = -2 if text.endswith("\r\r") else -1
                text, held = text[:keep], text[keep:]
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        yield text.replace("\ufeff", "").replace("\x1a", "")
        if not data:
            return


def batches(blocks: Iterable[str], cut: Cut) -> Iterator[list[Entry]]:
    """The entries that each block completes."""
    line, pending, skipping = 1, "", False

    def numbered(pieces: list[str]) -> list[Entry]:
        nonlocal line, skipping
        batch: list[Entry] = []
        for piece in pieces:
            if not skipping:
                batch.append((line, piece if len(piece) <= BOARD_LIMIT else None))
            line += piece.count("\n")
            skipping = False
        return batch

    for block in blocks:
        *pieces, pending = cut(pending + block, False)
        batch = numbered(pieces)
        if len(pending) > BOARD_LIMIT:
            batch += numbered([pending])
            pending, skipping = "", True
        if batch:
            yield batch
    yield numbered(cut(pending, True))
