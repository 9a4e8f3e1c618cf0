"""`revoke pocket`."""

import sys
from pathlib import Path

import click

from revoke.cli.console import echo, safe
from revoke.cli.help import Command
from revoke.cli.pages import check_page, write_page
from revoke.errors import UnreadableError
from revoke.formats.text import cannot_write

_MARK = b"<title>Revoke rulings</title>"


@click.command("pocket", cls=Command)
@click.argument("out", type=click.Path(path_type=Path), metavar="OUT")
@click.option("--folder", is_flag=True)
def command(out: Path, folder: bool) -> None:
    if folder:
        _check_folder(out)
    else:
        check_page(out)
    from revoke.interview.installable import folder_files
    from revoke.interview.page import pack_parts, page, parts

    hidden = not sys.stderr.isatty()
    with click.progressbar(
        length=len(parts()), label="Ruling on every path", file=sys.stderr, hidden=hidden
    ) as bar:
        packed = pack_parts(lambda: bar.update(1))
    if not folder:
        write_page(out, page("file", packed))
        echo(f"Wrote {safe(str(out))}. Open it in any browser; it needs no network.")
        return
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, content in folder_files(packed).items():
            (out / name).write_bytes(content)
    except OSError as error:
        raise cannot_write(out, error) from None
    echo(
        f"Wrote {safe(str(out))}. Put it on an HTTPS site, open it on a phone, and choose Add to Home Screen."
    )


def _check_folder(out: Path) -> None:
    index = out / "index.html"
    if out.is_file() or (index.is_file() and _MARK not in index.read_bytes()):
        raise UnreadableError(f"{out} is a file, or holds another site's index.html; name a new folder")
