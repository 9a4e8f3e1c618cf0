"""`revoke case`."""

from pathlib import Path

import click

from revoke.cli.console import echo, safe
from revoke.formats.records.save import save
from revoke.formats.records.sniff import is_link


@click.command("case")
@click.argument("record", metavar="RECORD")
@click.option("--board", type=click.IntRange(min=1), metavar="N", help="The board, if there are several.")
@click.option("--room", type=click.Choice(["open", "closed"], case_sensitive=False), help="The room.")
@click.option(
    "--line", type=click.IntRange(min=1), metavar="N", help="The board's line, as `audit` gives it."
)
@click.option(
    "-o", "--output", default="-", metavar="OUT.toml", help="Write this file in place of standard output."
)
@click.option("--force", is_flag=True, help="Replace OUT.toml if it exists.")
def command(
    record: str, board: int | None, room: str | None, line: int | None, output: str, force: bool
) -> None:
    """Turn a board of a record file or handviewer link into a case file to edit."""
    from revoke.formats.records.case_writer import write_case
    from revoke.formats.records.select import find_board

    # A board whose play goes wrong is the very one that a user wants to mend.
    found = find_board(record if is_link(record) else Path(record), board, room, line=line, keep=0)
    text = write_case(found)
    if output == "-":
        click.echo(text, nl=False)
    else:
        save(Path(output), text, source=record, replace=force)
        echo(f"Wrote {safe(output)}", err=True)
