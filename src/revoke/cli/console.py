"""Printing that is safe for any console and any text."""

import os
import re
import sys
import unicodedata
from typing import TextIO

import click

from revoke.render.text import safe
from revoke.wording import words

__all__ = ["complain", "echo", "safe"]

_PLAIN = dict(zip("♠♥♦♣‘’“”–—…", [*"SHDC''\"\"--", "..."], strict=True))


def encodable(text: str, stream: TextIO) -> str:
    """Suit signs become letters on a console that has none."""
    encoding = getattr(stream, "encoding", None) or "ascii"

    def fit(match: re.Match[str]) -> str:
        if match[0].encode(encoding, "ignore"):
            return match[0]
        return (
            _PLAIN.get(match[0])
            or unicodedata.normalize("NFKD", match[0]).encode("ascii", "ignore").decode()
            or "?"
        )

    return re.sub(r"[^\x00-\x7f]", fit, text)


def echo(text: str = "", *, err: bool = False) -> None:
    """Styles are dropped unless the stream is a terminal that wants colour."""
    stream = sys.stderr if err else sys.stdout
    click.echo(encodable(text, stream), err=err, color=False if os.environ.get("NO_COLOR") else None)


def complain(cause: object) -> None:
    echo(safe(words("cli.error", cause=cause)), err=True)
