"""A line for a poll comes from one of many plays that fit. Where it can, it starts as the play that is shown does."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from revoke.bridge.cards import SUITS, Card, holding
from revoke.bridge.play import Position
from revoke.bridge.seats import SEATS
from revoke.equity.forecast import Forecast, Turning
from revoke.plays.table_facts import TableFacts
from revoke.solver import SolverMissing
from revoke.solver.double_dummy import results

_LOWEST_HONOUR = 10


def from_the_shown_play(forecast: Forecast, facts: TableFacts) -> Forecast:
    played, best = facts.cardplay, forecast.best
    if played is None or best.revoke.place not in facts.moments:
        return forecast
    shown = [turn.card for turn in played.turns[: facts.moments[best.revoke.place].turn]]
    retold = best._replace(turns_on=tuple(_retold(point, played.start, shown) for point in best.turns_on))
    estimates = tuple(retold if one is best else one for one in forecast.estimates)
    return forecast._replace(best=retold, estimates=estimates)


def _retold(point: Turning, start: Position, shown: Sequence[Card]) -> Turning:
    """Unchanged, unless the two plays differ only in spot cards that make no difference to the decision."""
    own, rest = point.line[: len(shown)], point.line[len(shown) :]
    if list(own) == shown:
        return point
    try:
        swaps = _counterparts(_after(start, own), _after(start, shown))
        line = (*shown, *(swaps[card] for card in rest))
        old, new = _after(start, point.line), _after(start, line)
        named = (
            card for card in swaps if card.rank >= _LOWEST_HONOUR or card in (point.card, point.instead_of)
        )
        if any(swaps[card] != card for card in named) or old.declarer_tricks != new.declarer_tricks:
            return point
        alike = old == new or {swaps[card]: tricks for card, tricks in results(old).items()} == results(new)
    except (ValueError, SolverMissing):  # other shapes are left, or the lead passes to another hand
        return point
    return point._replace(line=line) if alike else point


def _after(start: Position, cards: Sequence[Card]) -> Position:
    return list(accumulate(cards, Position.play, initial=start))[-1]


def _counterparts(one: Position, other: Position) -> Mapping[Card, Card]:
    """Each card that is left in one, with the card in the same place in the other."""
    return {
        card: same
        for seat in SEATS
        for suit in SUITS
        for card, same in zip(holding(one.hands[seat], suit), holding(other.hands[seat], suit), strict=True)
    }
