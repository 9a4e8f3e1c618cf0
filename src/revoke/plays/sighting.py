"""A revoke, with the entry that tells of it and its place in the cards."""

from typing import NamedTuple

from revoke.bridge.cards import Card
from revoke.bridge.play import Position
from revoke.case import Entry
from revoke.errors import ImpossibleError
from revoke.facts.incident import Revoke
from revoke.laws.law61 import Duty, legal_cards


class Moment(NamedTuple):
    """The position just before a revoke."""

    turn: int  # its place in the play
    position: Position
    duty: Duty | None  # None if the case does not say which card was required

    @property
    def legal(self) -> frozenset[Card] | None:
        return None if self.duty is None else legal_cards(self.position, self.duty)


class Sighting(NamedTuple):
    revoke: Revoke
    entry: Entry
    moment: Moment | None = None


def against_cards(revoke: Revoke, key: str, value: object, reason: str) -> ImpossibleError:
    told = revoke.key if value is None else f"{revoke.key}.{key} = {value}"
    return ImpossibleError(f"{told} and the cards in play cannot both be true: {reason}")
