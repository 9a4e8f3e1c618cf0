"""Save a file without losing one that is already there."""

import os
from pathlib import Path

from revoke.errors import InputError
from revoke.formats.text import cannot_write


def save(path: Path, data: bytes, *, source: str, replace: bool) -> None:
    try:
        if path.exists() and os.path.exists(source) and path.samefile(source):
            raise InputError(f"{path} is the file being read; choose another name")
        with path.open("wb" if replace else "xb") as file:
            file.write(data)
    except FileExistsError:
        raise InputError(f"{path} already exists; choose another name, or replace it with --force") from None
    except OSError as error:
        raise cannot_write(path, error) from None
