"""`revoke schema`."""

import json

import click

from revoke.cli.console import echo


@click.command("schema")
@click.argument("of", type=click.Choice(["case", "ruling"]))
def command(of: str) -> None:
    """Print the JSON Schema of a case or a ruling."""
    from revoke.formats.schemas import case_schema, ruling_schema

    echo(json.dumps(case_schema() if of == "case" else ruling_schema(), indent=2))
