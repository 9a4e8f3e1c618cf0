"""The calls of an auction in a record, and the contract and declarer that they arrive at."""

import re

from revoke.bridge.cards import Suit
from revoke.bridge.contract import Contract
from revoke.bridge.seats import CLOCKWISE, Seat, Side
from revoke.errors import UnreadableError
from revoke.formats.notation import plain, quoted
from revoke.message import Message

# `A` is all pass. `^S` is a skipped turn. What is left of a note, alert or mark takes no turn.
_CALL = re.compile(
    r"([1-7])(NT?|[SHDC])|(AP|A)|(PASS|P|\^S)|(XX|RDBL|R)|(DBL|X|D)|=\d+=|[$^]\d+|\^I|[\s!?*+:,Y-]|(.)"
)


def final_contract(dealer: Seat, calls: str) -> tuple[Contract, Seat] | None:
    """None if the board was passed out, or the auction stops short."""
    contract, declarer = None, dealer
    named_first: dict[tuple[Side, Suit | None], Seat] = {}
    turn = passes = 0
    for level, strain, all_pass, passed, redouble, double, other in _CALL.findall(plain(calls)):
        if other:
            raise UnreadableError(Message("record.not-a-call", value=quoted(other)))
        if level:
            seat = CLOCKWISE[dealer][turn % 4]
            contract = Contract(int(level), None if strain[0] == "N" else Suit(strain))
            declarer = named_first.setdefault((seat.side, contract.trumps), seat)
        elif (double or redouble) and contract:
            contract = contract._replace(doubled=1 if double else 2)
        elif not (passed or all_pass):
            continue
        passes = 3 if all_pass else passes + 1 if passed else 0
        turn += 1
    return (contract, declarer) if contract and passes >= 3 else None


def calls_in(written: str) -> str:
    """As a case writes them. Nothing if a turn was skipped, since the calls would then be in the wrong seats."""
    calls = []
    for level, strain, all_pass, passed, redouble, double, other in _CALL.findall(plain(written)):
        if other or passed == "^S":
            return ""
        if level:
            calls.append(level + ("NT" if strain[0] == "N" else strain))
        elif all_pass or passed or redouble or double:
            calls.append("AP" if all_pass else "P" if passed else "XX" if redouble else "X")
    return " ".join(calls)
