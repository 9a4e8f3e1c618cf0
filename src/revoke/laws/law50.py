"""Law 50: penalty cards, and what they mean for the play."""

from collections import Counter
from collections.abc import Sequence

from revoke.bridge.cards import Card
from revoke.facts.events import FacedCard
from revoke.facts.incident import Incident
from revoke.facts.terms import Penalty
from revoke.laws.editions import edition
from revoke.laws.findings import Finding, Point


def on_the_table(incident: Incident, new: Sequence[FacedCard]) -> tuple[FacedCard, ...]:
    """The new penalty cards, then those that were there already."""

    def is_new(old: FacedCard) -> bool:
        # An unnamed card is the one kept back, if the case says since when it has been due.
        return any(card[:2] == old[:2] and (old.card or card.since) for card in new)

    return (*new, *(old for old in incident.penalty_cards if not old.gone and not is_new(old)))


def b_major_or_minor(cards: Sequence[FacedCard]) -> tuple[tuple[FacedCard, ...], Finding | None]:
    """A minor penalty card stays minor only while it is the player's only one."""
    held = Counter(card.player for card in cards)
    graded = tuple(card._replace(kind=Penalty.MAJOR) if held[card.player] > 1 else card for card in cards)
    return graded, None if graded == tuple(cards) else Finding("50B", Point.MINOR_BECOMES_MAJOR)


def c_minor_comes_first(cards: frozenset[Card], minor: Card | None) -> frozenset[Card]:
    """Of `cards`, he may play no other below the ten in that suit before it."""
    if minor is None or minor not in cards:
        return cards
    return cards - {card for card in cards if card.suit is minor.suit and card.rank < 10} | {minor}


def d1_first_legal_chance(cards: Sequence[FacedCard]) -> Finding | None:
    return Finding("50D1", Point.PENALTY_CARD_DUTY) if _any_major(cards) else None


def d2_lead_options(cards: Sequence[FacedCard]) -> Finding | None:
    return Finding("50D2", Point.LEAD_OPTIONS) if _any_major(cards) else None


def e_information(incident: Incident, cards: Sequence[FacedCard], *, helped: bool = False) -> Finding | None:
    if helped:
        return Finding("50E", Point.PENALTY_CARD_HELPED)
    if not cards:
        return None
    authorized = edition(incident).penalty_card_is_authorized
    return Finding("50E", Point.PENALTY_CARD_AUTHORIZED if authorized else Point.ONLY_DUTY_AUTHORIZED)


def _any_major(cards: Sequence[FacedCard]) -> bool:
    return any(card.kind is Penalty.MAJOR for card in cards)
