"""The one question to the players that would best settle whether the transfer is enough."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from revoke.bridge.cards import SUITS, Card, Suit
from revoke.bridge.seats import Seat
from revoke.plays.cardplay import Cardplay

_LIKELY_ENOUGH = 0.05  # an answer rarer than this is no reason to ask
_EACH_ANSWER = 0.04  # of the doubt: with few plays, many answers would seem to settle it by chance


class Subject(StrEnum):
    """From what players remember best to what they remember least."""

    WINNER = "winner"
    ROUNDS = "rounds"
    GONE = "gone"
    DISCARD = "discard"
    LEAD = "lead"
    CARD = "card"
    HOLDER = "holder"


class TableQuestion(NamedTuple):
    topic: Subject
    suit: Suit
    round: int | None = None
    seat: Seat | None = None
    card: Card | None = None


class Tried(NamedTuple):
    """A fitting play, and what came of it."""

    played: Cardplay
    turn: int  # of the last revoke
    weight: float
    short: float  # the chance, with this play, that the transfer is not enough


def questions(tried: Sequence[Tried], advice: Callable[[Sequence[int]], object]) -> Iterator[TableQuestion]:
    """Those with a likely answer that would change the advice, the best first.

    `advice` is given the places of some of the plays.
    """
    answers = [dict(_answers(one.played, one.turn)) for one in tried]
    everyone = range(len(tried))
    whole, doubt, present = sum(one.weight for one in tried), _doubt(tried), advice(everyone)
    ranked = []
    for question in dict.fromkeys(question for each in answers for question in each):
        # A question about a trick is put only if that trick was surely played.
        if not doubt or any(question not in each for each in answers):
            continue
        groups: dict[object, list[int]] = {}
        for place in everyone:
            groups.setdefault(answers[place][question], []).append(place)
        left = sum(_doubt([tried[place] for place in group]) for group in groups.values())
        worth = (1 - left / doubt - _EACH_ANSWER * (len(groups) - 2)) * (
            1 - list(Subject).index(question.topic) / 15
        )
        if len(groups) > 1 and worth > 0:
            ranked.append((worth, question, groups.values()))
    for _, question, each in sorted(ranked, key=lambda one: -one[0]):
        likely = (g for g in each if sum(tried[place].weight for place in g) >= _LIKELY_ENOUGH * whole)
        if any(advice(group) != present for group in likely):
            yield question


def _doubt(tried: Sequence[Tried]) -> float:
    whole = sum(one.weight for one in tried)
    mean = sum(one.weight * one.short for one in tried) / whole if whole else 0
    return round(sum(one.weight * (one.short - mean) ** 2 for one in tried), 9)


def _answers(played: Cardplay, turn: int) -> Iterator[tuple[TableQuestion, object]]:
    """Only what came before the revoke can change what would have happened without it."""
    rounds: Counter[Suit] = Counter()
    trumps, last = played.start.trumps, turn // 4
    for place, trick in enumerate(list(played.tricks())[: last + 1]):
        led = trick.cards[0].card.suit
        rounds[led] += 1
        if place < last:
            yield TableQuestion(Subject.WINNER, led, rounds[led]), trick.winner
        yield TableQuestion(Subject.LEAD, led, rounds[led]), trick.cards[0].card
        for seat, card, _ in trick.cards[: turn - 4 * place]:
            yield TableQuestion(Subject.CARD, led, rounds[led], seat), card
            if card.suit not in (led, trumps):
                yield TableQuestion(Subject.DISCARD, led, rounds[led], seat), card.suit
    rounds[led] -= 1
    yield from ((TableQuestion(Subject.ROUNDS, suit), rounds[suit]) for suit in SUITS)
    gone = {one.card for one in played.turns[: 4 * last]}
    for seat, hand in played.start.hands.items():
        for card in sorted(hand):
            yield TableQuestion(Subject.HOLDER, card.suit, card=card), seat
            if card.rank >= 10:
                yield TableQuestion(Subject.GONE, card.suit, card=card), card in gone
