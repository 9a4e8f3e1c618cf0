"""Plays a case's cards out, one position for each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from revoke.bridge.cards import Card, Deal, in_order
from revoke.bridge.play import Played, Position, winning
from revoke.bridge.seats import Seat
from revoke.case import Case, Spot
from revoke.errors import ImpossibleError
from revoke.facts.incident import Missing
from revoke.facts.terms import Kind, Role

# Given an `x`'s place in the play and the cards it could be, lowest first.
Chooser = Callable[[int, list[Card]], Card]


class NotHeld(ImpossibleError):
    def __init__(self, message: str, seat: Seat, card: Card) -> None:
        super().__init__(message)
        self.seat, self.card = seat, card


class Turn(NamedTuple):
    position: Position  # before the card
    card: Card
    can_win: bool = True

    @property
    def seat(self) -> Seat:
        return self.position.turn

    @property
    def trick_number(self) -> int:
        return self.position.trick_number


class Trick(NamedTuple):
    number: int
    cards: tuple[Played, ...]
    winner: Seat | None  # None while it is unfinished


class Cardplay(NamedTuple):
    start: Position
    turns: tuple[Turn, ...]
    end: Position
    unknown: frozenset[Card] = frozenset()  # cards standing in for an `x`

    @property
    def complete(self) -> bool:
        return not self.end.hand

    @property
    def positions(self) -> list[Position]:
        """Before each card, and after the last."""
        return [*(turn.position for turn in self.turns), self.end]

    def tricks(self) -> Iterator[Trick]:
        for first in range(0, len(self.turns), 4):
            turns = self.turns[first : first + 4]
            cards = tuple(Played(turn.seat, turn.card, turn.can_win) for turn in turns)
            winner = winning(cards, self.start.trumps).seat if len(cards) == 4 else None
            yield Trick(turns[0].trick_number, cards, winner)

    def tally(self) -> dict[int, int]:
        """Declarer's tricks after each finished trick."""
        leads = [position for position in self.positions if not position.trick]
        return {position.trick_number - 1: position.declarer_tricks for position in leads}


def could_be(player: Seat | Role | None, seat: Seat, declarer: Seat) -> bool:
    return player is None or seat in ((player,) if isinstance(player, Seat) else player.seats(declarer))


def replay(case: Case, deal: Deal, choose: Chooser) -> Cardplay:
    position = start = _opening_position(case, deal)
    turns: list[Turn] = []
    named = {card for card in case.play.cards if isinstance(card, Card)}
    skipped = [
        e for e in case.revoke if e.kind is Kind.NO_CARD and not e.corrected and e.played_on is not False
    ]

    def is_skipped() -> bool:
        return bool(position.trick) and any(
            entry.trick == position.trick_number
            and entry.player is not None
            and could_be(entry.player, position.turn, position.declarer)
            and (entry.player not in (Role.DEFENDER, Role.OTHER_DEFENDER) or card not in position.hand)
            for entry in skipped
        )

    def play(card: Card, can_win: bool) -> Position:
        turns.append(Turn(position, card, can_win))
        return position.play(card, can_win=can_win)

    for place, typed in enumerate(case.play.cards):
        card = typed
        if is_skipped() and isinstance(card, Card) and card not in position.hand and position.hand - named:
            # The trick was typed with three cards. The one he never played goes into it (Law 67B1).
            spare = (position.following() - named) or (position.hand - named)
            position = play(in_order(spare)[-1], can_win=False)
        if not position.hand:
            raise ImpossibleError(f"play: card {place + 1} comes after the last trick")
        owner = next((seat for seat, hand in position.hands.items() if card in hand), None)
        if place in case.play.out_of_turn and owner and not position.trick:
            position = position._replace(turn=owner)
        if isinstance(card, Spot):
            card = choose(place, _spots(position, card, named, place))
        if card not in position.hand:
            where = f"{owner.full_name} holds it" if owner else "it is not in the deal"
            message = (
                f"play: card {place + 1}, {card}, falls to {position.turn.full_name} at trick "
                f"{position.trick_number}, but {where}"
            )
            raise NotHeld(message, position.turn, card)
        position = play(card, can_win=not is_skipped())
    return Cardplay(start, tuple(turns), position)


def _opening_position(case: Case, deal: Deal) -> Position:
    if case.contract is None or case.declarer is None:
        raise Missing("contract" if case.contract is None else "declarer")
    size = len(deal[case.declarer])
    if (case.tricks_before or 0) > 13 - size:
        raise ImpossibleError(
            f"tricks_before = {case.tricks_before} and a deal of {size} cards each cannot both be true: "
            f"only {13 - size} tricks came before it"
        )
    leader = case.leader or (case.declarer.left if size == 13 else None)
    if leader is None and case.play.cards:
        leader = next(
            (seat for seat, hand in (case.deal or {}).items() if case.play.cards[0] in hand.cards), None
        )
    if leader is None:
        raise Missing("leader")
    return Position(deal, case.contract.trumps, case.declarer, leader, case.tricks_before or 0)


def _spots(position: Position, spot: Spot, named: set[Card], place: int) -> list[Card]:
    held = position.hand if spot.suit else position.following()
    free = sorted((c for c in held - named if spot.suit in (None, c.suit)), key=lambda c: (c.rank, c))
    if spots := [card for card in free if card.rank < 10] or [card for card in free if card.rank == 10]:
        return spots
    suit = spot.suit or position.suit_led
    raise ImpossibleError(
        f"play: card {place + 1} is an x, but {position.turn.full_name} has no small "
        f"{suit.singular if suit else 'card'} left to play at trick {position.trick_number}"
    )
