"""`revoke export`."""

from pathlib import Path

import click

from revoke.cli.console import echo, safe
from revoke.errors import InputError
from revoke.formats.records.save import save


@click.command("export")
@click.argument("case", metavar="CASE")
@click.argument("out", metavar="OUT.pbn")
@click.option("--force", is_flag=True, help="Replace OUT.pbn if it exists.")
def command(case: str, out: str, force: bool) -> None:
    """Write a played case as PBN, with its revokes marked and the ruling in a comment.

    `revoke rule OUT.pbn` gives the same ruling. OUT.pbn may be - for standard output.
    """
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
