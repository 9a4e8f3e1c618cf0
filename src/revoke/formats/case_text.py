"""The text of a case file, TOML or JSON, into keys."""

import json
import re
import tomllib
from typing import Any

from revoke.errors import UnreadableError
from revoke.formats.notation import quoted

# What word processors and phones put in place of plain quotes and spaces.
_TYPOGRAPHY = str.maketrans({**dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‘’", "'"), "\u200b": None})
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # pasted from a message
_BARE_VALUE = re.compile(r"""^(\s*[\w-]+\s*=\s*)([^\s"'\[{#][^"#\\]*?)(\s*(?:#.*)?)$""")


def parse(text: str) -> Any:
    if not text.strip():
        raise UnreadableError("the case is empty")
    try:
        try:
            return _parse(text)
        except UnreadableError:
            retyped = _ODD_SPACE.sub(" ", text.translate(_TYPOGRAPHY)).rstrip("\x1a\n") + "\n"
            retyped = _FENCE.sub("", retyped)
            return _parse("\n".join(map(_with_quotes, retyped.split("\n"))))
    except RecursionError:
        raise UnreadableError("the case is nested too deeply to read") from None


def _parse(text: str) -> Any:
    is_json = re.match(r"\s*(\{|\[\s*[{\]])", text)
    try:
        return json.loads(text, object_pairs_hook=_once_each) if is_json else tomllib.loads(text)
    except UnreadableError:
        raise
    except ValueError as error:
        message = f"not valid {'JSON' if is_json else 'TOML'}: {error}"
        place = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1 :][:1] if place else []
        raise UnreadableError(f"{message}, in {quoted(line[0].strip())}" if line else message) from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for key, value in pairs:
        if key in keys:
            raise UnreadableError(f"{quoted(key)} is given twice")
        keys[key] = value
    return keys


def _with_quotes(line: str) -> str:
    """`contract = 4S` can mean only one thing, and every key reads a number or a flag from text too."""
    return _BARE_VALUE.sub(r'\1"\2"\3', line) if len(line) < 500 else line
