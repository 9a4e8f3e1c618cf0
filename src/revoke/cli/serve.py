"""`revoke serve`."""

import sys

import click

from revoke.cli.console import echo
from revoke.cli.help import Command


@click.command("serve", cls=Command)
@click.option("--host", default="127.0.0.1", metavar="H")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="P")
def command(host: str, port: int) -> None:
    import uvicorn

    from revoke.web.app import create_app
    from revoke.web.network import addresses, listen
    from revoke.web.welcome import welcome

    with listen(host, port) as listener:
        config = uvicorn.Config(create_app(), log_level="error", ws="none", timeout_graceful_shutdown=2)
        bound, port = listener.getsockname()[:2]
        echo(welcome(*addresses(bound), port, sys.stdout))
        uvicorn.Server(config).run([listener])
