"""Law 61: what a revoke is, and who may ask about one."""

from typing import NamedTuple

from revoke.bridge.cards import Card, Suit
from revoke.bridge.play import Position
from revoke.bridge.seats import Seat
from revoke.facts.incident import Incident, Revoke
from revoke.facts.terms import Cause, Kind, Relation, Role
from revoke.laws.findings import Finding, Point


class Duty(NamedTuple):
    """What the Laws require of a player at one turn, beyond following suit."""

    demanded: Suit | None = None
    forbidden: frozenset[Suit] = frozenset()
    major: frozenset[Card] = frozenset()  # his penalty cards
    minor: Card | None = None


NO_DUTY = Duty()


def legal_cards(position: Position, duty: Duty = NO_DUTY) -> frozenset[Card]:
    """Following suit comes first (44C), then a lead restriction, then a penalty card (50C, 50D1).

    A duty that leaves no card to play lapses (59).
    """
    cards = within_restriction(position, duty)
    if duty.minor is not None and duty.minor in cards:
        small = {card for card in cards if card.suit is duty.minor.suit and card.rank < 10}
        cards = cards - small | {duty.minor}
    return cards & duty.major or cards


def within_restriction(position: Position, duty: Duty) -> frozenset[Card]:
    cards = position.following()
    if duty.demanded or duty.forbidden:
        obeying = (c for c in cards if duty.demanded in (None, c.suit) and c.suit not in duty.forbidden)
        return frozenset(obeying) or cards
    return cards


def kind_of_revoke(position: Position, card: Card, duty: Duty = NO_DUTY) -> Kind | None:
    """61A, from the cards. None for a legal card."""
    if card not in position.following():
        return Kind.FOLLOW_SUIT
    if duty == NO_DUTY or card in legal_cards(position, duty):
        return None
    return Kind.PENALTY_CARD if card in within_restriction(position, duty) else Kind.LEAD_RESTRICTION


_KINDS = {
    Kind.FOLLOW_SUIT: Point.DID_NOT_FOLLOW,
    Kind.LEAD_RESTRICTION: Point.IGNORED_RESTRICTION,
    Kind.PENALTY_CARD: Point.KEPT_PENALTY_CARD,
}
_CAUSES = {
    Cause.MISSING_CARD: ("14B4", Point.MISSING_CARD),
    Cause.EXTRA_CARD: ("67B2", Point.EXTRA_CARD),
}


def is_revoke(revoke: Revoke, found: list[Finding]) -> bool:
    """61A, from the facts. A skipped trick is Law 67's, and depends on how far play has gone."""
    if revoke.disputed:
        found.append(Finding("85A", Point.DISPUTED, revoke.place, also=("66D", "61C")))
    if revoke.kind is Kind.HIDDEN_CARD:
        found.append(Finding("12A1", Point.ONLY_HIDDEN, revoke.place))
        return False
    if not revoke.could_comply and revoke.kind is Kind.FOLLOW_SUIT:
        found.append(Finding("44D", Point.WAS_VOID, revoke.place))
        return False
    if not revoke.could_comply and revoke.kind is not Kind.NO_CARD:
        found.append(Finding("59", Point.COULD_NOT_COMPLY, revoke.place, also=("61A",)))
        return False
    if revoke.cause in _CAUSES:
        found.append(Finding(*_CAUSES[revoke.cause], revoke.place))
    if revoke.kind is not Kind.NO_CARD:
        found.append(Finding("61A", _KINDS[revoke.kind], revoke.place))
    if revoke.concealed:
        found.append(Finding("72B3", Point.CONCEALED, revoke.place))
    return True


def raised_by(incident: Incident, revoke: Revoke) -> Role | None:
    """Who, other than the offender, first asked about the card or pointed it out during play."""
    who = revoke.raised_by
    if isinstance(who, Relation):
        who = revoke.seat.partner if who is Relation.PARTNER else None
    if isinstance(who, Seat):
        return None if who is revoke.seat else Role.of(who, incident.declarer_seat)
    return Role.DEFENDER if who is Role.OTHER_DEFENDER else who


# 61B, by who asked and who was asked.
_QUESTIONS = {
    (Role.DECLARER, Role.DEFENDER): Finding("61B1", Point.DECLARER_ASKED),
    (Role.DUMMY, Role.DECLARER): Finding("61B2a", Point.DUMMY_ASKED_DECLARER),
    (Role.DUMMY, Role.DEFENDER): Finding("61B2b", Point.DUMMY_ASKED_DEFENDER, also=("43A1b",)),
    (Role.DEFENDER, Role.DECLARER): Finding("61B3", Point.DEFENDER_ASKED_DECLARER),
    (Role.DEFENDER, Role.DEFENDER): Finding("61B3", Point.DEFENDER_ASKED_PARTNER),
}


def note_who_asked(incident: Incident, revoke: Revoke, found: list[Finding]) -> None:
    asker = raised_by(incident, revoke)
    if asker and (finding := _QUESTIONS.get((asker, incident.role(revoke)))):
        found.append(finding._replace(revoke=revoke.place))
