"""Save a file without losing one that is already there."""

from pathlib import Path

from revoke.formats import saving


def save(path: Path, data: bytes, *, source: str, replace: bool) -> None:
    saving.save(path, data, saving.unless_forced(replace))
