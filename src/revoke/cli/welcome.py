"""What `revoke serve` prints when it starts."""

import os
from typing import TextIO

import click
import segno

from revoke.cli.console import encodable
from revoke.wording import words

_BLOCKS = " ▄▀█"


def welcome(here: str, for_phones: list[str] | None, port: int, console: TextIO) -> str:
    lines = [words("web.addresses", home=url_of(here, port)), ""]
    if for_phones is None:
        lines.append(words("web.this-computer-only"))
    elif not for_phones:
        lines.append(words("web.no-network"))
    else:
        first, *others = (url_of(address, port) for address in for_phones)
        lines += [words("web.scan", address=first), "", *qr_code(first, console)]
        if others:
            lines.append(words("web.other-addresses", addresses=others))
        lines.append(words("web.open-to-all"))
    return "\n".join([*lines, words("web.how-to-stop")])


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def qr_code(text: str, console: TextIO) -> list[str]:
    """Black on white where there is colour, whatever the console's own colours are."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=3)]
    if encodable(_BLOCKS, console) == _BLOCKS:
        rows.append([0] * len(rows[0]))
        pairs = zip(rows[::2], rows[1::2], strict=False)
        lines = ["".join(_BLOCKS[2 * top + low] for top, low in zip(*pair, strict=True)) for pair in pairs]
        return [click.style(line, fg="black", bg="bright_white") for line in lines]
    if console.isatty() and not os.environ.get("NO_COLOR"):
        light, dark = click.style("  ", bg="bright_white"), click.style("  ", bg="black")
    else:
        light, dark = "  ", "##"
    return ["".join(dark if module else light for module in row) for row in rows]
