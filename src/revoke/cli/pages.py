"""Writing the web pages that commands produce."""

from pathlib import Path

from revoke.errors import UnreadableError
from revoke.formats.text import cannot_write


def check_page(path: Path) -> None:
    """An earlier page may be replaced, but never a file of another kind: a slip must not cost a case."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            cause = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
            raise UnreadableError(f"cannot write {path}: {cause}")
        if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
            with path.open("rb") as old:
                if old.read(15).lower() not in (b"", b"<!doctype html>"):
                    raise UnreadableError(f"{path} is there already and is not a web page; name another file")
    except OSError as error:
        raise cannot_write(path, error) from None


def write_page(path: Path, html: str) -> None:
    check_page(path)
    try:
        path.write_text(html, encoding="utf-8", errors="replace")
    except OSError as error:
        raise cannot_write(path, error) from None
