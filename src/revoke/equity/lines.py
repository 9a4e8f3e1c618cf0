"""The lines that Law 64C compares: each starts just before a revoke, with a legal card."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from revoke.bridge.cards import Card
from revoke.bridge.field import Artificial
from revoke.bridge.play import Position
from revoke.bridge.seats import Seat
from revoke.case import Judgement, Line
from revoke.errors import ImpossibleError
from revoke.facts.incident import Equity, Missing, Outcome, Revoke
from revoke.inquiry.unknowns import certain
from revoke.laws.law64c import Charges, line_result
from revoke.laws.rectification import decide
from revoke.plays.sighting import Moment
from revoke.plays.table_facts import TableFacts
from revoke.solver.double_dummy import solve


class Solved(NamedTuple):
    """One revoke's double-dummy line."""

    revoke: Revoke
    moment: Moment
    tricks: int  # declarer's, as the cards fall
    result: int  # and once the earlier revokes are paid for


def play_line(moment: Moment, cards: Sequence[Card], place: str) -> list[Position]:
    """The position before each card of a typed line, and after the last."""
    positions = [moment.position]
    for number, card in enumerate(cards, 1):
        here = positions[-1]
        legal = (moment.legal if number == 1 else None) or here.following()
        if card not in legal:
            who = f"{here.turn.full_name} at trick {here.trick_number}"
            fault = "would be a revoke" if card in here.hand else "is not in that hand"
            cause = f"falls to {who}, and {fault}" if here.hand else "comes after the last trick"
            raise ImpossibleError(
                f"{place}: card {number}, {card}, {cause}. The line starts in place of the revoke"
            )
        positions.append(here.play(card))
    return positions


def finish_line(board: TableFacts, revoke: Revoke, cards: Sequence[Card] = (), place: str = "") -> Outcome:
    """The result of these cards from the revoke on, with best play after them."""
    moment = board.moments.get(revoke.place)
    if moment is None or moment.legal is None:
        raise Missing("deal" if board.replay is None else f"{revoke.key}.required" if moment else "play")
    positions = play_line(moment, cards, place)
    legal = None if cards else moment.legal
    partner = moment.position.turn.partner
    others = board.incident.revokes[: revoke.place]
    if not any(other.trick == revoke.trick and other.player is partner for other in others):
        return Outcome(solve(positions[-1], legal))
    finished = next((p for p in positions[1:] if not p.trick), None)
    if finished:
        return Outcome(solve(positions[-1]), winner=finished.turn)
    return _with_winner(positions[-1], legal, partner)


def _with_winner(position: Position, legal: Set[Card] | None, revoker: Seat) -> Outcome:
    """Plays out a trick on which `revoker` has revoked. If he wins it his side pays more, and both sides know."""
    outcomes = []
    for card in sorted(legal or position.following()):
        after = position.play(card)
        outcomes.append(
            _with_winner(after, None, revoker) if after.trick else Outcome(solve(after), winner=after.turn)
        )
    cost = -0.5 if revoker.side is position.declarer.side else 0.5
    best = max if position.declaring else min
    return best(outcomes, key=lambda outcome: outcome.tricks + cost * (outcome.winner is revoker))


def with_equity(board: TableFacts) -> TableFacts:
    """Turns the director's judgement into numbers, solving where the case adopts a line."""
    incident = board.incident
    for revoke, entry in zip(incident.revokes, board.entries, strict=True):
        if entry.equity or entry.non_offenders_equity:
            incident = incident.but(
                revoke,
                equity=_equity(board, revoke, entry.equity),
                non_offenders_equity=_equity(board, revoke, entry.non_offenders_equity),
            )
    return board._replace(incident=incident)


def _equity(board: TableFacts, revoke: Revoke, judgement: Judgement | None) -> Equity | None:
    if judgement is None:
        return None
    if isinstance(judgement, Artificial | str):
        return Equity(artificial=True if isinstance(judgement, str) else judgement)
    try:
        return Equity(
            tuple(_outcome(board, revoke, line)._replace(percent=line.percent) for line in judgement)
        )
    except Missing as missing:
        return Equity(wants=missing.key)


def _outcome(board: TableFacts, revoke: Revoke, line: Line) -> Outcome:
    if isinstance(line.tricks, int):
        return Outcome(line.tricks)
    if line.tricks != "what-if":
        return finish_line(board, revoke, line.line or (), f"{revoke.key}.equity")
    if (cards := board.entries[revoke.place].what_if) is None:
        raise Missing(f"{revoke.key}.what_if")
    return finish_line(board, revoke, cards, f"{revoke.key}.what_if")


def after_debts(board: TableFacts, revoke: Revoke, outcome: Outcome) -> int | None:
    """The line's result once earlier revokes are paid for; None if that turns on facts not given."""
    if revoke.place == 0:
        return outcome.tricks
    return certain(board.incident, lambda facts: line_result(facts, decide(facts).charges, revoke, outcome))


def solve_revokes(board: TableFacts, charges: Charges) -> tuple[list[Solved], bool]:
    """A line for each revoke that counts, and whether that is all of them."""
    # A card corrected under 43B2b left the play legal, so there is nothing to compare.
    wanted = [r for r in charges.established if not r.corrected]
    wanted = wanted[:1] if charges.both_sides else wanted
    solved = []
    for revoke in wanted:
        try:
            outcome = finish_line(board, revoke)
        except Missing:
            continue
        if (result := after_debts(board, revoke, outcome)) is not None:
            solved.append(Solved(revoke, board.moments[revoke.place], outcome.tricks, result))
    return solved, bool(solved) and len(solved) == len(wanted)


def best_for_non_offenders(solved: Sequence[Solved]) -> Solved:
    """The earliest of equals."""
    return (min if solved[0].moment.position.declaring else max)(solved, key=lambda line: line.result)
