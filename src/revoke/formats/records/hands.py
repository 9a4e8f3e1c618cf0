"""Hands as records write them, and the checks that make them a deal."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from revoke.bridge.cards import CARDS, SUITS, Card, Deal, in_order
from revoke.bridge.seats import CLOCKWISE, Seat
from revoke.errors import ImpossibleError, UnreadableError
from revoke.formats.notation import plain, quoted

PACK = frozenset(CARDS.values())

Hand = tuple[Card, ...]


def _holding_reader(suit: str) -> Callable[[str], Hand]:
    by_rank = {name[1]: card for name, card in CARDS.items() if name[0] == suit}.__getitem__

    # A suit has 8,192 holdings, so an archive soon stops paying to read them.
    @lru_cache(maxsize=8192)
    def read(ranks: str) -> Hand:
        try:
            return tuple(map(by_rank, ranks))
        except KeyError:
            return tuple(map(by_rank, plain(ranks).replace("10", "T").strip("-")))

    return read


_spades, _hearts, _diamonds, _clubs = map(_holding_reader, SUITS)


def dotted_hand(text: str) -> Hand:
    """`AKQ.T98..765432`. A hand that is not given, or has `x` for small cards, is empty."""
    try:
        if len(text) > 24:
            raise ValueError
        spades, hearts, diamonds, clubs = text.split(".")
        return _spades(spades) + _hearts(hearts) + _diamonds(diamonds) + _clubs(clubs)
    except (ValueError, KeyError):
        if plain(text) in ("", "-") or "X" in text.upper() or "?" in text:
            return ()
        raise UnreadableError(f"{quoted(text)} is not a hand") from None


def lettered_hand(text: str) -> Hand:
    """`SAKQHT98DC765432`, with the suits in any order and a void perhaps left out."""
    holdings = dict.fromkeys("SHDC", "")
    suit = ""
    for sign in "".join(plain(text[:100]).split()):
        if sign in holdings:
            suit = sign
        elif suit:
            holdings[suit] += sign
        else:
            raise UnreadableError(f"{quoted(text)} is not a hand")
    return dotted_hand(".".join(holdings.values()))


def deal_of(first: Seat, hands: Sequence[Hand]) -> Deal:
    """The hands, clockwise from `first`. Three full hands give the fourth."""
    if len(hands) > 4:
        raise UnreadableError(f"the deal has {len(hands)} hands")
    deal = {seat: frozenset(hand) for seat, hand in zip(CLOCKWISE[first], hands, strict=False) if hand}
    rest = PACK.difference(*deal.values())
    if len(rest) + sum(map(len, hands)) != 52:
        dealt = Counter(card for hand in hands for card in hand)
        twice = in_order(card for card, count in dealt.items() if count > 1)
        raise ImpossibleError(f"the deal has {' '.join(twice)} more than once")
    sizes = set(map(len, deal.values()))
    if len(sizes) > 1 or max(sizes, default=0) > 13:
        counts = ", ".join(f"{seat.full_name} {len(hand)}" for seat, hand in deal.items())
        raise ImpossibleError(f"the hands have the wrong number of cards: {counts}")
    if len(deal) == 3 and sizes == {13}:
        return {seat: deal.get(seat, rest) for seat in CLOCKWISE[first]}
    return deal


def tricks_in(deal: Deal) -> int:
    """13, or fewer for an ending."""
    for hand in deal.values():
        return len(hand)
    return 13
