"""`revoke serve`."""

import sys

import click

from revoke.cli.console import echo
from revoke.cli.help import Command


@click.command("serve", cls=Command)
@click.option("--host", default="127.0.0.1", metavar="H")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="P")
def command(host: str, port: int) -> None:
    from revoke.cli.welcome import welcome
    from revoke.web.network import addresses, listen
    from revoke.web.server import Server

    with listen(host, port) as listener:
        server = Server()
        bound, port = listener.getsockname()[:2]
        echo(welcome(*addresses(bound), port, sys.stdout))
        server.run([listener])
