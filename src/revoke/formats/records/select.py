"""Pick one board out of a record."""

from collections.abc import Iterator
from pathlib import Path

from revoke.errors import ImpossibleError, InputError, UnreadableError
from revoke.formats.notation import quoted
from revoke.formats.records.board import Board, Broken, label, ranges, room_named
from revoke.formats.records.keys import case_keys
from revoke.formats.records.read import Source, read_boards

__all__ = ["Board", "Broken", "Source", "case_keys", "find_board", "list_boards"]

_MOST_LISTED = 8


def list_boards(source: Source) -> list[Board | Broken]:
    """Every board; one whose cards are impossible comes as `Broken`."""
    return [
        Broken(board.line, board.number, board.room, board.play.fault.message)
        if isinstance(board, Board) and board.play and board.play.fault
        else board
        for board in _boards(source)
    ]


def find_board(
    source: Source,
    board: int | None = None,
    room: str | None = None,
    *,
    line: int | None = None,
    keep: int | None = None,
) -> Board:
    """The one board that fits. `line` is any line of it, for archives in which numbers recur.

    With `keep`, only that many cards are wanted, so an impossible card after them is no error.
    """
    wanted_room = room_named(room) if room is not None else None
    if room is not None and wanted_room is None:
        raise UnreadableError(f"{quoted(room)} is not a room: give open or closed")
    numbers: set[int] = set()
    rooms: set[str | None] = set()
    matches: list[Board | Broken] = []
    count = 0
    for found in _boards(source) if line is None else _at_line(source, line):
        if found.number:
            numbers.add(found.number)
        if board is None or found.number == board:
            rooms.add(found.room)
            if wanted_room is None or found.room == wanted_room:
                count += 1
                if count <= _MOST_LISTED:
                    matches.append(found)
    name = _name(source) if line is None else f"{_name(source)} at line {line}"
    if count == 0:
        raise InputError(
            _absent(name, board, wanted_room, numbers, rooms),
            file=source if isinstance(source, Path) else None,
        )
    if count > 1:
        raise InputError(
            _ambiguous(name, board, matches, count, numbers),
            file=source if isinstance(source, Path) else None,
        )
    (found,) = matches
    place = f"{name}" if isinstance(source, str) else f"{_name(source)}, line {found.line} ({label(found)})"
    if isinstance(found, Broken):
        raise UnreadableError(f"{place}: {found.error}")
    if found.play and found.play.fault and (keep is None or keep > len(found.play.order)):
        raise ImpossibleError(f"{place}: {found.play.fault.message}")
    return found


def _name(source: Source) -> str:
    return (
        str(source) if isinstance(source, Path) else "the link" if isinstance(source, str) else "the record"
    )


def _boards(source: Source) -> Iterator[Board | Broken]:
    try:
        yield from read_boards(source)
    except UnreadableError as error:
        if _name(source) in str(error):
            raise
        raise UnreadableError(f"{_name(source)}: {error}") from None


def _at_line(source: Source, line: int) -> list[Board | Broken]:
    found: list[Board | Broken] = []
    for board in _boards(source):
        if board.line > line:
            break
        # A LIN file may have all its boards on one line.
        found = [*found[-999:], board] if found and found[-1].line == board.line else [board]
    return found


def _absent(name: str, board: int | None, room: str | None, numbers: set[int], rooms: set[str | None]) -> str:
    if rooms:
        subject = f"board {board}" if board else "board"
        there = " and ".join(sorted(filter(None, rooms)))
        return f"{name} has no {subject} in the {room} room; " + (
            f"it has only the {there} room" if there else "it names no rooms"
        )
    if board is None:
        return f"{name} has no boards"
    return f"{name} has no board {board}; " + (f"it has {ranges(numbers)}" if numbers else "it numbers none")


def _ambiguous(
    name: str, board: int | None, matches: list[Board | Broken], count: int, numbers: set[int]
) -> str:
    if board is None and len(numbers) > 1:
        return f"{name} has {count} boards, numbered {ranges(numbers)}: choose one with --board"
    if count == 2 and {match.room for match in matches} == {"open", "closed"}:
        return f"{name} has board {matches[0].number} in both rooms: choose with --room open or --room closed"
    lines = ", ".join(f"{match.line} ({match.room})" if match.room else str(match.line) for match in matches)
    more = ", ..." if count > len(matches) else ""
    subject = f"{count} boards numbered {board}" if board else f"{count} boards"
    return f"{name} has {subject}, at lines {lines}{more}: choose one with --line"
