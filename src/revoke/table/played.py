"""Finds the revokes in the cards, and joins each to what the case tells of it."""

from collections.abc import Iterator
from typing import NamedTuple

from revoke.bridge.cards import Card
from revoke.bridge.play import Played, Position, winning
from revoke.bridge.seats import SEATS, Seat
from revoke.case import Case, Entry
from revoke.errors import ImpossibleError
from revoke.laws.facts import Missing, Revoke
from revoke.laws.law61 import NO_DUTY, Duty, kind_of_revoke, legal_cards
from revoke.laws.terms import Kind, Noticed, Penalty
from revoke.table.replay import Replay, Turn, could_be
from revoke.table.told import told_revoke


class Moment(NamedTuple):
    """The position just before a revoke."""

    turn: int  # its place in the play
    position: Position
    duty: Duty | None  # None if the case does not say which card was required

    @property
    def legal(self) -> frozenset[Card] | None:
        return None if self.duty is None else legal_cards(self.position, self.duty)


class Found(NamedTuple):
    revoke: Revoke
    entry: Entry
    moment: Moment | None = None


def find_revokes(case: Case, played: Replay, noticed: Noticed, went_on: bool) -> list[Found]:
    """In order of play. `went_on` says that play continued after the last recorded card."""
    entries = {f"revoke.{number}": entry for number, entry in enumerate(case.revoke, 1)}
    found = []
    for place, turn in enumerate(played.turns):
        duty = duty_at(case, turn.position)
        kind = kind_of_revoke(turn.position, turn.card, duty) if turn.can_win else Kind.NO_CARD
        key = next((key for key, entry in entries.items() if _tells_of(entry, turn, kind)), None)
        if key or kind:
            entry = entries.pop(key) if key else Entry()
            told = told_revoke(case, entry, key or "", noticed)
            found.append(_from_cards(case, played, place, Found(told, entry), kind, went_on))
    for key, entry in entries.items():
        found.append(_not_in_cards(case, played, Found(told_revoke(case, entry, key, noticed), entry)))
    found.sort(key=lambda one: (one.revoke.tricks[0], one.moment.turn if one.moment else 52))
    return _keep_unnumbered_in_order(found)


def _keep_unnumbered_in_order(found: list[Found]) -> list[Found]:
    """An entry with no trick number stays after the entry before it."""
    for one in [one for one in found if one.revoke.trick is None]:
        earlier = [other for other in found if other.revoke.key and _number(other) < _number(one)]
        if earlier and found.index(earlier[-1]) > found.index(one):
            found.remove(one)
            found.insert(found.index(earlier[-1]) + 1, one)
    return found


def _number(one: Found) -> int:
    return int(one.revoke.key.partition(".")[2])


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
        if entry.trick == trick and not entry.corrected and _is_turn_of(entry, position):
            if entry.kind is Kind.LEAD_RESTRICTION:
                duty = duty._replace(demanded=entry.suit, forbidden=entry.forbidden or frozenset())
            elif entry.kind is Kind.PENALTY_CARD and not duty.minor:
                named = [entry.required] if entry.required else [card.card for card in case.penalty_card]
                duty = duty._replace(major=duty.major | position.hand.intersection(named))
    return duty


def _is_turn_of(entry: Entry, position: Position) -> bool:
    if not could_be(entry.player, position.turn, position.declarer):
        return False
    if isinstance(entry.player, Seat):
        return True
    if entry.kind is Kind.LEAD_RESTRICTION:
        return not position.trick
    return entry.kind is not Kind.PENALTY_CARD or entry.required in position.hand


def _tells_of(entry: Entry, turn: Turn, kind: Kind | None) -> bool:
    number, position = turn.trick_number, turn.position
    if entry.kind is Kind.HIDDEN_CARD or (entry.corrected and not (kind and entry.trick == number == 12)):
        return False
    if entry.trick == number and entry.kind in (Kind.LEAD_RESTRICTION, Kind.PENALTY_CARD):
        named = could_be(entry.player, turn.seat, position.declarer)
        return _is_turn_of(entry, position) or (named and kind is Kind.PENALTY_CARD)
    if kind is None or not could_be(entry.player, turn.seat, position.declarer):
        return False
    if isinstance(entry.trick, int):
        return entry.trick == number
    same = entry.kind in (None, kind) and (
        kind is not Kind.FOLLOW_SUIT or entry.suit in (None, position.suit_led)
    )
    return same and (entry.trick is None or number < 12)


