"""From the model's weights to ones that a director would announce, and what the Laws would do with those."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations
from math import floor

from revoke.equity.forecast import Advice
from revoke.facts.events import Equity, Outcome
from revoke.facts.incident import Incident
from revoke.inquiry.unknowns import certain
from revoke.laws import law12
from revoke.laws.order import rectify
from revoke.laws.rectification import Award

_MOST_OUTCOMES = 3
_LEAST_PERCENT = 10
_MAKING_IT = 3  # the difference between making the contract and going down counts as so many more tricks


def in_percent(chances: Sequence[float]) -> tuple[Outcome, ...]:
    """To a tenth of one per cent, adding up to 100, the likeliest first. `chances` is by declarer's total."""
    exact = [1000 * chance / sum(chances) for chance in chances]
    tenths = [floor(share) for share in exact]
    for tricks in sorted(range(len(exact)), key=lambda n: tenths[n] - exact[n])[: 1000 - sum(tenths)]:
        tenths[tricks] += 1
    outcomes = (Outcome(tricks, share / 10) for tricks, share in enumerate(tenths) if share)
    return tuple(sorted(outcomes, key=lambda outcome: -outcome.percent))


def announced(outcomes: Sequence[Outcome], lean: int, needed: int) -> Award:
    """At most three results, in tens. `needed` is the tricks that make the contract.

    `lean` is 1 to give declarer the benefit of the doubt, -1 the defenders, or 0. That side's chance of doing at
    least so well is raised to the next ten, so that an even guess is announced as 60 to 40.
    """
    likeliest, *others = (one.tricks for one in outcomes)
    choices = (
        _gathered(outcomes, sorted((likeliest, *more), reverse=lean >= 0), needed)
        for count in range(_MOST_OUTCOMES)
        for more in combinations(others, count)
    )
    _, weights = min(
        (one for one in choices if min(one[1].values()) >= _LEAST_PERCENT), key=lambda one: round(one[0], 6)
    )
    at_least = [
        min(100, 10 * floor(round(share, 1) / 10 + (1 if lean else 0.5)))
        for share in accumulate(weights.values())
    ]
    shares = (later - earlier for earlier, later in zip((0, *at_least), at_least, strict=False))
    return law12.assigned(Outcome(*one) for one in zip(weights, shares, strict=True) if one[1])


def _gathered(
    outcomes: Sequence[Outcome], kept: Sequence[int], needed: int
) -> tuple[float, dict[int, float]]:
    """Each result joins the nearest that is kept: how far that moves them in all, and the weights it leaves."""
    moved, weights = 0.0, dict.fromkeys(kept, 0.0)
    for one in outcomes:
        distances = {
            tricks: abs(tricks - one.tricks) + _MAKING_IT * ((tricks >= needed) != (one.tricks >= needed))
            for tricks in kept
        }
        nearest = min(kept, key=distances.__getitem__)
        moved += distances[nearest] * one.percent
        weights[nearest] += one.percent
    return moved, weights


def as_equity(award: Award) -> Equity:
    return Equity(tuple(outcome._replace(paid=True) for outcome in award.outcomes))


def advise(incident: Incident, suggested: Mapping[int, Award]) -> tuple[Advice, int | None]:
    """What adopting the weights for each revoke, by its place, would do; and whose would be the ruling."""
    revokes = tuple(
        revoke._replace(
            equity=as_equity(suggested[revoke.place]) if revoke.place in suggested else None,
            non_offenders_equity=None,
            tricks_without_error=None,
        )
        for revoke in incident.revokes
    )
    # Without the facts that turn tricks into points, the comparison is in tricks.
    field = None if law12.wanted_for_points(incident) else incident.field
    found = certain(incident._replace(revokes=revokes, field=field), _verdict)
    return found or (Advice.NO_RESULT, None)


def _verdict(incident: Incident) -> tuple[Advice, int | None]:
    rectification = rectify(incident)
    if (best := rectification.equity.best) is None:
        return Advice.ENOUGH, None
    return Advice.BOTH_SIDES if rectification.charges.both_sides else Advice.ADJUST, best.place
