"""What is raised for bad input. Each error names the place and the cause."""

from enum import StrEnum
from typing import Self

from revoke.message import Message


class Code(StrEnum):
    """The kind of error, for programs."""

    UNREADABLE = "unreadable"
    UNKNOWN_KEY = "unknown-key"
    IMPOSSIBLE = "impossible"
    CANNOT_OPEN = "cannot-open"
    CANNOT_WRITE = "cannot-write"
    OVER_LIMIT = "over-limit"


class InputError(ValueError):
    """The input cannot be ruled on.

    `code` says what kind of error it is, and `path` which key of the case is at fault, if one is.
    """

    code: Code = Code.UNREADABLE

    def __init__(self, *cause: object, code: Code | None = None, path: str | None = None) -> None:
        super().__init__(*map(_worded, cause))
        self.code = code or self.code
        self.path = path
        self._cause = cause[0] if cause else ""
        self._keys: tuple[str, ...] = ()  # those that `under` has put before the cause

    def under(self, key: object) -> Self:
        """The same error seen from one key further out, so that `trick` becomes `revoke.1.trick`."""
        keys = (str(key), *self._keys)
        path = f"{key}.{self.path}" if self.path else str(key)
        outer = type(self)(_placed(".".join(keys), self._cause), code=self.code, path=path)
        outer._cause, outer._keys = self._cause, keys
        return outer

    def inside(self, place: Message | str) -> Self:
        """The same error, naming the file, line or board that it was found in."""
        return type(self)(_placed(place, str(self)), code=self.code, path=self.path)


class UnreadableError(InputError):
    """A file, key or value could not be understood."""


class ImpossibleError(InputError):
    """The input was understood, but no board could have produced it."""

    code = Code.IMPOSSIBLE


def _placed(place: object, cause: object) -> Message:
    return Message("error.placed", place=place, cause=cause)


def _worded(cause: object) -> object:
    # An exception must be able to print itself, wherever it is raised: the one import against the layers.
    from revoke.wording import word

    return word(cause) if isinstance(cause, Message) else cause
