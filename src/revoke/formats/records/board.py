"""A board as a record gives it, whatever the format."""

from typing import NamedTuple

from revoke.bridge.cards import Deal
from revoke.bridge.contract import Contract
from revoke.bridge.seats import Seat, Vulnerability
from revoke.formats.records.replay import Replay


class Board(NamedTuple):
    line: int
    number: int | None
    room: str | None  # "open" or "closed"
    event: str
    vulnerable: Vulnerability | None
    deal: Deal  # only the hands that the record gives
    contract: Contract | None
    declarer: Seat | None
    play: Replay | None
    result: int | None  # declarer's tricks
    commentary: str = ""
    notes: tuple[str, ...] = ()  # what the reader had to decide
    carried_keys: str = ""  # the JSON that `revoke export` leaves in a PBN game
    adjusted: bool = False  # the record says that `result` is not what the cards won
    claimed: bool = False
    scored: int | None = None  # declarer's tricks on a score sheet kept apart from the play


class Broken(NamedTuple):
    """A board that could not be read."""

    line: int
    number: int | None
    room: str | None
    error: str
    commentary: str = ""


def board_number(text: str) -> int | None:
    text = text.strip()
    return int(text) or None if text.isdecimal() and len(text) < 10 else None


def room_named(text: str) -> str | None:
    return _ROOMS.get(text.strip().lower())


def label(board: Board | Broken) -> str:
    """`board 21, closed room`, as far as it is known."""
    name = f"board {board.number}" if board.number else "unnumbered board"
    return f"{name}, {board.room} room" if board.room else name


def ranges(numbers: set[int]) -> str:
    """Board numbers as `1-16, 21`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    shown = [f"{low}-{high}" if high > low else str(low) for low, high in runs[:_MOST_RANGES]]
    return ", ".join(shown) + (", ..." if len(runs) > _MOST_RANGES else "")


_MOST_RANGES = 8
_ROOMS = {name: room for room in ("open", "closed") for name in (room, room[0], f"{room} room")}
