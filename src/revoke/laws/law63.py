"""Law 63: when a revoke becomes established."""

from revoke.bridge.seats import Seat
from revoke.facts.incident import Claim, Incident, Missing, Revoke
from revoke.facts.terms import Kind, Noticed, Response, Role
from revoke.laws.findings import Finding, Point


def established(incident: Incident, revoke: Revoke, found: list[Finding]) -> bool:
    claim = incident.claim
    known = _known_to_have_played_on(incident, revoke)
    if claim and not known and _by_claim(incident, claim, revoke, found):
        return True
    if known is None:
        raise incident.missing(revoke, "played_on", "played_on", (True, False))
    if not known:
        found.append(Finding("63A1", Point.NOT_PLAYED_ON, revoke.place))
        if revoke.seen_to_play_on or (incident.table is not None and not claim):
            found.append(Finding("62A", Point.PLAYED_ON_TOO_LATE, revoke.place))
    elif revoke.played_on and not revoke.seen_to_play_on:
        found.append(Finding("63A1", Point.PLAYED_OR_NAMED, revoke.place, also=("63A2",)))
    else:
        found.append(Finding("63A1", Point.PLAYED_ON, revoke.place))
    return known


def _known_to_have_played_on(incident: Incident, revoke: Revoke) -> bool | None:
    """63A1, 63A2: the offender or partner led, played or named a card to the next trick."""
    if revoke.played_on is not None:
        return revoke.played_on
    if not incident.claim and (incident.play_over or revoke.later_tricks[0] > 0):
        return True
    for later in incident.revokes[revoke.place + 1 :]:
        # Any card but a lead has an opponent's card before it, so both sides have played to that trick.
        reached = later.kind is Kind.FOLLOW_SUIT or later.seat.side is revoke.seat.side
        apart = later.player is revoke.player or later.tricks[0] > revoke.tricks[-1]
        if reached and (apart or later.same_trick is False):
            return True
    return None


def _by_claim(incident: Incident, claim: Claim, revoke: Revoke, found: list[Finding]) -> bool:
    if claim.by is None:
        sides = (Role.DECLARER, Role.DEFENDER)
        raise Missing("claim.by", (incident._replace(claim=claim._replace(by=by)) for by in sides))
    claimer = claim.by if isinstance(claim.by, Seat) else claim.by.seats(incident.declarer_seat)[0]
    if claimer.side is revoke.seat.side:
        found.append(Finding("63A3", Point.OFFENDERS_CLAIMED, revoke.place))
        return True

    # 69A: agreement, spoken or not, is final once that side calls on a later board or the round ends.
    final = revoke.noticed.reached(Noticed.OFFENDERS_CALLED) if claim.final is None else claim.final
    if claim.response is None and not claim.final and (final or not incident.edition.agreement_must_be_final):
        answers = (incident._replace(claim=claim._replace(response=response)) for response in Response)
        raise Missing("claim.response", answers)
    if claim.response is Response.AGREED and not incident.edition.agreement_must_be_final:
        found.append(Finding("63A3", Point.AGREED_TO_CLAIM, revoke.place))
        return True
    if claim.response is not Response.DISPUTED and final:
        found.append(Finding("63A4", Point.AGREEMENT_FINAL, revoke.place, also=("69A",)))
        return True
    if revoke.played_on is False:
        waiting = claim.response is not Response.DISPUTED and incident.edition.agreement_must_be_final
        point = Point.AGREEMENT_NOT_FINAL if waiting else Point.CLAIM_NOT_AGREED
        found.append(Finding("63A4", point, revoke.place, also=("69A",) if waiting else ()))
    return False
