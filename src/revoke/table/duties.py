"""The lead restrictions and penalty cards that bound a player at one turn."""

from revoke.bridge.play import Position
from revoke.bridge.seats import Seat
from revoke.case import Case, Entry
from revoke.laws.law61 import NO_DUTY, Duty
from revoke.laws.terms import Kind, Penalty
from revoke.table.replay import could_be


def duty_at(case: Case, position: Position) -> Duty:
    """What the case says was required of the player on turn."""
    trick, duty = position.trick_number, NO_DUTY
    for faced in case.penalty_card:
        on_table = faced.since and faced.since <= trick <= (faced.until or 13)
        if on_table and faced.card and faced.card in position.hand:
            major = faced.kind is Penalty.MAJOR
            duty = (
                duty._replace(major=duty.major | {faced.card}) if major else duty._replace(minor=faced.card)
            )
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
