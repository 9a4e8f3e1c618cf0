"""Audit many files, on all cores if there is enough to share, with the reports in order."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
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
from revoke.formats.records.stream import BLOCK, Entry, open_record
from revoke.formats.text import MEGABYTE

# Below this, starting other processes takes longer than they save.
_WORTH_SHARING = 8 * MEGABYTE
_MOST_PROCESSES = 61  # Windows allows no more


class _Stretch(NamedTuple):
    """Some boards of one file, and a reader that has seen what came before them."""

    file: str
    reader: Reader
    entries: list[Entry]


def audit(files: Sequence[Input], jobs: int | None = None) -> Generator[Report, None, None]:
    """A report for each stretch of each file."""
    if jobs is None:
        jobs = _cores() if sum(file.size for file in files) >= _WORTH_SHARING else 1
    work = (piece for file in files for piece in _stretches(file))
    if jobs == 1:
        yield from map(_audited, work)
    else:
        yield from _shared(work, min(jobs, _MOST_PROCESSES))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _stretches(file: Input) -> Iterator[_Stretch | Report]:
    """The file's boards, then a report on the file itself."""
    closing = Report()
    closing.bytes = file.size
    try:
        if file.error:
            raise InputError(file.error)
        if is_link(file.name) and not os.path.exists(file.name):
            yield _Stretch("link", *link_entries(file.name))
        else:
            with (
                nullcontext(sys.stdin.buffer) if file.name == "-" else open_record(Path(file.name)) as stream
            ):
                reader, batches = open_entries(stream)
                for entries in batches:
                    closing.bytes -= _length(entries)
                    yield _Stretch(file.name, reader, entries)
        closing.files = 1
    except InputError as error:
        if isinstance(error, NotARecordError) and not file.required:
            closing.skipped = 1
        else:
            closing.unreadable.append(Unreadable(file.name, str(error).replace(f" {file.name}:", ":")))
    yield closing


def _length(entries: list[Entry]) -> int:
    return sum([len(text) for _, text in entries if text])


def _audited(stretch: _Stretch | Report) -> Report:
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


def _place(stretch: _Stretch, board: Board | Broken) -> Place:
    return Place(stretch.file, board.number, board.room, board.line)


def _shared(work: Iterable[_Stretch | Report], jobs: int) -> Iterator[Report]:
    from concurrent.futures import Future, ProcessPoolExecutor

    try:
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    except (OSError, NotImplementedError):  # some hosts have no semaphores
        yield from map(_audited, work)
        return
    waiting: deque[Future[list[Report]]] = deque()
    try:
        for parcel in _parcels(work):
            waiting.append(pool.submit(_audited_parcel, parcel))
            if len(waiting) > 2 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C reaches every process of the group, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _parcels(work: Iterable[_Stretch | Report]) -> Iterator[list[bytes]]:
    """Small files travel together. Each stretch is packed before its reader moves on past it."""
    parcel: list[bytes] = []
    size = 0
    for piece in work:
        parcel.append(pickle.dumps(piece))
        size += len(parcel[-1])
        if isinstance(piece, _Stretch):
            piece.reader.skim([text for _, text in piece.entries if text])
        if size >= BLOCK:
            yield parcel
            parcel, size = [], 0
    yield parcel


def _audited_parcel(parcel: list[bytes]) -> list[Report]:
    return [_audited(pickle.loads(packed)) for packed in parcel]
