"""Applies the laws in order to one board."""

from collections.abc import Hashable
from typing import NamedTuple

from revoke.bridge.seats import Seat
from revoke.facts.incident import FacedCard, Incident, Revoke
from revoke.facts.terms import Kind, Noticed, Response, Status
from revoke.laws import law50, law62, law64
from revoke.laws.findings import Finding, Point
from revoke.laws.law12 import Award
from revoke.laws.law64c import Adjustment, Charges, restore_equity
from revoke.laws.standing import Standing, standings


class Rectification(NamedTuple):
    status: Status
    standings: list[Standing]
    findings: list[Finding]
    charges: Charges = Charges()
    shift: int = 0  # the transfer, as tricks gained by declarer
    adjustment: Adjustment | None = None
    judged: tuple[tuple[Revoke, Award], ...] = ()
    penalty_cards: tuple[FacedCard, ...] = ()
    may_change: tuple[Seat, ...] = ()

    def outcome(self) -> Hashable:
        """What the players are told. A fact that leaves this alone is not worth asking for."""
        to_correct = tuple(standing.revoke.place for standing in self.standings if standing.to_correct)
        penalties = tuple(card.kind for card in self.penalty_cards)
        return self.status, to_correct, penalties, self.charges.corrected_total, self.shift, self.adjustment


def decide(incident: Incident) -> Rectification:
    found: list[Finding] = []
    each = standings(incident, found)
    if not each:
        return Rectification(Status.NO_REVOKE, each, found or [Finding("61A", Point.ALL_LEGAL)])
    if all(standing.too_late for standing in each):
        return Rectification(Status.TOO_LATE, each, found)
    if any(standing.to_correct for standing in each):
        return _correction(incident, each, found)
    if not incident.play_over and any(standing.counts for standing in each) and _total(each) is None:
        _note_what_stands(each, found)
        return Rectification(Status.PLAY_ON, each, found)

    charges = _charges(incident, each, found)
    adjustment, judged = restore_equity(incident, charges, found)
    declarer_pays = bool(charges.charged) and incident.declaring(charges.offenders)
    shift = -charges.transfer if declarer_pays else charges.transfer
    return Rectification(Status.RULED, each, found, charges, shift, adjustment, judged)


def _total(each: list[Standing]) -> int | None:
    return next((standing.total for standing in each if standing.total is not None), None)


def _note_what_stands(each: list[Standing], found: list[Finding]) -> None:
    for standing in each:
        changed = standing.to_correct or standing.corrected or standing.revoke.kind is Kind.NO_CARD
        if standing.counts and standing.established and not (changed or standing.forfeited):
            found.append(Finding("63B", Point.STANDS_AS_PLAYED, standing.revoke.place))


def _correction(incident: Incident, each: list[Standing], found: list[Finding]) -> Rectification:
    _note_what_stands(each, found)
    revokes = [standing.revoke for standing in each if standing.to_correct]
    faced = [card for revoke in revokes if (card := law62.withdraw(incident, revoke, found))]
    may_change = law62.may_change(revokes, found)
    last_tricks = all(revoke.trick == 12 for revoke in revokes)
    # With one trick to come, a penalty card has nothing left to restrict.
    cards = law50.penalty_cards(incident, faced, [] if last_tricks else found)
    found += [
        Finding("64B6", Point.TRICK_12, s.revoke.place) for s in each if s.counts and s.revoke.trick == 12
    ]
    return Rectification(Status.CORRECT, each, found, penalty_cards=cards, may_change=may_change)


def _charges(incident: Incident, each: list[Standing], found: list[Finding]) -> Charges:
    established = tuple(standing.revoke for standing in each if standing.counts)
    corrected = [standing.revoke for standing in each if standing.corrected and not standing.counts]
    forfeited = tuple(standing.revoke for standing in each if standing.forfeited)
    total = _total(each)
    if total is None and established and (claim := incident.claim):
        # The claim is settled first, and the transfer comes out of that result.
        if (total := claim.settled_tricks) is not None:
            found.append(Finding("70A", Point.CLAIM_SETTLED_FIRST, tricks=total))
        elif claim.response is Response.DISPUTED:
            found.append(Finding("70A", Point.CLAIM_TAKEN_AS_SETTLED))
    if established and any(standing.too_late for standing in each):
        found.append(Finding("79C", Point.TOO_LATE_TO_COUNT))
    found += [
        Finding("64B6", Point.TRICK_12, revoke.place)
        for revoke in (*corrected, *(established if law64.both_sides_revoked(established) else ()))
        if revoke.trick == 12
    ]
    if law64.both_sides_revoked(established):
        found.append(Finding("64B7", Point.BOTH_SIDES))
        return Charges(established, (), forfeited, total)
    if established and law64.both_sides_revoked([*established, *corrected]):
        found.append(Finding("64B7", Point.ONLY_ONE_SIDE_COUNTS))

    charged = []
    for revoke in established:
        if revoke in forfeited:
            split = incident.edition.defenders_lose_gain_after_dummy_speaks
            point = Point.DEFENDERS_LOSE_GAIN if split else Point.NO_RECTIFICATION_AT_ALL
            found.append(Finding("43B3", point, revoke.place))
        elif exceptions := law64.exceptions(incident, revoke, established, corrected):
            found += exceptions
        else:
            charged.append(revoke)
            if revoke.noticed is Noticed.OFFENDERS_CALLED:
                found.append(Finding("64B4", Point.OWN_CALL_IS_NO_BAR, revoke.place))
            if revoke.kind is Kind.NO_CARD:
                found.append(Finding("67B1", Point.ONE_TRICK_AT_MOST, revoke.place))
            found.append(law64.explain_transfer(incident, revoke, total))
    transfer = law64.transfer(incident, charged, total)
    if len(charged) > 1 and transfer:
        found.append(Finding("64A", Point.NO_TRICK_TWICE, tricks=transfer))
    return Charges(established, tuple(charged), forfeited, total, transfer)
