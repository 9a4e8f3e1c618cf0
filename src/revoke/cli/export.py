"""`revoke export`."""

from pathlib import Path

import click

from revoke.cli.console import echo, safe
from revoke.cli.help import Command
from revoke.errors import InputError
from revoke.formats.records.save import save


@click.command("export", cls=Command)
@click.argument("case", metavar="CASE")
@click.argument("out", metavar="OUT.pbn")
@click.option("--force", is_flag=True)
def command(case: str, out: str, force: bool) -> None:
    from revoke.export import export

    try:
        game = export(case)
    except InputError as error:
        raise InputError(str(error) if case in str(error) else f"{case}: {error}") from None
    if out == "-":
        click.echo(game, nl=False)
    else:
        save(Path(out), game, source=case, replace=force)
        echo(f"Wrote {safe(out)}", err=True)
