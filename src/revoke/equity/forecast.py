"""The probable result, as data. It is an estimate, and changes no score unless the case adopts it."""

from enum import StrEnum
from typing import NamedTuple

from revoke.bridge.cards import Card, Suit
from revoke.bridge.seats import Seat
from revoke.facts.events import Outcome, Revoke
from revoke.laws.rectification import Award


class Dilemma(StrEnum):
    GUESS = "guess"  # who has `card`
    LEAD = "lead"  # `suit`, and no other
    AVOID_LEAD = "avoid-lead"
    PLAY_SUIT = "play-suit"  # which card of `suit` to lead
    GO_UP = "go-up"  # with `card`
    PLAY_LOW = "play-low"
    RUFF = "ruff"  # when `suit` is led
    NOT_RUFF = "not-ruff"
    KEEP = "keep"  # `suit`, when discarding
    CARD = "card"  # `card`, and not `instead_of`


class Turning(NamedTuple):
    """A decision that the result turns on. Declarer makes dummy's."""

    player: Seat
    dilemma: Dilemma
    suit: Suit | None
    card: Card | None
    instead_of: Card | None
    trick: int
    trick_varies: bool
    percent_right: int
    tricks_if_right: int  # the likeliest result after each
    tricks_if_wrong: int
    line: tuple[Card, ...]  # one way to get there, from the first card


class Estimate(NamedTuple):
    """For the line without one revoke. Every result is declarer's, once the earlier revokes are paid for."""

    revoke: Revoke
    outcomes: tuple[Outcome, ...]  # the likeliest first
    suggested: Award  # as a director would announce it
    turns_on: tuple[Turning, ...]
    with_debts: bool


class Advice(StrEnum):
    ENOUGH = "enough"  # the suggested weights give the non-offenders no more than the automatic result
    ADJUST = "adjust"
    BOTH_SIDES = "both-sides"  # the score is assigned whichever way it falls
    NO_RESULT = "no-result"  # there is no table result to compare with


class Elsewhere(NamedTuple):
    """What declarer made at the other tables in this contract: each total, with its number of tables."""

    lead: Card | None
    same_lead: tuple[tuple[int, int], ...]
    any_lead: tuple[tuple[int, int], ...]


class Forecast(NamedTuple):
    estimates: tuple[Estimate, ...]  # one for each revoke that counts
    best: Estimate  # for the non-offenders
    advice: Advice
    plays: int  # how many it starts from: 1 with exact cards
    elsewhere: Elsewhere | None = None
    adopted: bool = False
    rough: bool = False  # the deal was too hard for the solver, which was used only for the ending


class NoForecast(StrEnum):
    """Why there is none, though it was asked for."""

    NOT_RULED = "not-ruled"
    NO_CARDS = "no-cards"
    NO_PLAY = "no-play"
    NO_SOLVER = "no-solver"
    TOO_HARD = "too-hard"
