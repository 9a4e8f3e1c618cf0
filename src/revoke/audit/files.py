"""The files that an audit's arguments stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from revoke.formats.records.sniff import is_link

_RECORD_SUFFIXES = (".pbn", ".lin", ".rbn")


class Input(NamedTuple):
    name: str  # a path, a link, or `-` for standard input
    size: int = 0
    required: bool = True  # false for a file that is only passed over if it holds no record
    error: str = ""  # why a folder could not be listed


def inputs(arguments: Iterable[str]) -> Iterator[Input]:
    """Folders are walked in order of name, leaving out what is hidden."""
    for argument in arguments:
        if argument == "-" or (is_link(argument) and not os.path.exists(argument)):
            yield Input(argument)
        elif os.path.isdir(argument):
            yield from _in_folder(argument)
        else:
            yield Input(argument, _size(argument))


def _in_folder(top: str) -> Iterator[Input]:
    errors: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = os.path.join(folder, name)
            required = Path(name).suffix.lower() in _RECORD_SUFFIXES
            # A pipe or device would block; a record's dangling link is worth reporting.
            if not name.startswith(".") and (os.path.isfile(path) or (required and not os.path.exists(path))):
                yield Input(path, _size(path), required)
    for error in errors:
        yield Input(str(error.filename), error=(error.strerror or "cannot be listed").lower())


def _size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except (OSError, ValueError):
        return 0
