"""The `revoke` command. Each subcommand is a module, loaded only when it runs."""

import os
import sys
from importlib import import_module

import click

from revoke.cli.console import complain
from revoke.cli.help import Command
from revoke.errors import InputError

_COMMANDS = ("rule", "ask", "serve", "pocket", "audit", "case", "export", "schema")
BAD_INPUT, NEEDS_FACTS, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141


class _Commands(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"revoke.cli.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except InputError as error:
            complain(error)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            # Python would flush the dead pipe again on the way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(CLOSED_PIPE)


@click.group("revoke", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bridge-revoke", prog_name="revoke")
def main() -> None:
    pass
