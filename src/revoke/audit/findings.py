"""What an audit reports."""

from enum import StrEnum
from typing import NamedTuple

from revoke.formats.records.replay import Failure


class Verdict(StrEnum):
    REVOKE = "revoke"  # the record marks it
    SUSPECTED = "suspected"  # the cards show it
    BAD_RECORD = "bad-record"  # the cards are impossible, or a slip explains them better


class Place(NamedTuple):
    file: str
    board: int | None
    room: str | None
    line: int


class Finding(NamedTuple):
    place: Place
    verdict: Verdict
    reason: str
    revokes: tuple[Failure, ...] = ()
    transfer: int | None = None
    result: int | None = None  # declarer's tricks as recorded
    result_includes_transfer: bool | None = None


class Mention(NamedTuple):
    """A board whose commentary speaks of a revoke."""

    place: Place
    text: str


class Unreadable(NamedTuple):
    file: str
    message: str


class Report:
    """The findings in one stretch of a file, or the totals of a whole audit."""

    def __init__(self) -> None:
        self.files = self.boards = self.with_play = self.bytes = 0
        self.findings: list[Finding] = []
        self.verdicts = dict.fromkeys(Verdict, 0)
        self.mentions: list[Mention] = []
        self.unreadable: list[Unreadable] = []
        self.skipped = 0  # files in a folder that are not records

    def add(self, part: "Report") -> None:
        """Count another stretch. Its findings are not kept, so that memory stays flat."""
        self.files += part.files
        self.boards += part.boards
        self.with_play += part.with_play
        self.bytes += part.bytes
        self.skipped += part.skipped
        self.mentions += part.mentions
        self.unreadable += part.unreadable
        for finding in part.findings:
            self.verdicts[finding.verdict] += 1
