"""A played case as a PBN game that reads back to the same ruling."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from revoke.bridge.cards import Card
from revoke.bridge.play import Played, winning
from revoke.bridge.seats import CLOCKWISE
from revoke.case import Case
from revoke.engine import rule
from revoke.errors import InputError
from revoke.facts.incident import Missing
from revoke.facts.terms import Status
from revoke.formats.case_file import read_case, read_keys
from revoke.formats.case_keys import CASE_KEYS
from revoke.formats.case_toml import field_keys
from revoke.formats.records.board import Board
from revoke.formats.records.pbn_writer import write_pbn
from revoke.formats.records.replay import Written, replay
from revoke.formats.records.select import case_keys, find_board
from revoke.plays.cardplay import Cardplay
from revoke.plays.spots import readings
from revoke.ruling import Ruling


def export(source: str | Path) -> bytes:
    keys = read_keys(source)
    case = read_case(keys)
    if case.deal is None:
        raise InputError("only a case with a `deal` can be written as PBN")
    ruling = rule(case)
    try:
        played = readings(case)[0].replay
    except Missing as missing:
        raise InputError(f"the case needs `{missing.key}` before it can be written as PBN") from None
    whole = played.start.tricks_left == 13
    table, ruled = ruling.tricks.table, ruling.tricks.ruled
    board = Board(
        line=1,
        number=case.board,
        room=None,
        event=case.title or "",
        vulnerable=case.vulnerability,
        deal=played.start.hands,
        contract=case.contract,
        declarer=case.declarer,
        play=replay(played.start.hands, _in_columns(played)) if played.turns else None,
        result=(table if ruled is None else ruled) if whole else None,
        commentary="\n".join(_commentary(ruling, played)),
        adjusted=ruled is not None and ruled != table,
    )
    finished = table is not None or case.claim is not None or ruling.status in (Status.RULED, Status.TOO_LATE)
    plain_keys, _ = case_keys(find_board(write_pbn(board, finished=finished)))
    carried = json.dumps(_left_over(keys, case, plain_keys), separators=(",", ":"), default=str)
    return write_pbn(board._replace(carried_keys=carried), finished=finished, score_ns=ruling.score_ns)


def _in_columns(played: Cardplay) -> Written:
    start = played.start
    first = leader = start.declarer.left if start.tricks_left == 13 else start.turn
    cards: list[Card | None] = []
    out_of_turn = set()
    for trick in played.tricks():
        by_seat = {card.seat: card.card for card in trick.cards}
        cards += map(by_seat.get, CLOCKWISE[first])
        if trick.cards[0].seat is not leader:
            out_of_turn.add(trick.cards[0].card)
        # To PBN, every card in a trick may win it.
        leader = winning((Played(*card[:2]) for card in trick.cards), start.trumps).seat
    return Written(cards, start.trumps, first, first, out_of_turn=frozenset(out_of_turn))


def _commentary(ruling: Ruling, played: Cardplay) -> Iterator[str]:
    yield f"Ruling under the {ruling.laws} Laws: {ruling.decision}"
    yield from (f"Law {step.clause}: {step.text}" for step in ruling.steps)
    yield from ruling.judgement
    if played.unknown:
        yield "Small cards that the case gave as x have been filled in."


def _left_over(typed: Mapping[str, Any], case: Case, plain_keys: Mapping[str, object]) -> dict[str, Any]:
    """The keys that the plain game would lose or change. None takes one of its keys away."""
    left: dict[str, Any] = {}
    for key, value in CASE_KEYS.items():
        if key == "field" and case.field:
            left[key] = field_keys(case.field)
        elif key in plain_keys:
            if value.read(plain_keys[key]) != getattr(case, key):
                left[key] = typed.get(key)
        elif key in typed and key not in ("expect", "record"):
            left[key] = typed[key]
    return left
