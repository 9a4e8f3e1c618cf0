"""Law 64C: equity. It replaces the automatic result when that falls short, and is never added to it."""

from collections.abc import Sequence
from typing import NamedTuple

from revoke.bridge.seats import Side
from revoke.errors import ImpossibleError
from revoke.facts.incident import Equity, Incident, Missing, Outcome, Revoke
from revoke.laws import law12, law64
from revoke.laws.findings import Finding, Point
from revoke.laws.law12 import Award


class Charges(NamedTuple):
    """Where Law 64A and 64B leave the board."""

    established: tuple[Revoke, ...] = ()
    charged: tuple[Revoke, ...] = ()  # those with no exception under 64B
    forfeited: tuple[Revoke, ...] = ()  # those that declarer's side gets nothing for (43B3)
    corrected_total: int | None = None  # declarer's tricks, if a correction changed the table's play
    transfer: int = 0

    @property
    def both_sides(self) -> bool:
        return law64.both_sides_revoked(self.established)

    @property
    def offenders(self) -> Side:
        return self.established[0].seat.side


class Adjustment(NamedTuple):
    declarer: Award
    defenders: Award


class Restored(NamedTuple):
    adjustment: Adjustment | None = None  # None when the automatic result stands
    judged: tuple[tuple[Revoke, Award], ...] = ()  # each of the director's figures, as it was compared


def after_transfer(incident: Incident, offenders: Side, tricks: int, moved: int) -> int:
    return tricks - moved if incident.declaring(offenders) else tricks + moved


def line_result(incident: Incident, charges: Charges, revoke: Revoke, outcome: Outcome) -> int:
    """Declarer's tricks in a line where this revoke does not happen but the earlier ones are still paid for."""
    earlier = [other for other in charges.charged if other.place < revoke.place]
    if not earlier:
        return outcome.tricks
    if outcome.winner and earlier[-1].trick == revoke.trick:
        # Partner revoked on the same trick, which may now have another winner.
        incident = incident.but(earlier[-1], won_by=None, could_win=(outcome.winner,))
        earlier[-1] = incident.revokes[earlier[-1].place]
    owed = law64.transfer(incident, earlier, outcome.tricks)
    return after_transfer(incident, charges.offenders, outcome.tricks, owed)


def restore_equity(incident: Incident, charges: Charges, found: list[Finding]) -> Restored:
    counted = {revoke.place for revoke in charges.established}
    for revoke in incident.revokes:
        if revoke.equity and revoke.place not in counted:
            found.append(Finding("64C1", Point.EQUITY_NOT_USED, revoke.place))
        split = revoke.non_offenders_equity or revoke.tricks_without_error is not None
        if split and charges.both_sides:
            found.append(Finding("12C1e", Point.NO_NON_OFFENDERS, revoke.place))
        elif split and not revoke.equity and revoke.place in counted:
            raise Missing(f"{revoke.key}.equity")
    if charges.both_sides:
        return _neither_revokes(incident, charges, found)
    if not charges.established:
        return Restored()

    forfeited = {revoke.place for revoke in charges.forfeited}
    if not incident.edition.defenders_lose_gain_after_dummy_speaks:
        counted -= forfeited
    judged = [revoke for revoke in charges.established if revoke.equity and revoke.place in counted]
    for revoke in charges.established:
        if revoke.place not in forfeited and not revoke.equity:
            first = revoke is charges.established[0]
            found.append(Finding("64C1", Point.EQUITY_OPEN if first else Point.EQUITY_OPEN_REPEAT))
    if not judged:
        return Restored()

    total = incident.table_tricks() if charges.corrected_total is None else charges.corrected_total
    automatic = law12.single(after_transfer(incident, charges.offenders, total, charges.transfer))
    damaged = charges.offenders.other
    for_offenders = for_opponents = automatic
    best: Revoke | None = None
    # Awards do not stack: the one line that is best for the non-offenders counts.
    awards = tuple((r, _award(incident, charges, r, r.equity, found)) for r in judged if r.equity)
    for revoke, award in awards:
        if law12.better(incident, award, for_offenders, damaged):
            for_offenders, best = award, revoke
        if revoke.place not in forfeited and law12.better(incident, award, automatic, damaged):
            relief = _relief(incident, charges, revoke, award, automatic, found)
            if law12.better(incident, relief, for_opponents, damaged):
                for_opponents = relief
    if best is None:
        found.append(Finding("64C1", Point.EQUITY_NO_BETTER, judged[0].place, also=("12B2",)))
        return Restored(None, awards)
    if law64.is_repeat(incident, best, charges.established):
        found.append(Finding("64C2a", Point.EQUITY_FOR_REPEAT, best.place))
    if best.place not in forfeited:
        found.append(Finding("64C1", Point.EQUITY_REPLACES, best.place))
    if incident.declaring(charges.offenders):
        return Restored(Adjustment(for_offenders, for_opponents), awards)
    return Restored(Adjustment(for_opponents, for_offenders), awards)


