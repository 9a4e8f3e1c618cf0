"""Refuses entries that contradict each other. Trick counts are checked in `laws/possible.py`."""

from itertools import combinations

from revoke.errors import ImpossibleError
from revoke.facts.incident import Revoke
from revoke.facts.terms import Kind


def check_entries(revokes: tuple[Revoke, ...]) -> None:
    standing = [revoke for revoke in revokes if revoke.trick and not revoke.corrected]
    for first, second in combinations(standing, 2):
        if first.player and (first.trick, first.player) == (second.trick, second.player):
            raise ImpossibleError(
                f"{first.key} and {second.key} cannot both be true: one player cannot revoke twice at "
                f"trick {first.trick}"
            )
    following = [revoke for revoke in standing if revoke.kind is Kind.FOLLOW_SUIT]
    for first, fourth in zip(following, following[3:], strict=False):
        if first.trick == fourth.trick:
            raise ImpossibleError(
                f"{first.key} to {fourth.key} cannot all be true: only three players follow to trick {first.trick}"
            )
    for revoke in revokes:
        _check_same_suit(revoke, revokes[: revoke.place])


def _check_same_suit(revoke: Revoke, earlier: tuple[Revoke, ...]) -> None:
    if revoke.same_suit and not earlier:
        raise ImpossibleError(f"{revoke.key}.same_suit = true cannot be true: no revoke comes before it")
    suits = [other.suit for other in earlier if other.player is revoke.player]
    known = revoke.suit and suits and (revoke.suit in suits or None not in suits)
    if known and revoke.same_suit not in (None, revoke.suit in suits):
        raise ImpossibleError(
            f"{revoke.key}.same_suit = {str(revoke.same_suit).lower()} and the suits of that player's "
            "revokes cannot both be true"
        )
