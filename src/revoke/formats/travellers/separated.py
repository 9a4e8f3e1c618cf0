"""CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from revoke.errors import UnreadableError
from revoke.formats.travellers.headings import heading
from revoke.formats.travellers.sheet import SheetRow, is_heading, read_sheet
from revoke.formats.travellers.traveller import Traveller, check_size
from revoke.message import Message

_SEPARATORS = "|\t;,"  # the likelier to be inside a cell, the later
_START = 65536
_MOST_TITLE_ROWS = 100


def read_separated(text: str) -> list[Traveller]:
    separator = _separator(text[:_START])
    check_size(text.count("\n"), text.count(separator))
    rows = list(_rows(text, separator))
    if separator == _SEPARATORS[0]:
        # A single column may have been saved with empty ones beside it.
        rows = [
            SheetRow(number, cells) for number, row in rows if any(cells := [c.strip(',;\t" ') for c in row])
        ]
    return read_sheet(rows)


def _separator(start: str) -> str:
    """The one that finds the most headings in a row."""

    def rank(separator: str) -> tuple[int, int]:
        best = (0, 0)
        with suppress(UnreadableError):
            for _, cells in islice(_rows(start, separator), _MOST_TITLE_ROWS):
                if is_heading(cells):
                    best = max(best, (sum(heading(cell) is not None for cell in cells), len(cells)))
        return best

    return max(_SEPARATORS, key=rank)


def _rows(text: str, separator: str) -> Iterator[SheetRow]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    start = 1
    try:
        for row in reader:
            # A quotation mark that is never closed would swallow the rows below it.
            if reader.line_num > start and any(
                re.search(rf"\n.*[0-9].*\{separator}.*[0-9]", c[:300]) for c in row
            ):
                raise csv.Error
            if any(cells := [cell.strip() for cell in row]):
                yield SheetRow(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        raise UnreadableError(Message("traveller.open-quote", row=start)) from None
