"""The facts that the laws rule on, whether they were told or read from the cards.

Any fact may be unknown. The laws read facts through `Incident`'s methods, which raise `Missing` with
each way the fact could be; `unknowns.py` then tries them all.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from revoke.bridge.cards import SUITS, Card, Suit
from revoke.bridge.contract import Contract
from revoke.bridge.field import Artificial, Field
from revoke.bridge.seats import SEATS, Seat, Side, Vulnerability
from revoke.facts.terms import Cause, Kind, Noticed, Penalty, Relation, Response, Role
from revoke.laws.editions import Edition

EARLY = tuple(range(1, 12))
ANY_TRICK = (*EARLY, 12)
ANY_NUMBER = range(13)


class Missing(Exception):
    """A law needs a fact. With no alternatives, the fact cannot be tried out and is simply asked for."""

    def __init__(self, key: str, alternatives: Iterable[Incident] = ()) -> None:
        self.key = key
        self.alternatives = list(alternatives)


class Outcome(NamedTuple):
    """Declarer's tricks in one line of play, and how likely that line is."""

    tricks: int
    percent: float = 100
    winner: Seat | None = None  # of the revoke trick in that line, where the cards show it


class Equity(NamedTuple):
    """The director's judgement of a line in which this revoke did not happen."""

    outcomes: tuple[Outcome, ...] = ()
    artificial: Artificial | bool = False  # True: average plus to a side that did nothing wrong
    wants: str | None = None  # the key without which the solver cannot supply a figure


class Revoke(NamedTuple):
    place: int
    key: str  # where the case tells it, as `revoke.2`
    noticed: Noticed
    player: Seat | Role | None = None
    tricks: tuple[int, ...] = ANY_TRICK  # the tricks it could be on
    kind: Kind = Kind.FOLLOW_SUIT
    suit: Suit | frozenset[Suit] | None = None  # a set for a forbidden lead
    won_by: Seat | Relation | None = None
    could_win: tuple[Seat, ...] = SEATS  # as far as the cards show
    later_tricks: range = ANY_NUMBER
    played_on: bool | None = None
    seen_to_play_on: bool = False  # the recorded cards show the offenders playing to the next trick
    corrected: bool = False
    could_comply: bool = True
    same_suit: bool | None = None  # as an earlier revoke by this player
    same_trick: bool | None = None  # as the revoke before
    card: Card | None = None
    card_faced: bool = False
    kept_faced: bool = False
    kept_penalty_card: bool = False
    required: Card | None = None
    cause: Cause | None = None
    raised_by: Seat | Role | Relation | None = None
    concealed: bool = False
    disputed: bool = False
    followed_by: tuple[Seat, ...] | None = None  # who has played since, where the cards show it
    partner_to_play: bool = False  # to the revoke trick, where the cards show it
    equity: Equity | None = None
    non_offenders_equity: Equity | None = None
    tricks_without_error: int | None = None

    @property
    def seat(self) -> Seat:
        """Only after `seating.seat_players`."""
        assert isinstance(self.player, Seat)
        return self.player

    @property
    def trick(self) -> int | None:
        return self.tricks[0] if len(self.tricks) == 1 else None


class Claim(NamedTuple):
    by: Seat | Role | None = None
    response: Response | None = None
    final: bool | None = None
    settled_tricks: int | None = None


class FacedCard(NamedTuple):
    """A penalty card on the table."""

    player: Seat | Role
    card: Card | None = None
    kind: Penalty = Penalty.MAJOR
    since: int | None = None
    until: int | None = None
    gone: bool = False  # it has since been played or picked up


