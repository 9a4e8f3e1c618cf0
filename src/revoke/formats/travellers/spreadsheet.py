"""CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from revoke.errors import UnreadableError
from revoke.formats.notation import plain, quoted, word
from revoke.formats.travellers.traveller import Line, Traveller, scoring_named, whole_number

Rows = list[tuple[int, list[str]]]

_HEADINGS = {
    "board": "BOARD BD BRD DEAL HAND",
    "section": "SECTION",
    "ns_pair": "NSPAIR PAIRNS PAIR",
    "score_ns": "SCORE SCORENS NSSCORE SCORESNS NSSCORES SCORES + PLUS NS+ NSPLUS",
    "score_ew": "SCOREEW EWSCORE - MINUS NS- NSMINUS EW+",
    "contract": "CONTRACT",
    "declarer": "DECLARER BY PLAYEDBY DECL",
    "tricks": "TRICKS RESULT",
    "vulnerable": "VULNERABLE VULNERABILITY VUL",
    "tables": "TABLES FREQUENCY MULTIPLICITY COUNT",
    "ns": "NS",
    "ew": "EW",
}
_MEANING = {heading: meaning for meaning, headings in _HEADINGS.items() for heading in headings.split()}
_POINTS_HEADING = r"(?:NS|EW)?(?:MPS?|MATCHPOINTS?|(?:X|CROSS)?IMPS?)(?:NS|EW)?"
_SUMMARIES = ("TOTAL", "TOTALS", "GRANDTOTAL", "SUBTOTAL", "SUM", "AVERAGE", "MEAN", "DATUM")
_MOST_TITLE_ROWS = 30


def read_spreadsheet(text: str) -> Iterator[Traveller]:
    headings, rows = _table(text)
    columns = _columns(headings)
    points = (word(heading) for heading in headings if re.fullmatch(_POINTS_HEADING, word(heading)))
    named = set(map(scoring_named, points))
    boards: dict[int | None, list[Line]] = {}
    board = None
    for number, row in rows:
        cells = {meaning: row[column] for meaning, column in columns.items() if column < len(row)}
        labels = (cell for column, cell in enumerate(row) if column != columns.get("score_ns"))
        first_label = word(next(filter(None, labels), ""))
        if row == headings or first_label in _SUMMARIES or _is_remark(row, columns):
            continue
        # A board's number may stand only on its first row, as merged cells are saved.
        if named_board := cells.pop("board", ""):
            board = whole_number(named_board)
            if board is None:
                raise UnreadableError(f"line {number}: {quoted(named_board)} is not a board number")
        fault = "it has more cells than there are headings" if any(row[len(headings) :]) else ""
        boards.setdefault(board, []).append(Line(f"line {number}", artificial=False, fault=fault, **cells))
    for board, lines in boards.items():
        yield Traveller(board, next(iter(named)) if len(named) == 1 else None, lines)


def _table(text: str) -> tuple[list[str], Rows]:
    """The headings and the rows below them, by whichever separator finds the most columns."""
    headings = (
        (_rank(row), -place, separator)
        for separator in ",;\t|"
        for place, (_, row) in enumerate(islice(_rows(text, separator), _MOST_TITLE_ROWS))
    )
    rank, place, separator = max(headings, default=((0, 0), 0, ","))
    if any(rank):
        (_, heading), *below = islice(_rows(text, separator), -place, None)
        return heading, below
    rows = [(number, [line.strip(',;\t" ')]) for number, line in enumerate(text.split("\n"), 1)]
    rows = [(number, row) for number, row in rows if row[0]]
    if rows and re.fullmatch(r"[+-]?\d+|PASS|A\d+", plain(rows[0][1][0])):
        return ["score"], rows
    raise UnreadableError(
        "not USEBIO XML, PBN, or CSV with a heading such as Score or NS score above North-South's scores"
    )


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if "".join(row).strip():
                yield reader.line_num, [cell.strip() for cell in row]
    except csv.Error as error:
        raise UnreadableError(f"line {reader.line_num}: {error}") from None


def _rank(row: list[str]) -> tuple[int, int]:
    columns = _columns(row)
    scored = "score_ns" in columns or {"contract", "declarer", "tricks"} <= columns.keys()
    return (len(columns), len(row)) if scored else (0, 0)


def _columns(headings: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, heading in enumerate(headings):
        name = re.sub(r"[^A-Z+]", "", plain(heading)).replace("NORTHSOUTH", "NS").replace("EASTWEST", "EW")
        name = re.sub("NUMBER|NUM|NO|NR|ID", "", name) + "-" * plain(heading).endswith("-")
        meaning = _MEANING.get(name)
        if meaning in ("ns", "ew") and meaning in columns:
            meaning = f"score_{meaning}"  # a paper traveller: the pairs, then each side's score
        if meaning:
            columns.setdefault(meaning, column)
    ns, ew = columns.pop("ns", None), columns.pop("ew", None)
    if ns is not None:
        if "ns_pair" not in columns and ("score_ns" in columns or "contract" in columns):
            columns["ns_pair"] = ns
        elif "score_ns" not in columns:
            columns |= {"score_ns": ns} if ew is None else {"score_ns": ns, "score_ew": ew}
    return columns


def _is_remark(row: list[str], columns: dict[str, int]) -> bool:
    """A footnote or comment: words alone in the first cell."""
    if row[0].startswith("#"):
        return True
    return not any(row[1:]) and columns.get("score_ns") != 0 and whole_number(row[0]) is None
