"""A file as stretches of boards, each of which can be audited on its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from revoke.audit.files import Input
from revoke.audit.findings import Finding, Mention, Place, Report, Unreadable, Verdict
from revoke.audit.verdict import judge
from revoke.errors import InputError
from revoke.formats.records.board import Board, Broken
from revoke.formats.records.commentary import mention
from revoke.formats.records.read import NotARecordError, Reader, link_entries, open_entries, read_batch
from revoke.formats.records.sniff import is_link
from revoke.formats.records.stream import Entry, open_record


class Stretch(NamedTuple):
    """Some boards of one file, and a reader that has seen what came before them."""

    file: str
    reader: Reader
    entries: list[Entry]


def stretches(file: Input) -> Iterator[Stretch | Report]:
    """The file's boards, then a report on the file itself."""
    closing = Report()
    closing.bytes = file.size
    try:
        if file.error:
            raise InputError(file.error)
        if is_link(file.name) and not os.path.exists(file.name):
            yield Stretch("link", *link_entries(file.name))
        else:
            with (
                nullcontext(sys.stdin.buffer) if file.name == "-" else open_record(Path(file.name)) as stream
            ):
                reader, batches = open_entries(stream)
                for entries in batches:
                    closing.bytes -= _length(entries)
                    yield Stretch(file.name, reader, entries)
        closing.files = 1
    except InputError as error:
        if isinstance(error, NotARecordError) and not file.required:
            closing.skipped = 1
        else:
            closing.unreadable.append(Unreadable(file.name, str(error).replace(f" {file.name}:", ":")))
    yield closing


def _length(entries: list[Entry]) -> int:
    return sum([len(text) for _, text in entries if text])


def audited(stretch: Stretch | Report) -> Report:
    if isinstance(stretch, Report):
        return stretch
    report = Report()
    report.bytes = _length(stretch.entries)
    for board in read_batch(stretch.reader, stretch.entries):
        report.boards += 1
        finding = None
        if isinstance(board, Broken):
            reason = f"{board.error[0].upper()}{board.error[1:]}."
            finding = Finding(_place(stretch, board), Verdict.BAD_RECORD, reason)
        elif play := board.play:
            report.with_play += 1
            if play.fault or play.failures or play.written.revokes:
                finding = judge(board, _place(stretch, board))
        if finding:
            report.findings.append(finding)
        marked = finding and finding.verdict is Verdict.REVOKE
        if board.commentary and not marked and (remark := mention(board.commentary)):
            report.mentions.append(Mention(_place(stretch, board), remark))
    return report


def _place(stretch: Stretch, board: Board | Broken) -> Place:
    return Place(stretch.file, board.number, board.room, board.line)
