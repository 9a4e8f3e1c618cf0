"""Laws 50 and 51: the penalty cards on the table after a correction, and what they mean for the play."""

from collections import Counter
from collections.abc import Mapping

from revoke.bridge.cards import Card
from revoke.facts.incident import FacedCard, Incident
from revoke.facts.terms import Penalty
from revoke.laws.findings import Finding, Point
from revoke.laws.law61 import Duty


def duty_of_penalty_cards(faced: Mapping[Card, Penalty]) -> Duty:
    """50B: a minor penalty card stays minor only while it is the player's only one."""
    if list(faced.values()) == [Penalty.MINOR]:
        return Duty(minor=next(iter(faced)))
    return Duty(major=frozenset(faced))


def penalty_cards(incident: Incident, new: list[FacedCard], found: list[Finding]) -> tuple[FacedCard, ...]:
    """The new ones, then those that were there already."""
    cards = list(new)
    for old in incident.penalty_cards:
        if not old.gone and not any(card.card == old.card and (old.card or card.since) for card in new):
            cards.append(old)
    held = Counter(card.player for card in cards)
    if any(card.kind is Penalty.MINOR and held[card.player] > 1 for card in cards):
        found.append(Finding("50B", Point.MINOR_BECOMES_MAJOR))
    cards = [card._replace(kind=Penalty.MAJOR) if held[card.player] > 1 else card for card in cards]
    if any(card.kind is Penalty.MAJOR for card in cards):
        found.append(Finding("50D1", Point.PENALTY_CARD_DUTY))
        found.append(Finding("50D2", Point.LEAD_OPTIONS, also=("50E",)))
    if any(count > 1 for count in held.values()):
        found.append(Finding("51A", Point.SEVERAL_PENALTY_CARDS, also=("51B",)))
    return tuple(cards)
