"""Whether any play of thirteen tricks fits the facts.

The search runs back from trick 13. A set of trick counts is the bits of an int: bit n is set if declarer
could have won exactly n of the tricks looked at so far.
"""

from revoke.laws.facts import Incident, Revoke
from revoke.laws.terms import Kind, Role

_ANY = (1 << 14) - 1

# For each trick a revoke could be on, and whether declarer's side won it: declarer's tricks after it.
_Placings = dict[tuple[int, int], int]


def possible(incident: Incident) -> bool:
    for revoke in incident.revokes:
        for_defenders = revoke.kind in (Kind.LEAD_RESTRICTION, Kind.PENALTY_CARD)
        if for_defenders and incident.role(revoke) is not Role.DEFENDER:
            return False
    if incident.table is None and incident.recorded:
        return any(_fits(incident, total) for total in range(14))
    return _fits(incident, incident.table)


def _fits(incident: Incident, total: int | None) -> bool:
    shown = {} if total is None else {0: 0, **incident.recorded}
    allowed = {trick: _between(total - won, total - won) for trick, won in shown.items() if total is not None}
    placings: _Placings = {}
    later: Revoke | None = None
    for revoke in reversed(incident.revokes):
        apart = _after_each_trick(placings, allowed, later is None)
        share = later is not None and _can_share_trick(incident, revoke, later)
        must_share = later is not None and later.same_trick
        sides = {int(incident.declaring(seat.side)) for seat in incident.winners(revoke)}
        figures = [] if total is None else _figures(incident, revoke)
        placed: _Placings = {}
        for trick in revoke.tricks:
            counts = allowed.get(trick, _ANY) & _told_later_tricks(incident, revoke, trick)
            for won in sides:
                fitting = (0 if must_share else apart[trick]) | (
                    placings.get((trick, won), 0) if share else 0
                )
                if figures and total is not None:
                    # Another line keeps the tricks already won, and can add no more than those left.
                    fitting &= _between(total - won - min(figures), total - won - max(figures) + 14 - trick)
                if fitting & counts:
                    placed[trick, won] = fitting & counts
        placings, later = placed, revoke
    return bool(_after_each_trick(placings, allowed, later is None)[0])


def _after_each_trick(placings: _Placings, allowed: dict[int, int], none_placed: bool) -> list[int]:
    """Declarer's possible tricks after each trick, with all the revokes placed so far coming later."""
    after = [0] * 14
    counts = after[13] = int(none_placed) & allowed.get(13, _ANY)
    for trick in range(13, 0, -1):
        counts |= counts << 1 | placings.get((trick, 0), 0) | placings.get((trick, 1), 0) << 1
        counts = after[trick - 1] = counts & allowed.get(trick - 1, _ANY)
    return after


def _told_later_tricks(incident: Incident, revoke: Revoke, trick: int) -> int:
    least, most = revoke.later_tricks[0], revoke.later_tricks[-1]
    if not incident.play_over:
        most = 13  # the count so far
    if incident.declaring(revoke.seat.side):
        return _between(least, most)
    return _between(13 - trick - most, 13 - trick - least)


def _can_share_trick(incident: Incident, earlier: Revoke, later: Revoke) -> bool:
    if later.same_trick is False or earlier.player is later.player:
        return False
    both_follow = earlier.kind is later.kind is Kind.FOLLOW_SUIT
    if both_follow and earlier.suit and later.suit and earlier.suit != later.suit:
        return False
    return not set(incident.winners(earlier)).isdisjoint(incident.winners(later))


def _figures(incident: Incident, revoke: Revoke) -> list[int]:
    """Totals for declarer that the case says could follow from just before this revoke."""
    figures = [revoke.tricks_without_error]
    for equity in (revoke.equity, revoke.non_offenders_equity):
        figures += [outcome.tricks for outcome in equity.outcomes] if equity else []
    if revoke.trick == 12:
        figures.append(incident.corrected_tricks)
    if incident.claim and revoke.played_on is False:
        figures.append(incident.claim.settled_tricks)
    return [figure for figure in figures if figure is not None]


def _between(least: int, most: int) -> int:
    least = max(least, 0)
    return (1 << most + 1) - (1 << least) if least <= most else 0