def _from_cards(
    case: Case, played: Replay, place: int, one: Found, kind: Kind | None, went_on: bool
) -> Found:
    revoke, entry, _ = one
    turn = played.turns[place]
    position, number = turn.position, turn.trick_number
    duty: Duty | None = duty_at(case, position)
    assert duty is not None
    did = f"{turn.seat.full_name} played {turn.card} to trick {number}"
    if entry.kind is Kind.LEAD_RESTRICTION and not (entry.suit or entry.forbidden):
        raise Missing(f"{revoke.key}.suit")
    if entry.required and entry.required not in position.hand:
        raise _against_cards(
            revoke, "required", entry.required, f"{turn.seat.full_name} did not then hold it"
        )
    kept_penalty_card = entry.kind is Kind.PENALTY_CARD or not duty.major.isdisjoint(position.following())

    if kind is None and entry.kind is Kind.PENALTY_CARD and not (duty.major or duty.minor):
        # The card is not named, so the director's word is taken for it.
        kind, duty = Kind.PENALTY_CARD, Duty(demanded=entry.suit) if entry.suit else None
    elif kind is None:
        demanded = duty.demanded in (None, turn.card.suit) and turn.card.suit not in duty.forbidden
        if demanded if entry.kind is Kind.LEAD_RESTRICTION else turn.card in (*duty.major, duty.minor):
            raise _against_cards(revoke, "kind", entry.kind, f"{did}, as required")
        kind, revoke = revoke.kind, revoke._replace(could_comply=False)
    elif not entry.could_comply:
        raise _against_cards(revoke, "could_comply", "false", f"{did} while holding a legal card")
    elif entry.kind not in (None, kind, Kind.PENALTY_CARD):
        raise _against_cards(revoke, "kind", entry.kind, f"{did}, which is a revoke of the kind {kind}")
    if kind is Kind.FOLLOW_SUIT and position.suit_led:
        if entry.suit not in (None, position.suit_led):
            raise _against_cards(revoke, "suit", entry.suit, f"a {position.suit_led.singular} was led")
        revoke = revoke._replace(suit=position.suit_led)
    elif kind is Kind.NO_CARD:
        revoke = revoke._replace(suit=position.suit_led)
    elif kind is Kind.PENALTY_CARD and duty and len(legal := legal_cards(position, duty) & duty.major) == 1:
        revoke = revoke._replace(required=min(legal), suit=min(legal).suit)
    if entry.card not in (None, turn.card) and turn.card not in played.unknown:
        raise _against_cards(revoke, "card", entry.card, did)

    since = played.turns[place + 1 :]
    seen = any(later.trick_number > number and later.seat.side is turn.seat.side for later in since)
    both_seen = len({later.seat.side for later in since if later.trick_number > number}) == 2
    seen = both_seen if kind is Kind.NO_CARD else seen
    finished = played.turns[place + 3 - len(position.trick) :][:1]
    last = finished[0] if finished else played.turns[-1]
    revoke = revoke._replace(
        player=turn.seat,
        tricks=(number,),
        kind=kind,
        could_win=tuple(_could_win(last.position, last.card, last.can_win)),
        played_on=(seen or went_on) if entry.played_on is None else entry.played_on,
        seen_to_play_on=seen or (went_on and not entry.played_on and entry.played_on is not False),
        corrected=False,
        card=None if turn.card in played.unknown else turn.card,
        card_faced=entry.card_faced or any(faced.card == turn.card for faced in case.penalty_card),
        kept_penalty_card=kept_penalty_card and kind is Kind.FOLLOW_SUIT,
        followed_by=tuple(later.seat for later in since),
        partner_to_play=len(position.trick) < 2,
    )
    return Found(revoke, entry, Moment(place, position, duty))


def _could_win(position: Position, card: Card, can_win: bool = True) -> Iterator[Seat]:
    """Who may take the trick once this card is on it, the rest following suit."""
    if len(position.trick) == 3:
        yield winning((*position.trick, Played(position.turn, card, can_win)), position.trumps).seat
        return
    after = position.play(card, can_win=can_win)
    winners = {seat for following in after.following() for seat in _could_win(after, following)}
    yield from (seat for seat in SEATS if seat in winners)


def _not_in_cards(case: Case, played: Replay, one: Found) -> Found:
    """An entry for a revoke that was corrected, or that came before or after the recorded cards."""
    revoke, entry, _ = one
    end = played.end
    if entry.corrected or entry.kind is Kind.HIDDEN_CARD or not entry.could_comply:
        for turn in played.turns:
            at_fault = entry.trick == turn.trick_number and kind_of_revoke(turn.position, turn.card)
            if at_fault and could_be(entry.player, turn.seat, end.declarer) and entry.player is not None:
                reason = (
                    f"{turn.card} is still a revoke at trick {entry.trick}; give the play as it was corrected"
                )
                raise _against_cards(revoke, "corrected", "true", reason)
        return one

    seats = [seat for seat in SEATS if could_be(entry.player, seat, end.declarer)]
    shown = {(turn.trick_number, turn.seat) for turn in played.turns}
    unseen = tuple(trick for trick in revoke.tricks if any((trick, seat) not in shown for seat in seats))
    if entry.kind not in (None, Kind.FOLLOW_SUIT) and played.turns and len(unseen) < len(revoke.tricks):
        raise Missing(f"{revoke.key}.{'player' if revoke.trick else 'trick'}")
    if not unseen:
        who = f" by {entry.player.full_name if isinstance(entry.player, Seat) else entry.player}"
        reason = f"they show no revoke{who if entry.player else ''}{' at that trick' if revoke.trick else ''}"
        raise _against_cards(
            revoke, "trick" if entry.trick else "player", entry.trick or entry.player, reason
        )
    revoke = revoke._replace(tricks=unseen)

    if entry.suit and revoke.kind is Kind.FOLLOW_SUIT and unseen[0] >= end.trick_number:
        held = {card.suit for seat in seats for card in end.hands[seat]}
        if entry.suit not in held:
            raise _against_cards(revoke, "suit", entry.suit, f"that player had no {entry.suit.singular} left")
    # The record may stop just short of the revoke card, which is all that the solver needs.
    if revoke.trick == end.trick_number and entry.player and seats == [end.turn]:
        duty = duty_at(case, end)
        known = revoke.kind is Kind.FOLLOW_SUIT or duty != NO_DUTY
        if revoke.kind is Kind.FOLLOW_SUIT and end.following() == end.hand:
            raise _against_cards(
                revoke, "trick", entry.trick, f"any card of {end.turn.full_name}'s was legal"
            )
        return Found(revoke, entry, Moment(len(played.turns), end, duty if known else None))
    return Found(revoke, entry)


def _against_cards(revoke: Revoke, key: str, value: object, reason: str) -> ImpossibleError:
    told = revoke.key if value is None else f"{revoke.key}.{key} = {value}"
    return ImpossibleError(f"{told} and the cards in play cannot both be true: {reason}")
