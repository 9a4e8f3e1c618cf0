"""`revoke serve`."""

import sys

import click

from revoke.cli.console import echo


@click.command("serve")
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="Listen here; 0.0.0.0 opens it to the club's network."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="P",
    help="8000 by default; 0 takes any free port.",
)
def command(host: str, port: int) -> None:
    """Serve the interview, the analysis page and the HTTP API.

    Only this computer can reach it, unless --host is given.
    """
    import uvicorn

    from revoke.web.app import create_app
    from revoke.web.network import addresses, listen
    from revoke.web.welcome import welcome

    with listen(host, port) as listener:
        config = uvicorn.Config(create_app(), log_level="error", ws="none", timeout_graceful_shutdown=2)
        bound, port = listener.getsockname()[:2]
        echo(welcome(*addresses(bound), port, sys.stdout))
        uvicorn.Server(config).run([listener])
