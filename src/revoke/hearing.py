"""One board before the laws: the verdict, and the figures that go with it. No words yet."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from revoke.equity.lines import Solved, best_for_non_offenders, solve_revokes, with_equity
from revoke.errors import ImpossibleError
from revoke.facts.incident import Incident, Revoke
from revoke.facts.terms import Status
from revoke.inquiry.conflicts import contradiction
from revoke.inquiry.unknowns import Inquiry, certain
from revoke.laws.law62d import Ending
from revoke.laws.rectification import Rectification, decide
from revoke.plays.table_facts import TableFacts
from revoke.ruling import Tricks


class FactsNeeded(Exception):
    def __init__(self, keys: Sequence[str], revokes: tuple[Revoke, ...] = ()) -> None:
        self.keys, self.revokes = keys, revokes


class Hearing(NamedTuple):
    board: TableFacts
    boards: list[tuple[Incident, Rectification]]  # each way the unknown facts could be; all have one outcome
    totals: Tricks
    solved: Sequence[Solved] = ()
    double_dummy: int | None = None
    unsure_spots: Sequence[str] = ()  # the x's that the double-dummy figure would depend on

    @property
    def verdict(self) -> Rectification:
        return self.boards[0][1]

    @property
    def is_final(self) -> bool:
        return self.verdict.status in (Status.RULED, Status.NO_REVOKE, Status.TOO_LATE)

    @property
    def endings(self) -> list[Ending]:
        """The trick-12 replay that is used, and then the other if partner's choice matters."""
        last = self.board.last_tricks
        if not last or not _only_trick_12_is_corrected(self.verdict):
            return []
        return [last.worse] if last.worse.tricks == last.better.tricks else [last.worse, last.better]

    @property
    def review(self) -> bool | None:
        if self.double_dummy is None or self.totals.automatic is None:
            return None
        gain = self.double_dummy - self.totals.automatic
        if self.verdict.charges.both_sides:
            return gain != 0
        return gain < 0 if self.solved[0].moment.position.declaring else gain > 0

    @property
    def equity_unanswered(self) -> bool:
        return bool(self.review) and not any(revoke.equity for revoke in self.board.incident.revokes)

    def outcome(self) -> Hashable:
        """Equal for two readings of the cards that get the same ruling."""
        revokes = tuple((s.revoke.trick, s.revoke.player, s.established) for s in self.verdict.standings)
        return self.verdict.outcome(), self.verdict.may_change, revokes, self.totals


def hear(board: TableFacts) -> Hearing:
    board = with_equity(board)
    inquiry = Inquiry(board.incident, decide, Rectification.outcome)
    if inquiry.missing:
        raise FactsNeeded(inquiry.missing, board.incident.revokes)
    if not inquiry.boards:
        raise ImpossibleError(contradiction(board.incident))
    return Hearing(board, inquiry.boards, _totals(board, inquiry.boards[0][1]))


def with_double_dummy(hearing: Hearing) -> Hearing:
    if hearing.verdict.status is not Status.RULED or not hearing.board.moments:
        return hearing
    solved, complete = solve_revokes(hearing.board, hearing.verdict.charges)
    return hearing._replace(
        solved=solved, double_dummy=best_for_non_offenders(solved).result if complete else None
    )


def _only_trick_12_is_corrected(verdict: Rectification) -> bool:
    now = [s for s in verdict.standings if s.to_correct or s.total is not None]
    return bool(now) and all(standing.revoke.trick == 12 for standing in now)


def _totals(board: TableFacts, verdict: Rectification) -> Tricks:
    table = board.incident.table
    if verdict.status is Status.PLAY_ON:
        return Tricks(table=table)
    if verdict.status is Status.CORRECT:
        automatic = None
        if board.last_tricks and _only_trick_12_is_corrected(verdict):
            # What the ruling will be once the ending has been played out.
            replayed = board.incident._replace(
                corrected_tricks=board.last_tricks.worse.tricks, play_over=True
            )
            automatic = certain(replayed, _automatic_after_replay)
        return Tricks(table=table, automatic=automatic)
    base = table if verdict.charges.corrected_total is None else verdict.charges.corrected_total
    automatic = None if base is None else base + verdict.shift
    ruled = automatic
    if adjustment := verdict.adjustment:
        ruled = adjustment.declarer.tricks if adjustment.declarer == adjustment.defenders else None
    return Tricks(table=table, automatic=automatic, ruled=ruled)


def _automatic_after_replay(incident: Incident) -> int | None:
    verdict = decide(incident)
    total = verdict.charges.corrected_total
    return None if total is None else total + verdict.shift
