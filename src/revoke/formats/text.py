"""Text as people save it, and the limits on its size."""

import codecs
from pathlib import Path
from typing import BinaryIO

from revoke.errors import UnreadableError

MEGABYTE = 1024 * 1024
CASE_LIMIT = MEGABYTE


def encoding_of(start: bytes) -> str | None:
    """The encoding that a file's first bytes prove, or None for UTF-8 or Windows-1252."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 with no mark: the high byte of a plain letter is zero.
    sample = start[:200]
    if sample[1::2].count(0) > len(sample) / 4:
        return "utf-16-le"
    if sample[::2].count(0) > len(sample) / 4:
        return "utf-16-be"
    return None


def decode(data: bytes) -> str:
    """The text, with no byte-order mark and with `\\n` line ends."""
    if encoding := encoding_of(data):
        text = data.decode(encoding, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def open_file(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise UnreadableError(
            f"cannot open {path}: {(error.strerror or str(error)).lower()}", file=path
        ) from None
    except ValueError:
        raise UnreadableError(f"cannot open {str(path)!r}: not a possible file name") from None


def read_limited(stream: BinaryIO, limit: int, what: str) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise UnreadableError(f"larger than the limit of {limit // MEGABYTE} MB for {what}")
    return data


def cannot_write(path: Path, error: OSError) -> UnreadableError:
    return UnreadableError(f"cannot write {path}: {(error.strerror or str(error)).lower()}")
