"""The DDS library that endplay ships, called directly: importing endplay takes longer than a whole ruling."""

import ctypes
import sys
import threading
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from revoke.bridge.cards import CARDS, RANKS, SUITS, Card
from revoke.bridge.play import Position
from revoke.bridge.seats import SEATS
from revoke.solver.protocol import SolverMissing

# Two threads in one DDS slot kill the process.
_LOCK = threading.Lock()
_MEMORY_MB = 100
_ALWAYS_SEARCH = 1  # mode 0 gives no score when there is only one card to play
_SUIT_NUMBERS = {suit: number for number, suit in enumerate((*SUITS, None))}

ONE_BEST, ALL_REACHING, EVERY_CARD = 1, 2, 3
MOST_POSSIBLE = -1


class _Deal(ctypes.Structure):
    _fields_ = (
        ("trump", ctypes.c_int),
        ("first", ctypes.c_int),
        ("trick_suits", ctypes.c_int * 3),
        ("trick_ranks", ctypes.c_int * 3),
        ("holdings", ctypes.c_uint * 16),
    )


class _FutureTricks(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_int),
        ("cards", ctypes.c_int),
        ("suit", ctypes.c_int * 13),
        ("rank", ctypes.c_int * 13),
        ("equals", ctypes.c_int * 13),
        ("score", ctypes.c_int * 13),
    )


@cache
def _library() -> ctypes.CDLL:
    spec = find_spec("endplay")
    folder = Path(spec.origin).parent / "_dds" if spec and spec.origin else None
    files = (
        [file for file in folder.glob("*dds*") if file.suffix in (".so", ".dll", ".dylib")] if folder else []
    )
    if not files:
        raise SolverMissing
    if sys.platform == "win32":
        library: ctypes.CDLL = ctypes.WinDLL(str(files[0]))
    else:
        library = ctypes.CDLL(str(files[0]))
    # A program that uses endplay itself shares this library, and keeps its own settings.
    if "endplay._dds" not in sys.modules:
        library.SetResources(_MEMORY_MB, 1)
    return library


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
    deal = _as_deal(position)
    future = _FutureTricks()
    with _LOCK:
        code = _library().SolveBoard(deal, target, solutions, _ALWAYS_SEARCH, ctypes.byref(future), 0)
    if code != 1:
        raise RuntimeError(f"the double-dummy solver failed with code {code}")
    tricks = {}
    for found in range(future.cards):
        ranks = future.equals[found] | 1 << future.rank[found]
        for rank in range(2, 15):
            if ranks >> rank & 1:
                tricks[CARDS[SUITS[future.suit[found]] + RANKS[rank - 2]]] = future.score[found]
    return tricks


def _as_deal(position: Position) -> _Deal:
    # DDS answers wrongly, or writes a dump file, when the hands are uneven.
    on_trick = {played.seat for played in position.trick}
    if not position.hand or any(
        len(position.hands[s]) + (s in on_trick) != position.tricks_left for s in SEATS
    ):
        raise ValueError("the hands are empty or of different lengths")
    leader = position.trick[0].seat if position.trick else position.turn
    deal = _Deal(_SUIT_NUMBERS[position.trumps], SEATS.index(leader))
    for place, played in enumerate(position.trick):
        deal.trick_suits[place] = _SUIT_NUMBERS[played.card.suit]
        deal.trick_ranks[place] = played.card.rank
    holdings = [0] * 16
    for number, seat in enumerate(SEATS):
        for card in position.hands[seat]:
            holdings[4 * number + _SUIT_NUMBERS[card.suit]] |= 1 << card.rank
    deal.holdings[:] = holdings
    return deal
