"""The lead restrictions and penalty cards that bound a player at one turn."""

from revoke.bridge.play import Position
from revoke.bridge.seats import Seat
from revoke.case import Case, Entry
from revoke.errors import ImpossibleError
from revoke.facts.incident import FacedCard, Revoke
from revoke.facts.terms import Kind
from revoke.laws.law50 import duty_of_penalty_cards
from revoke.laws.law61 import Duty
from revoke.plays.cardplay import Cardplay, could_be


def duty_at(case: Case, position: Position) -> Duty:
    """What the case says was required of the player on turn."""
    trick = position.trick_number
    faced = {
        one.card: one.kind
        for one in case.penalty_card
        if one.card and one.card in position.hand and one.since and one.since <= trick <= (one.until or 13)
    }
    duty = duty_of_penalty_cards(faced)
    for entry in case.revoke:
        if entry.trick == trick and not entry.corrected and is_turn_of(entry, position):
            if entry.kind is Kind.LEAD_RESTRICTION:
                duty = duty._replace(demanded=entry.suit, forbidden=entry.forbidden or frozenset())
            elif entry.kind is Kind.PENALTY_CARD and not duty.minor:
                named = [entry.required] if entry.required else [card.card for card in case.penalty_card]
                duty = duty._replace(major=duty.major | position.hand.intersection(named))
    return duty


def is_turn_of(entry: Entry, position: Position) -> bool:
    if not could_be(entry.player, position.turn, position.declarer):
        return False
    if isinstance(entry.player, Seat):
        return True
    if entry.kind is Kind.LEAD_RESTRICTION:
        return not position.trick
    return entry.kind is not Kind.PENALTY_CARD or entry.required in position.hand


def penalty_cards(case: Case, played: Cardplay | None, revokes: tuple[Revoke, ...]) -> tuple[FacedCard, ...]:
    """The case's penalty cards, checked against the cards and marked if they have left the table."""
    cards = []
    for number, faced in enumerate(case.penalty_card, 1):
        told = f"penalty_card.{number}"
        if isinstance(faced.player, Seat) and case.declarer and faced.player.side is case.declarer.side:
            raise ImpossibleError(
                f"{told}.player = {faced.player} and declarer = {case.declarer} cannot both be true: "
                "only a defender has penalty cards"
            )
        faced = faced._replace(gone=faced.until is not None)
        if played and faced.card:
            owner = next((seat for seat, hand in played.start.hands.items() if faced.card in hand), None)
            if owner is None or not could_be(faced.player, owner, played.start.declarer):
                raise ImpossibleError(
                    f"{told}.card = {faced.card} and the deal cannot both be true: it is not his"
                )
            faced = faced._replace(player=owner)
            comes_back = any(revoke.card == faced.card and not revoke.played_on for revoke in revokes)
            went = next((turn.trick_number for turn in played.turns if turn.card == faced.card), None)
            if went and not comes_back:
                faced = faced._replace(gone=True, until=min(went, faced.until or 13))
        cards.append(faced)
    return tuple(cards)
