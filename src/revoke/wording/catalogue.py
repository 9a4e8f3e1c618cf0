"""Turns a message into words. A language is a folder of TOML files, such as `en/`.

The id `say.play-on` is the key `play-on` in `say.toml`. An entry is a whole sentence with named arguments:

    {seat}  {Seat}       the value; the same with a capital letter
    {tricks:words}       two, for 2
    {suit}  {suit:one}   hearts; heart. `{suit:sign}` is the symbol
    {card:typed}         as a case file writes it, where the default is ♥K, West or 4♠
    {seats}  {seats:or}  a list, joined with "and"; with "or". Also `commas` and `spaces`
    {score:+}            any other form is a Python format. Forms combine: `{suits:one or}`

An entry may be a table that chooses by one argument: `{ by = "tricks", 1 = "...", other = "..." }`. Its keys
are that argument's values, with `true`, `false` and `none`; a list chooses by its length. Tables nest.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from revoke.bridge.cards import Card, Suit
from revoke.bridge.contract import Contract
from revoke.bridge.seats import Seat, Side
from revoke.message import Message

ENGLISH = Path(__file__).parent / "en"
_JOINTS = frozenset(("or", "commas", "spaces"))
_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(catalogue: Path) -> Iterator[None]:
    """Take every sentence from another catalogue."""
    token = _language.set(catalogue)
    try:
        yield
    finally:
        _language.reset(token)


def section(name: str) -> Mapping[str, Any]:
    """One file's entries as they are written, for a page that fills them in itself."""
    return _read(_language.get(), name)


def word(message: Message) -> str:
    return _fill(message.id, message.values)


def words(id: str, /, **values: object) -> str:
    return _fill(id, values)


def spelt(value: object) -> str:
    """A seat, a card or a message on its own, as a sentence would name it."""
    return _spell(value, ())


def words_if_any(id: str, values: Mapping[str, object]) -> str:
    """For an entry that a section need not have. One that is blank for these values says nothing too."""
    name, _, key = id.partition(".")
    return _fill(id, values) if key in section(name) else ""


@cache
def _read(catalogue: Path, name: str) -> Mapping[str, Any]:
    return tomllib.loads((catalogue / f"{name}.toml").read_text(encoding="utf-8"))


def _fill(id: str, values: Mapping[str, object]) -> str:
    name, _, key = id.partition(".")
    entry = section(name)[key]
    while not isinstance(entry, str):
        choice = _choice(values[entry["by"]])
        entry = entry[choice if choice in entry else "other"]
    parts: list[str] = []
    for literal, argument, capital, forms in parsed(entry):
        text = _spell(values[argument], forms) if argument else ""
        parts += (literal, text[:1].upper() + text[1:] if capital else text)
    return "".join(parts)


def _choice(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return str(len(value) if isinstance(value, list | tuple) else value)


@cache
def parsed(sentence: str) -> tuple[tuple[str, str, bool, tuple[str, ...]], ...]:
    """Each stretch of plain text, with the argument after it, whether that has a capital, and its forms."""
    return tuple(
        (literal, (name or "").lower(), (name or "")[:1].isupper(), tuple((forms or "").split()))
        for literal, name, forms, _ in Formatter().parse(sentence)
    )


def _spell(value: object, forms: Sequence[str]) -> str:
    if isinstance(value, Message):
        return word(value)
    if type(value) in (list, tuple):
        assert isinstance(value, Sequence)
        joint = next((form for form in forms if form in _JOINTS), "and")
        return _joined([_spell(item, [f for f in forms if f != joint]) for item in value], joint)
    form = forms[0] if forms else ""
    if form == "typed":
        return str(value).lower() if isinstance(value, bool) else str(value)
    if form == "words":
        return words("names.number", number=value)
    if isinstance(value, Seat | Side):
        return words("names.seat", seat=value)
    if isinstance(value, Suit):
        return words("names.suit", suit=value, form=form)
    if isinstance(value, Card):
        return words("names.card", suit=value.suit, rank=value[1])
    if isinstance(value, Contract):
        return words("names.contract", level=value.level, trumps=value.trumps, doubled="X" * value.doubled)
    return format(value, form)


def _joined(items: Sequence[str], joint: str) -> str:
    if joint == "spaces" or len(items) < 2:
        return " ".join(items)
    text, *middle, last = items
    for item in middle:
        text = words("names.list", joint="commas", first=text, last=item)
    return words("names.list", joint=joint, first=text, last=last)
