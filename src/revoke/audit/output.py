"""An audit as a table, as JSON lines and as CSV. Each is written as the findings come."""

import csv
import io
import json
import textwrap
from collections.abc import Iterator
from typing import Protocol

from revoke.audit.findings import Finding, Mention, Place, Report, Verdict


class Output(Protocol):
    def start(self) -> Iterator[str]: ...

    def finding(self, finding: Finding) -> Iterator[str]: ...

    def end(self, totals: Report) -> Iterator[str]: ...


class JsonLines:
    def start(self) -> Iterator[str]:
        yield from ()

    def finding(self, finding: Finding) -> Iterator[str]:
        revokes = [
            {"trick": f.trick, "player": f.seat, "card": f.card, "suit": f.led, "held": f.held}
            for f in finding.revokes
        ]
        facts = finding.place._asdict() | finding._asdict() | {"revokes": revokes}
        del facts["place"]
        yield json.dumps(facts)

    def end(self, totals: Report) -> Iterator[str]:
        summary = {
            "files": totals.files,
            "boards": totals.boards,
            "with_play": totals.with_play,
            **{verdict.replace("-", "_"): count for verdict, count in totals.verdicts.items()},
            "mentions": [{**place._asdict(), "text": text} for place, text in totals.mentions],
            "unreadable": [file._asdict() for file in totals.unreadable],
        }
        yield json.dumps({"summary": summary})


class Csv:
    """A row for each finding, then one for each mention."""

    def start(self) -> Iterator[str]:
        yield _csv_row(*Place._fields, *Finding._fields[1:])

    def finding(self, finding: Finding) -> Iterator[str]:
        revokes = "; ".join(f"trick {f.trick} {f.seat} {f.card}" for f in finding.revokes)
        included = {True: "yes", False: "no", None: ""}[finding.result_includes_transfer]
        yield _csv_row(
            *finding.place,
            finding.verdict,
            finding.reason,
            revokes,
            finding.transfer,
            finding.result,
            included,
        )

    def end(self, totals: Report) -> Iterator[str]:
        for place, text in totals.mentions:
            yield _csv_row(*place, "mention", text, "", "", "", "")


def _csv_row(*cells: object) -> str:
    row = io.StringIO()
    csv.writer(row, lineterminator="").writerow(
        _inert(cell) if isinstance(cell, str) else cell for cell in cells
    )
    return row.getvalue()


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    text = "".join(sign if sign.isprintable() else " " for sign in text)
    cells = text.split(";")
    return ";".join(
        "'" + cell if cell.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else cell for cell in cells
    )


class Table:
    _HEADING = f"{'Line':>7}  {'Board':>5}  {'Room':6}  "

    def __init__(self, width: int) -> None:
        self._width = width
        self._file: str | None = None

    def start(self) -> Iterator[str]:
        yield from ()

    def finding(self, finding: Finding) -> Iterator[str]:
        yield from self._heading(finding.place, f"{'Verdict':10}  Why")
        yield from self._row(finding.place, f"{finding.verdict:10}  ", f"{finding.reason} {_cost(finding)}")

    def end(self, totals: Report) -> Iterator[str]:
        if totals.mentions:
            yield from [""] * (self._file is not None)
            yield "Commentary that mentions a revoke (broadcast software cannot record one):"
            self._file = ""
            for mention in totals.mentions:
                yield from self._mention(mention)
        yield from [""] * (self._file is not None)
        read = f"{_count(totals.files, 'file')}, {_count(totals.boards, 'board')}"
        yield f"{read}, {totals.with_play:,} with play."
        yield (
            f"{_count(totals.verdicts[Verdict.REVOKE], 'marked revoke')}, "
            f"{totals.verdicts[Verdict.SUSPECTED]:,} suspected, "
            f"{_count(totals.verdicts[Verdict.BAD_RECORD], 'bad record')}, "
            f"{_count(len(totals.mentions), 'mention')} in commentary."
        )
        if totals.skipped:
            yield f"Passed over {_count(totals.skipped, 'file')} with no PBN, LIN or RBN."
        if totals.unreadable:
            yield f"{_count(len(totals.unreadable), 'file')} could not be read."

    def _mention(self, mention: Mention) -> Iterator[str]:
        yield from self._heading(mention.place, "Remark")
        yield from self._row(mention.place, "", mention.text)

    def _heading(self, place: Place, columns: str) -> Iterator[str]:
        if place.file != self._file:
            yield from [""] * (self._file is not None)
            yield place.file.replace("\n", " ")
            yield self._HEADING + columns
            self._file = place.file

    def _row(self, place: Place, verdict: str, text: str) -> Iterator[str]:
        left = f"{place.line:>7}  {place.board or '':>5}  {place.room or '':6}  {verdict}"
        for part in textwrap.wrap(text, max(30, self._width - len(left))):
            yield left + part
            left = " " * len(left)


def _cost(finding: Finding) -> str:
    if finding.verdict is Verdict.BAD_RECORD:
        return ""
    if finding.transfer is None:
        return "The record does not settle the transfer."
    if finding.transfer == 0:
        return "No trick is transferred."
    transfer = f"Transfer: {_count(finding.transfer, 'trick')}"
    if finding.result is None:
        return f"{transfer}."
    included = {True: "seems to include", False: "does not include", None: "may or may not include"}
    return f"{transfer}, which the recorded {finding.result} {included[finding.result_includes_transfer]}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
