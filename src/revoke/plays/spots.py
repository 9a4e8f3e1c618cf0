"""Each `x` in a case stands for a spot card. This gives readings of them, to find out if they matter.

The readings vary one suit of the deal, or one card of the play, at a time, then all of them together, and
then at random from fixed seeds.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from revoke.bridge.cards import CARDS, SUITS, Card, Deal, Suit, holding
from revoke.bridge.seats import CLOCKWISE, SEATS, Seat
from revoke.case import Case, Hand, Spot
from revoke.errors import ImpossibleError
from revoke.facts.keys import Fact, FactKey, Part
from revoke.message import Message
from revoke.plays.cardplay import Cardplay, NotHeld, replay

_MOST_CHOICES = 13
_RANDOM_TRICKS = 2400  # how many tricks to replay on random readings: more readings for a short ending


class Reading(NamedTuple):
    cardplay: Cardplay
    varied: Sequence[FactKey]  # what differs from the first reading


class _Taste(NamedTuple):
    varied: Sequence[FactKey] = ()
    suits: Sequence[Suit] = ()  # in these suits the seats draw their spots in `order`, the first lowest
    order: Sequence[Seat] = SEATS
    high_first: bool = False
    picks: Mapping[int, int] = {}  # for an `x` in the play: which of its candidates
    seed: int | None = None  # or everything at random


def readings(case: Case) -> list[Reading]:
    """All that the play allows, the plainest first. There is just one if the case has no `x`."""
    assert case.deal is not None
    found: dict[object, Reading] = {}
    errors = []
    for taste in _tastes(case, case.deal):
        try:
            played = _read(case, case.deal, taste)
        except ImpossibleError as error:
            errors.append(error)
        else:
            key = (*played.start.hands.values(), *(turn.card for turn in played.turns))
            found.setdefault(key, Reading(played, taste.varied))
    if not found:
        raise ImpossibleError(str(errors[0]), path=errors[0].path)
    first, *others = found.values()
    others = [
        other._replace(varied=_deciding(case, first.cardplay, other.cardplay) or other.varied)
        for other in others
    ]
    return [
        first._replace(cardplay=first.cardplay._replace(unknown=_unknown(first.cardplay, others))),
        *others,
    ]


def _deciding(case: Case, first: Cardplay, other: Cardplay) -> list[FactKey]:
    """The x's on the first trick that the two readings give to different players."""
    for start, (one, two) in enumerate(zip(first.tricks(), other.tricks(), strict=False)):
        if one.winner is not two.winner:
            cards = enumerate(case.play.cards[4 * start : 4 * start + 4], 4 * start + 1)
            return [_card(place - 1) for place, card in cards if isinstance(card, Spot)]
    return []


def _card(place: int) -> FactKey:
    return FactKey(None, Part.PLAY, place + 1)


def _unknown(first: Cardplay, others: list[Reading]) -> frozenset[Card]:
    unknown: set[Card] = set()
    for other, _ in others:
        unknown.update(*(first.start.hands[seat] - other.start.hands[seat] for seat in SEATS))
        unknown.update(a.card for a, b in zip(first.turns, other.turns, strict=False) if a.card != b.card)
    return frozenset(unknown)


def _tastes(case: Case, deal: Mapping[Seat, Hand]) -> Iterator[_Taste]:
    yield _Taste()
    suits = [suit for suit in SUITS if any(suit in hand.spots for hand in deal.values())]
    places = [place for place, card in enumerate(case.play.cards) if isinstance(card, Spot)]
    orders = [order for seat in SEATS for order in (CLOCKWISE[seat], CLOCKWISE[seat][::-1])]
    for place in places:
        yield from (_Taste([_card(place)], picks={place: pick}) for pick in range(1, _MOST_CHOICES))
    for suit in suits:
        yield from (
            _Taste([FactKey(None, Part.DEAL, suit)], [suit], order, high)
            for order in orders
            for high in (False, True)
        )
    for place in places if suits else ():
        for seat in SEATS:
            yield _Taste([_card(place)], suits, CLOCKWISE[seat], True, {place: _MOST_CHOICES})
    if suits or places:
        highest = dict.fromkeys(places, _MOST_CHOICES)
        everything = [
            *(FactKey(None, Part.DEAL, suit) for suit in suits),
            *(_card(place) for place in places),
        ]
        for order in orders if suits else [SEATS]:
            yield _Taste(everything, suits, order, True, highest)
        several = len(places) + sum(len(hand.spots) for hand in deal.values()) > 1
        for seed in range(_RANDOM_TRICKS // max(4, deal[SEATS[0]].size) * several):
            yield _Taste(everything, seed=seed)


def _read(case: Case, hands: Mapping[Seat, Hand], taste: _Taste) -> Cardplay:
    def choose(place: int, cards: list[Card]) -> Card:
        if chance:
            return chance.choice(cards)
        return cards[min(taste.picks.get(place, 0), len(cards) - 1)]

    hands = dict(hands)
    while True:
        chance = None if taste.seed is None else Random(taste.seed)
        try:
            return replay(case, _filled(hands, taste, chance), choose)
        except NotHeld as error:
            # The play names a card that the deal gave as an `x`.
            card, spots = error.card, list(hands[error.seat].spots)
            if card.suit not in spots or card.rank > 10 or any(card in hand.cards for hand in hands.values()):
                raise
            spots.remove(card.suit)
            hands[error.seat] = Hand(hands[error.seat].cards | {card}, tuple(spots))


def _filled(hands: Mapping[Seat, Hand], taste: _Taste, chance: Random | None) -> Deal:
    deal = {seat: hand.cards for seat, hand in hands.items()}
    for suit in SUITS:
        varied = suit in taste.suits
        takers = [seat for seat in (taste.order if varied else SEATS) for s in hands[seat].spots if s is suit]
        unnamed = holding(set(CARDS.values()).difference(*deal.values()), suit)[::-1]
        # The ten is an honour, and is taken for an `x` only when nothing else is left.
        pool = [card for card in unnamed if card.rank < 10]
        pool = pool if len(pool) >= len(takers) else [card for card in unnamed if card.rank <= 10]
        if len(pool) < len(takers):
            too_many = Message("clash.too-many-spots", spots=len(takers), suit=suit, free=len(pool))
            raise ImpossibleError(too_many).under(Fact.DEAL)
        if chance:
            chance.shuffle(pool)
        for seat, card in zip(takers, pool[::-1] if varied and taste.high_first else pool, strict=False):
            deal[seat] |= {card}
    return deal