class Incident(NamedTuple):
    edition: Edition
    revokes: tuple[Revoke, ...]
    play_over: bool
    declarer: Seat | None = None
    contract: Contract | None = None
    vulnerability: Vulnerability | None = None
    table: int | None = None  # declarer's tricks as the board was played
    corrected_tricks: int | None = None  # and once a trick-12 revoke is put right
    recorded: Mapping[int, int] = {}  # declarer's tricks after each trick that the cards show
    claim: Claim | None = None
    dummy_lost_rights: bool | None = None
    penalty_cards: tuple[FacedCard, ...] = ()
    field: Field | None = None
    # False once a role has been given a seat for convenience; such a seat is never shown.
    declarer_named: bool = True
    defenders_named: bool = True

    def but(self, revoke: Revoke, **changes: Any) -> Incident:
        revokes = list(self.revokes)
        revokes[revoke.place] = revoke._replace(**changes)
        return self._replace(revokes=tuple(revokes))

    def missing(self, revoke: Revoke, key: str, fact: str, values: Iterable[object]) -> Missing:
        return Missing(f"{revoke.key}.{key}", (self.but(revoke, **{fact: value}) for value in values))

    @property
    def declarer_seat(self) -> Seat:
        assert self.declarer is not None
        return self.declarer

    def role(self, revoke: Revoke) -> Role:
        return Role.of(revoke.seat, self.declarer_seat)

    def declaring(self, side: Side) -> bool:
        return side is self.declarer_seat.side

    def table_tricks(self) -> int:
        if self.table is None:
            raise Missing("tricks", (self._replace(table=tricks) for tricks in range(14)))
        return self.table

    def on_trick_12(self, revoke: Revoke) -> bool:
        if 12 in revoke.tricks and revoke.trick is None:
            raise self.missing(revoke, "trick", "tricks", (revoke.tricks[:-1], (12,)))
        return 12 in revoke.tricks

    def same_trick(self, earlier: Revoke, later: Revoke) -> bool:
        if earlier.trick and later.trick:
            return earlier.trick == later.trick
        if earlier.player is later.player or earlier.tricks[-1] < later.tricks[0]:
            return False
        if earlier.played_on is False and later.played_on and later.kind is Kind.FOLLOW_SUIT:
            return True  # or the earlier revoker's side would have played to a later trick
        for revoke in self.revokes[earlier.place + 1 : later.place + 1]:
            if revoke.same_trick is None:
                unnumbered = later if earlier.trick else earlier
                alternatives = (self.but(revoke, same_trick=same) for same in (True, False))
                raise Missing(f"{unnumbered.key}.trick", alternatives)
            if not revoke.same_trick:
                return False
        return True

    def same_suit(self, earlier: Revoke, later: Revoke) -> bool:
        if later.same_suit is not None:
            return later.same_suit
        for revoke in (earlier, later):
            if revoke.suit is None:
                raise self.missing(revoke, "suit", "suit", SUITS)
        return earlier.suit == later.suit

    def had_penalty_card(self, revoke: Revoke) -> bool:
        """Whether the offender then had a penalty card in the suit that he failed to play."""
        for place, faced in enumerate(self.penalty_cards):
            if faced.player not in (revoke.seat, self.role(revoke)):
                continue
            if faced.card is None:
                raise Missing(f"penalty_card.{place + 1}.card")
            if revoke.suit is None:
                raise self.missing(revoke, "suit", "suit", SUITS)
            if faced.card.suit is not revoke.suit:
                continue
            if faced.since is None:
                cards = self.penalty_cards
                each = ((*cards[:place], faced._replace(since=n), *cards[place + 1 :]) for n in (1, 13))
                raise Missing(
                    f"penalty_card.{place + 1}.since", (self._replace(penalty_cards=c) for c in each)
                )
            during = tuple(trick for trick in revoke.tricks if faced.since <= trick <= (faced.until or 13))
            if during == revoke.tricks:
                return True
            if during:
                outside = tuple(trick for trick in revoke.tricks if trick not in during)
                raise self.missing(revoke, "trick", "tricks", (during, outside))
        return False

    def winners(self, revoke: Revoke) -> list[Seat]:
        """Everyone who could have won the revoke trick."""
        told = revoke.won_by
        seats = SEATS if told is None else (told,) if isinstance(told, Seat) else told.seats(revoke.seat)
        barred = None if self._revoke_card_could_win(revoke) else revoke.seat
        return [seat for seat in seats if seat in revoke.could_win and seat is not barred]

    def _revoke_card_could_win(self, revoke: Revoke) -> bool:
        if revoke.kind is Kind.NO_CARD:
            return revoke.corrected or revoke.played_on is False
        # Once a card is replaced, it is the legal card that won or lost the trick.
        if revoke.kind is not Kind.FOLLOW_SUIT or revoke.corrected or not revoke.could_comply:
            return True
        # A card that does not follow suit wins only by ruffing.
        if self.contract is None:
            return True
        trumps = self.contract.trumps
        return trumps not in (None, revoke.suit) and (revoke.card is None or revoke.card.suit is trumps)

    def won_by(self, revoke: Revoke) -> Relation:
        if isinstance(revoke.won_by, Relation):
            return revoke.won_by
        possible = {Relation.of(seat, revoke.seat) for seat in self.winners(revoke)}
        if len(possible) > 1:
            raise self.missing(revoke, "won_by", "won_by", (who for who in Relation if who in possible))
        return possible.pop()

    def side_tricks(self, revoke: Revoke, at_most: int, total: int | None = None) -> int:
        """The offenders' tricks from the revoke trick on, counted no further than `at_most`.

        `total` is declarer's final tally, in a line that leaves the table's play after the revoke.
        """
        declaring = self.declaring(revoke.seat.side)
        exact = len(revoke.later_tricks) == 1 and total is None
        if revoke.trick and revoke.trick - 1 in self.recorded and not exact:
            declarers = (self.table_tricks() if total is None else total) - self.recorded[revoke.trick - 1]
            return min(at_most, declarers if declaring else 14 - revoke.trick - declarers)
        gain = 0 if total is None else total - self.table_tricks()
        later = revoke.later_tricks
        won = self.won_by(revoke) is not Relation.OPPONENTS
        least = won + max(0, later[0] + (gain if declaring else -gain))
        if least < at_most and len(later) > 1:
            raise self.missing(revoke, "later_tricks", "later_tricks", (later[:1], later[1:]))
        return min(at_most, least)
