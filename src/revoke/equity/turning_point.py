"""Which decision the probable result turns on, named as a bridge player would name it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from revoke.bridge.cards import SUITS, Card, Suit, holding
from revoke.bridge.play import Played, Position, winning
from revoke.bridge.seats import SEATS, Seat
from revoke.equity.forecast import Dilemma, Turning
from revoke.plays.model.holdings import Array
from revoke.plays.model.rollout import Branch, Fork, Rollout
from revoke.plays.model.situation import SHOWED_OUT, Situation

_MOST = 2
# In tricks squared. A choice that is always met, and is worth a trick, counts from about one failure in 30.
_LEAST_SWAY = 0.03
_HARD_ENOUGH = 90  # percent
_SAME_TRICK = 0.7  # the share of the lines that must meet it at one trick, for that to be named as the trick


class _Problem(NamedTuple):
    """What one player has to get right. Lines that meet it at different tricks meet the same problem."""

    player: Seat
    dilemma: Dilemma
    suit: Suit | None = None
    card: Card | None = None
    instead_of: Card | None = None


class _Meeting(NamedTuple):
    fork: Fork
    right: Array  # the chance of finding a right card and then getting each result
    wrong: Array

    @property
    def sway(self) -> float:
        """How much of the variance of the result is settled here."""
        found, missed = self.right.sum(), self.wrong.sum()
        gap = np.arange(14) @ (self.right / found - self.wrong / missed)
        return float(self.fork.weight * found * missed * gap**2)


def turning_points(rollout: Rollout) -> list[Turning]:
    """The weightiest, in the order of play. The roll-out's chances must have been worked out."""
    meetings = defaultdict(list)
    for fork in (fork for layer in rollout.layers for fork in layer):
        position = fork.situation.position
        best = (max if position.declaring else min)(branch.total for branch in fork.branches)
        right = [branch for branch in fork.branches if branch.total == best]
        if wrong := [branch for branch in fork.branches if branch.total != best]:
            meeting = _Meeting(fork, _results(right), _results(wrong))
            meetings[_problem(fork.situation, right, wrong)].append(meeting)
    sways = {problem: sum(meeting.sway for meeting in each) for problem, each in meetings.items()}
    ranked = sorted((p for p in sways if sways[p] >= _LEAST_SWAY), key=lambda problem: -sways[problem])
    points = (_summary(problem, meetings[problem]) for problem in ranked)
    told = [point for point in points if _worth_telling(point)][:_MOST]
    return sorted(told, key=lambda point: (point.trick, len(point.line)))


def _worth_telling(point: Turning) -> bool:
    """A blunder that hardly anyone makes is no problem for a poll, however much it would cost."""
    return point.tricks_if_right != point.tricks_if_wrong and point.percent_right <= _HARD_ENOUGH


def _results(branches: Sequence[Branch]) -> Array:
    results: Array = np.dot([b.chance for b in branches], [b.outcome() for b in branches])
    return results


def _summary(problem: _Problem, meetings: Sequence[_Meeting]) -> Turning:
    weights = [meeting.fork.weight for meeting in meetings]
    right, wrong = np.dot(weights, [m.right for m in meetings]), np.dot(weights, [m.wrong for m in meetings])
    tricks: defaultdict[int, float] = defaultdict(float)
    for meeting in meetings:
        tricks[meeting.fork.situation.position.trick_number] += meeting.fork.weight
    trick = max(tricks, key=tricks.__getitem__)
    typical = max(
        (m for m in meetings if m.fork.situation.position.trick_number == trick),
        key=lambda m: m.fork.likelihood,
    )
    return Turning(
        *problem,
        trick=trick,
        trick_varies=tricks[trick] < _SAME_TRICK * sum(weights),
        percent_right=max(5, 5 * round(20 * right.sum() / sum(weights))),
        tricks_if_right=int(right.argmax()),
        tricks_if_wrong=int(wrong.argmax()),
        line=typical.fork.line,
    )


def _problem(situation: Situation, right: Sequence[Branch], wrong: Sequence[Branch]) -> _Problem:
    position = situation.position
    player = position.declarer if position.declaring else position.turn
    good, bad = (max(branches, key=lambda b: b.chance).cards for branches in (right, wrong))
    good_suits = {branch.cards[0].suit for branch in right}
    if not position.trick:
        if bad[0].suit in good_suits:
            return _Problem(player, Dilemma.PLAY_SUIT, bad[0].suit)
        if len(good_suits) == 1:
            return _Problem(player, Dilemma.LEAD, good[0].suit)
        return _Problem(player, Dilemma.AVOID_LEAD, bad[0].suit)
    led = position.trick[0].card.suit
    if good[0].suit is led:
        return _following(situation, player, good[-1], bad[-1])
    if (good[0].suit is position.trumps) != (bad[0].suit is position.trumps):
        return _Problem(player, Dilemma.RUFF if good[0].suit is position.trumps else Dilemma.NOT_RUFF, led)
    if bad[0].suit not in good_suits:
        return _Problem(player, Dilemma.KEEP, bad[0].suit)
    return _Problem(player, Dilemma.CARD, card=good[-1], instead_of=bad[-1])


def _following(situation: Situation, player: Seat, good: Card, bad: Card) -> _Problem:
    position = situation.position
    good_heads, bad_heads = _heads(position, good), _heads(position, bad)
    if good_heads and bad_heads and (missing := _guessed(situation, good, bad)):
        return _Problem(player, Dilemma.GUESS, card=missing)
    if good.rank > bad.rank and good_heads and bad == holding(position.hand, bad.suit)[-1]:
        return _Problem(player, Dilemma.GO_UP, card=good)
    if good.rank < bad.rank and bad_heads and good == holding(position.hand, good.suit)[-1]:
        return _Problem(player, Dilemma.PLAY_LOW, good.suit)
    return _Problem(player, Dilemma.CARD, card=good, instead_of=bad)


def _heads(position: Position, card: Card) -> bool:
    return winning((*position.trick, Played(position.turn, card)), position.trumps).card == card


def _guessed(situation: Situation, one: Card, other: Card) -> Card | None:
    """The honour that declarer is missing between two cards of a tenace, if he cannot know who has it."""
    position, suit = situation.position, one.suit
    defenders = (position.declarer.left, position.declarer.right)
    marks = (situation.memory.marks[4 * SEATS.index(seat) + SUITS.index(suit)] for seat in defenders)
    if not position.declaring or len(position.trick) == 3 or any(mark & SHOWED_OUT for mark in marks):
        return None
    low, high = sorted((one.rank, other.rank))
    hidden = holding(position.hands[defenders[0]] | position.hands[defenders[1]], suit)
    between = [card for card in hidden if low < card.rank < high]
    return between[0] if len(between) == 1 and between[0].rank >= 10 else None
