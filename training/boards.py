"""Played boards from a tab-separated file: deal, contract, declarer, play, tricks."""

import csv
import lzma
import random
import zlib
from pathlib import Path
from typing import NamedTuple

from revoke.bridge.cards import CARDS, SUITS, Card, Suit
from revoke.bridge.contract import Contract
from revoke.bridge.play import Position
from revoke.bridge.seats import SEATS, Seat


class PlayedBoard(NamedTuple):
    deal: str
    contract: str
    declarer: str
    play: str  # the cards in order with no spaces, up to the claim
    tricks: int

    @property
    def cards(self) -> list[Card]:
        return [CARDS[self.play[at : at + 2]] for at in range(0, len(self.play), 2)]

    @property
    def bid(self) -> Contract:
        trumps = None if self.contract[1] == "N" else Suit(self.contract[1])
        return Contract(int(self.contract[0]), trumps, self.contract.count("X"))

    @property
    def held_out(self) -> bool:
        """One deal in ten, with every table that played it, is kept for choosing among designs."""
        return zlib.crc32(self.deal.encode()) % 10 == 0

    def opening(self) -> Position:
        first = SEATS.index(Seat(self.deal[0]))
        hands = {
            SEATS[(first + place) % 4]: frozenset(
                CARDS[suit + rank]
                for suit, ranks in zip(SUITS, hand.split("."), strict=True)
                for rank in ranks
            )
            for place, hand in enumerate(self.deal[2:].split())
        }
        return Position(hands, self.bid.trumps, Seat(self.declarer), Seat(self.declarer).left)


def read_boards(path: Path, seed: int) -> list[PlayedBoard]:
    """Every board of the file, shuffled, so that the first so many are a fair sample."""
    with lzma.open(path, "rt") if path.suffix == ".xz" else path.open() as file:
        boards = [
            PlayedBoard(row["deal"], row["contract"], row["declarer"], row["play"], int(row["tricks"]))
            for row in csv.DictReader(file, delimiter="\t")
        ]
    random.Random(seed).shuffle(boards)
    return boards
