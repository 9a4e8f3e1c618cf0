"""Writing the files that commands produce."""

from pathlib import Path

from revoke.errors import UnreadableError


def write_page(path: Path, html: str) -> None:
    """Replaces an earlier page, but never a file of another kind: a slip of the keys must not cost a case."""
    try:
        if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
            with path.open("rb") as old:
                start = old.read(15).lower()
            if start not in (b"", b"<!doctype html>"):
                raise UnreadableError(f"{path} is there already and is not a web page; name another file")
        path.write_text(html, encoding="utf-8", errors="replace")
    except OSError as error:
        raise UnreadableError(f"cannot write {path}: {(error.strerror or str(error)).lower()}") from None
