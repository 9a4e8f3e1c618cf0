"""The kinds of value a case holds. Each reads what people type, and describes itself as JSON Schema.

A validation library would cost a third of the time that a whole ruling is allowed, just to import.
"""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from revoke.errors import InputError, UnreadableError
from revoke.formats.notation import choose, plain, quoted, word

Schema = dict[str, Any]


class Value(NamedTuple):
    read: Callable[[Any], Any]
    schema: Schema

    def about(self, description: str) -> "Value":
        return self._replace(schema={"description": description, **self.schema})


def within(place: str, read: Callable[[Any], Any], value: object) -> Any:
    """Read a value, adding its place to any error, so that `trick: ...` becomes `revoke.1.trick: ...`."""
    try:
        return read(value)
    except InputError as error:
        raise error.under(place) from None


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise UnreadableError(f"{quoted(value)} should be text, in quotes")
    return value


def text(read: Callable[[str], Any] = str, *examples: str) -> Value:
    schema: Schema = {"type": "string", "examples": list(examples)} if examples else {"type": "string"}
    return Value(lambda value: read(as_text(value)), schema)


def whole_number(value: object, least: int, most: int) -> int:
    number = value
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,9}([.,]0)?", plain(value)):
        number = float(plain(value).replace(",", "."))
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    if isinstance(number, bool) or not isinstance(number, int) or not least <= number <= most:
        raise UnreadableError(f"{quoted(value)} is not a whole number from {least} to {most}")
    return number


def number(least: int, most: int) -> Value:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Value(lambda value: whole_number(value, least, most), schema)


_TRUTHS = {"TRUE": True, "YES": True, "Y": True, "FALSE": False, "NO": False, "N": False}
FLAG = Value(
    lambda value: value if isinstance(value, bool) else choose(str(value), _TRUTHS, "true or false"),
    {"type": "boolean"},
)


def one_of(*terms: StrEnum | str, also: Mapping[str, Any] = {}) -> Value:
    choices = {**also, **{word(term): term for term in terms}}
    listed = f"one of {', '.join(terms)}"
    return Value(
        lambda value: choose(as_text(value), choices, listed), {"enum": [str(term) for term in terms]}
    )


def either(read: Callable[[Any], Any], *values: Value) -> Value:
    return Value(read, {"anyOf": [value.schema for value in values]})


def several(item: Value, most: int) -> Value:
    """A list. One item may stand alone."""

    def read(values: object) -> tuple[Any, ...]:
        listed = values if isinstance(values, list | tuple) else [values]
        if len(listed) > most:
            raise UnreadableError(f"there are {len(listed)} of these, and the limit is {most}")
        return tuple(within(str(place), item.read, value) for place, value in enumerate(listed, 1))

    return Value(read, {"type": "array", "items": item.schema, "maxItems": most})


def tidy_keys(given: object) -> dict[str, Any]:
    """Keys in lower case with underscores. A null or blank value is no value."""
    if not isinstance(given, Mapping):
        raise UnreadableError(f"{quoted(given)} should be a table of keys and values")
    tidy: dict[str, Any] = {}
    for typed, value in given.items():
        key = str(typed).strip().lower().replace("-", "_").replace(" ", "_")
        if key in tidy:
            raise UnreadableError(f"{quoted(key)} is given twice")
        if value is not None and not (isinstance(value, str) and not value.strip()):
            tidy[key] = value
    return tidy


def table(
    make: Callable[..., Any], keys: Mapping[str, Value], hint: Callable[[str], str] = lambda _: ""
) -> Value:
    def read(given: object) -> Any:
        values = {}
        for key, value in tidy_keys(given).items():
            if key not in keys:
                raise UnreadableError(f"unknown key {quoted(key)}; {hint(key) or _suggestion(key, keys)}")
            values[key] = within(key, keys[key].read, value)
        return make(**values)

    properties = {key: value.schema for key, value in keys.items()}
    return Value(read, {"type": "object", "properties": properties, "additionalProperties": False})


def _suggestion(key: str, keys: Mapping[str, Value]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(key, keys, 1) or [k for k in keys if k.startswith(key) or key.startswith(k[:3])]
    return f"did you mean {close[0]!r}?" if close else f"the keys here are {', '.join(keys)}"
