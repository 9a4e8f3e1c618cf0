"""Law 62: putting a revoke right."""

from collections.abc import Sequence

from revoke.bridge.seats import Seat
from revoke.facts.incident import FacedCard, Incident, Revoke
from revoke.facts.terms import Cause, Kind, Noticed, Role
from revoke.laws.findings import Finding, Point


def withdraw(incident: Incident, revoke: Revoke, found: list[Finding]) -> FacedCard | None:
    """62B: the wrong card comes back. Returns the penalty card that this leaves on the table, if any."""
    if revoke.kind is Kind.NO_CARD:
        return None
    if misplay_withdrawn(revoke):
        found.append(Finding("45D1", Point.MISPLAY_WITHDRAWN, revoke.place))
        return None
    if revoke.kind is Kind.PENALTY_CARD:
        # Until declarer refuses the other card, only the one that was kept back is a penalty card.
        found.append(Finding("52B", Point.DECLARER_MAY_ACCEPT, revoke.place, also=("62B1",)))
        return FacedCard(revoke.seat, revoke.required, since=revoke.tricks[0])
    found.append(Finding("62B", Point.SUBSTITUTE, revoke.place))
    if incident.role(revoke) is not Role.DEFENDER:
        found.append(Finding("62B2", Point.TAKEN_BACK, revoke.place))
        return None
    if revoke.card_faced:
        found.append(Finding("62B2", Point.ALREADY_FACED, revoke.place))
        return None
    found.append(Finding("62B1", Point.BECOMES_PENALTY_CARD, revoke.place, also=("50B",)))
    return FacedCard(revoke.seat, revoke.card)


def misplay_withdrawn(revoke: Revoke) -> bool:
    """45D1: dummy's wrongly placed card comes back, and the cards that followed it come back free."""
    return revoke.cause is Cause.DUMMY_MISPLAY and revoke.played_on is False


def accepted(incident: Incident, revoke: Revoke) -> bool:
    """52B: by playing from either hand after it, declarer accepts a card played in place of a penalty card."""
    since = revoke.followed_by or ()
    return revoke.kind is Kind.PENALTY_CARD and any(incident.declaring(seat.side) for seat in since)


def may_change(revokes: Sequence[Revoke], found: list[Finding]) -> tuple[Seat, ...]:
    """62C: who may get to change a card. Empty when the cards are not known."""
    revokes = [
        revoke for revoke in revokes if revoke.kind is not Kind.NO_CARD and not misplay_withdrawn(revoke)
    ]
    if not revokes:
        return ()
    first, offenders = revokes[0], {revoke.seat for revoke in revokes}
    seats: list[Seat] = []
    for seat in first.followed_by or ():
        after_an_opponent = bool(seats)
        if seat not in (*offenders, *seats) and (seat.side is not first.seat.side or after_an_opponent):
            seats.append(seat)
    unknown = first.followed_by is None
    if seats or unknown:
        found.append(Finding("62C1", Point.OPPONENTS_MAY_CHANGE, first.place))
    if first.seat.partner in seats or unknown:
        found.append(Finding("62C2", Point.PARTNER_MAY_CHANGE, first.place))
    if len({seat.side for seat in offenders}) == 1:
        found.append(Finding("16C", Point.UNAUTHORIZED, first.place))
    return tuple(seats)


def corrected_with(incident: Incident, revoke: Revoke, unestablished: Sequence[Revoke]) -> bool:
    """62C3: the other side revoked on the same trick, and has not played to the next."""
    return incident.edition.both_on_one_trick_are_corrected and any(
        incident.same_trick(*sorted((revoke, other)))
        for other in unestablished
        if other.seat.side is not revoke.seat.side
    )


def trick_12_in_time(noticed: Noticed) -> bool:
    """62D1: a trick-12 revoke is put right, even if established, until all four hands are in the board."""
    return not noticed.reached(Noticed.CARDS_RETURNED)


def partner_is_restricted(incident: Incident, revoke: Revoke) -> bool:
    """62D2: a defender revoked at trick 12 before his partner's turn."""
    if incident.role(revoke) is not Role.DEFENDER or revoke.kind is Kind.NO_CARD:
        return False
    return revoke.followed_by is None or revoke.partner_to_play
