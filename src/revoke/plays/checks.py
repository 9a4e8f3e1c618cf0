"""Refuses entries that contradict each other. Trick counts are checked in `inquiry/possible.py`."""

from itertools import combinations

from revoke.facts.events import Revoke
from revoke.facts.keys import Fact
from revoke.facts.problems import Stated, clash
from revoke.facts.terms import Kind
from revoke.message import Message


def check_entries(revokes: tuple[Revoke, ...]) -> None:
    on_tricks = [r for r in revokes if r.trick and not r.corrected and r.kind is not Kind.HIDDEN_CARD]
    for first, second in combinations(on_tricks, 2):
        if first.player and (first.trick, first.player) == (second.trick, second.player):
            twice = Message("clash.twice-on-one-trick", trick=first.trick)
            raise clash(Stated(first.key()), Stated(second.key()), cause=twice)
    following = [revoke for revoke in on_tricks if revoke.kind is Kind.FOLLOW_SUIT]
    for place, (first, fourth) in enumerate(zip(following, following[3:], strict=False)):
        if first.trick == fourth.trick:
            four = (Stated(revoke.key()) for revoke in following[place : place + 4])
            raise clash(*four, cause=Message("clash.only-three-follow", trick=first.trick))
    for revoke in revokes:
        if revoke.same_suit is not None:
            _check_same_suit(revoke, revokes[: revoke.place])


def _check_same_suit(revoke: Revoke, earlier: tuple[Revoke, ...]) -> None:
    told = Stated(revoke.key(Fact.SAME_SUIT), revoke.same_suit)
    if revoke.same_suit and not earlier:
        raise clash(told, cause=Message("clash.none-before"))
    suits = [other.suit for other in earlier if other.player is revoke.player]
    known = revoke.suit and suits and (revoke.suit in suits or None not in suits)
    if known and revoke.same_suit != (revoke.suit in suits):
        raise clash(told, Message("clash.his-suits"))
