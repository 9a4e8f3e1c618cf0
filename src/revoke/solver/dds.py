"""The DDS library that endplay ships, called directly: importing endplay takes longer than a whole ruling."""

import ctypes
import os
import sys
import threading
from collections import Counter
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from revoke.bridge.cards import CARDS, RANKS, SUITS, Card
from revoke.bridge.play import Position
from revoke.bridge.seats import SEATS
from revoke.message import Message
from revoke.solver import allowance, dds_library
from revoke.solver.dds_library import DdsDeal, DdsQuery
from revoke.solver.protocol import SolverMissing

if TYPE_CHECKING:
    from revoke.solver.apart import Apart

# Two threads in one DDS slot kill the process.
_LOCK = threading.Lock()
_ALWAYS_QUICK = 10  # tricks left
_MOST_SINGLETONS = 3
_SHORT_SEARCH = 100_000  # nodes; those of a longer one take about half as long again
_SUIT_NUMBERS = {suit: number for number, suit in enumerate((*SUITS, None))}

ONE_BEST, ALL_REACHING, EVERY_CARD = 1, 2, 3
MOST_POSSIBLE = -1


@cache
def _library_file() -> str:
    spec = find_spec("endplay")
    folder = Path(spec.origin).parent / "_dds" if spec and spec.origin else None
    files = (
        [file for file in folder.glob("*dds*") if file.suffix in (".so", ".dll", ".dylib")] if folder else []
    )
    if not files:
        raise SolverMissing(Message("solver.missing"))
    return str(files[0])


@cache
def _library() -> ctypes.CDLL:
    try:
        return dds_library.load(_library_file(), shared="endplay._dds" in sys.modules)
    except (OSError, AttributeError) as error:
        raise SolverMissing(Message("solver.will-not-load", detail=str(error))) from None


@cache
def _apart() -> "Apart":
    from revoke.solver.apart import Apart

    return Apart(_library_file())


def _after_fork() -> None:
    if _apart.cache_info().currsize:
        _apart().disown()
    _LOCK.release()


# A fork waits for the solve in hand, so that the child has neither a held lock nor a half-written table.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_after_fork)


class Native:
    """The `Solver` for a desktop."""

    def best(self, position: Position) -> int:
        return max(solve_board(position, ONE_BEST).values())

    def each_card(self, position: Position) -> dict[Card, int]:
        return solve_board(position, EVERY_CARD)

    def cards_reaching(self, position: Position, tricks: int) -> frozenset[Card]:
        return frozenset(solve_board(position, ALL_REACHING, tricks))


NATIVE = Native()


def solve_board(position: Position, solutions: int, target: int = MOST_POSSIBLE) -> dict[Card, int]:
    """Cards for the player on turn, each with the tricks his side then takes, the current one included."""
    allowance.check()
    query = DdsQuery(_as_deal(position), target, solutions, allowance.MOST_SECONDS)
    with _LOCK:
        reply = _apart().answer(query) if _could_be_slow(position) else None
        reply = reply or dds_library.answer(_library(), query)
    if reply.code != 1:
        raise RuntimeError(f"the double-dummy solver failed with code {reply.code}")
    future = reply.future
    allowance.spend(future.nodes + max(0, future.nodes - _SHORT_SEARCH) // 2)
    tricks = {}
    for found in range(future.cards):
        ranks = future.equals[found] | 1 << future.rank[found]
        for rank in range(2, 15):
            if ranks >> rank & 1:
                tricks[CARDS[SUITS[future.suit[found]] + RANKS[rank - 2]]] = future.score[found]
    return tricks


def _could_be_slow(position: Position) -> bool:
    """The slow solves are early in the play of hands with short suits. Others are not worth a process."""
    if position.tricks_left <= _ALWAYS_QUICK:
        return False
    held = [(seat, card.suit) for seat in SEATS for card in position.hands[seat]]
    lengths = Counter(held + [(played.seat, played.card.suit) for played in position.trick])
    return len(lengths) < 16 or list(lengths.values()).count(1) > _MOST_SINGLETONS


def _as_deal(position: Position) -> DdsDeal:
    # DDS answers wrongly, or writes a dump file, when the hands are uneven.
    on_trick = {played.seat for played in position.trick}
    if not position.hand or any(
        len(position.hands[s]) + (s in on_trick) != position.tricks_left for s in SEATS
    ):
        raise ValueError("the hands are empty or of different lengths")
    leader = position.trick[0].seat if position.trick else position.turn
    deal = DdsDeal(_SUIT_NUMBERS[position.trumps], SEATS.index(leader))
    for place, played in enumerate(position.trick):
        deal.trick_suits[place] = _SUIT_NUMBERS[played.card.suit]
        deal.trick_ranks[place] = played.card.rank
    holdings = [0] * 16
    for number, seat in enumerate(SEATS):
        for card in position.hands[seat]:
            holdings[4 * number + _SUIT_NUMBERS[card.suit]] |= 1 << card.rank
    deal.holdings[:] = holdings
    return deal