def _neither_revokes(incident: Incident, charges: Charges, found: list[Finding]) -> Restored:
    """64C2b: the probable result with no revoke at all, whichever side that favours."""
    first, *later = charges.established
    if misplaced := next((revoke for revoke in later if revoke.equity and not first.equity), None):
        raise ImpossibleError(
            f"{misplaced.key}.equity: both sides revoked, so give equity on the first revoke, "
            "as the result had neither happened"
        )
    found += [Finding("64C2b", Point.EQUITY_NOT_USED, revoke.place) for revoke in later if revoke.equity]
    if not first.equity:
        found.append(Finding("64C2b", Point.EQUITY_OPEN_BOTH))
        return Restored()
    award = _award(incident, charges, first, first.equity, found)
    found.append(Finding("64C2b", Point.EQUITY_FOR_BOTH))
    return Restored(Adjustment(award, award))


def _award(
    incident: Incident, charges: Charges, revoke: Revoke, equity: Equity, found: list[Finding]
) -> Award:
    if equity.wants:
        raise Missing(equity.wants)
    if equity.artificial:
        found.append(Finding("12C1d", Point.ARTIFICIAL if incident.field else Point.ARTIFICIAL_UNCOMPARED))
        at_fault = {other.seat.side for other in charges.established}
        if not incident.declarer_named:
            raise Missing("declarer")
        given = equity.artificial
        return Award(artificial=law12.artificial_score(at_fault) if isinstance(given, bool) else given)
    results = [line_result(incident, charges, revoke, outcome) for outcome in equity.outcomes]
    award = law12.assigned(Outcome(r, o.percent) for r, o in zip(results, equity.outcomes, strict=True))
    if results != [outcome.tricks for outcome in equity.outcomes]:
        found.append(Finding("64C1", Point.EQUITY_WITH_DEBT, revoke.place, award.tricks))
    if len(equity.outcomes) > 1:
        found.append(Finding("12C1c", Point.WEIGHED_IN_POINTS if incident.field else Point.WEIGHED_IN_TRICKS))
    return award


def _relief(
    incident: Incident,
    charges: Charges,
    revoke: Revoke,
    equity: Award,
    automatic: Award,
    found: list[Finding],
) -> Award:
    """What the non-offenders get: all of equity, unless they did part of the damage themselves (12C1e)."""
    relief = equity
    if revoke.non_offenders_equity:
        relief = _award(incident, charges, revoke, revoke.non_offenders_equity, found)
    elif revoke.tricks_without_error is not None:
        without_error = _with_transfer(
            incident, charges.charged, charges.offenders, revoke.tricks_without_error
        )
        relief = law12.less_own_error(incident, automatic, equity, without_error, charges.offenders.other)
    if relief != equity:
        found.append(Finding("12C1e", Point.OWN_ERROR, revoke.place))
    return relief


def _with_transfer(incident: Incident, charged: Sequence[Revoke], offenders: Side, total: int) -> Award:
    return law12.single(after_transfer(incident, offenders, total, law64.transfer(incident, charged, total)))
