"""One session's results, written out in the many ways that clubs and spreadsheets write them."""

import csv
import io
import re
from typing import NamedTuple

from openpyxl import Workbook

from revoke.bridge.cards import SUITS
from revoke.bridge.contract import Contract
from revoke.bridge.scoring import score_ns
from revoke.bridge.seats import SEATS, Vulnerability

PARTS = ("board", "pair", "ns", "ew", "contract", "by", "tricks", "result", "score")
# The headings; the letters for spades, hearts, diamonds, clubs and notrump; and those for the seats.
LANGUAGES = {
    "en": ("Board Pair NS EW Contract By Tricks Result Score", "S H D C NT", "N E S W"),
    "en-long": (
        "Bd. Pair North-South East-West CONTRACT Declarer tricks Result SCORE",
        "♠ ♥ ♦ ♣ NT",
        "North East South West",
    ),
    "de": ("Board Paar NS OW Kontrakt Alleinspieler Stiche Ergebnis Score", "P C K T SA", "N O S W"),
    "nl": ("Spel Paar NZ OW Contract Door Slagen Resultaat Score", "S H R K SA", "N O Z W"),
    "fr": ("Donne Paire N/S E/O Contrat Déclarant Levées Résultat Marque", "P C K T SA", "N E S O"),
    "it": ("Smazzata Coppia NS EO Contratto Dichiarante Prese Risultato Punteggio", "P C Q F SA", "N E S O"),
    "sv": ("Bricka Par N-S Ö-V Kontrakt Spelförare Stick Resultat Poäng", "S H R K NT", "N Ö S V"),
    "unknown": ("Jako Pari PE IL Sitoumus Pelinviejä Tikit Tulos Pisteet", "♠ ♥ ♦ ♣ NT", "P I E L"),
}


class Result(NamedTuple):
    board: int
    ns_pair: int
    ew_pair: int
    contract: Contract | None  # None for a pass-out or an artificial score
    declarer: str
    tricks: int
    score: int | str


def session(chance):
    """Two or three boards at a few tables. Pair 1 plays every board North-South."""
    tables, results = chance.randint(3, 7), []
    for board in sorted(chance.sample(range(1, 33), chance.randint(2, 3))):
        for table in range(1, tables + 1):
            pairs = board, table, tables + (table + board) % tables + 1
            if table > 2 and chance.random() < 0.12:
                results.append(Result(*pairs, None, "", 0, chance.choice((0, "A6040"))))
                continue
            contract = Contract(
                chance.randint(1, 6), chance.choice((*SUITS, None)), chance.choice((0, 0, 0, 1))
            )
            tricks, declarer = min(13, contract.level + 6 + chance.randint(-3, 2)), chance.choice(SEATS)
            score = score_ns(contract, declarer, tricks, Vulnerability.of_board(board))
            results.append(Result(*pairs, contract, declarer, tricks, score))
    return results


def sheet(results, chance):
    """Rows of cells, and the choices that made them."""
    style = {
        "language": chance.choice(list(LANGUAGES)),
        "unknown-heading": chance.choice([None] * 20 + list(PARTS)),
        "boards": chance.choice(
            ("column", "column", "merged", "titles", "titles-and-headings", "side-by-side")
        ),
        "pairs": chance.choice(("both", "both", "bare", "ns", None)),
        "scores": chance.choice(
            ("signed", "sides", "both-sides", "plus-minus", "minus-signed", "ew-signed", "merged", None)
        ),
        "play": chance.choice(("total", "signed", "plus-dropped", "made", "one-cell", None)),
        "minus": chance.choice(("-{}", "−{}", "({})", "{}-")),
        "heading-rows": chance.choice((1, 1, 2)),
        "shuffled": chance.random() < 0.4,
        "points": chance.random() < 0.3,
        "totals": chance.choice((None, None, "Total", "")),
        "title": chance.choice((None, "Tuesday pairs, 3 March 2026", "Results")),
    }
    if not (style["scores"] or style["play"]):
        style["scores"] = "signed"
    words = dict(zip(PARTS, LANGUAGES[style["language"]][0].split(), strict=True))
    if style["unknown-heading"]:
        words[style["unknown-heading"]] = "Xyzzy"
    groups = list(_groups(style, words))
    if style["shuffled"]:
        chance.shuffle(groups)
    columns = [column for group in groups for column in group]
    headings = _headings(groups, style["heading-rows"])
    rows = [[style["title"]]] if style["title"] else []
    blocks = []
    for board in sorted({result.board for result in results}):
        own = [result for result in results if result.board == board]
        block = [[cell(result) for *_, cell in columns] for result in own]
        if style["totals"] is not None:
            total = own[0]._replace(contract=None, score=sum(r.score for r in own if r.contract))
            block.append([cell(total) if top == words["score"] else "" for top, _, cell in columns])
            block[-1][0] = block[-1][0] or style["totals"]
            # With neither a label nor pairs, nothing could tell a total from a result.
            if style["totals"] not in block[-1][:1] or not (style["totals"] or style["pairs"]):
                block.pop()
        if style["boards"] in ("titles", "titles-and-headings", "side-by-side"):
            again = headings if style["boards"] != "titles" or not blocks else []
            block = [[f"{words['board']} {board}"], *again, *block]
        blocks.append(block)
    if style["boards"] == "side-by-side":
        height, width = max(map(len, blocks)), len(columns) + 1
        padded = [
            [[*row, *[""] * width][:width] for row in [*block, *[[]] * height][:height]] for block in blocks
        ]
        return rows + [
            [cell for part in parts for cell in part] for parts in zip(*padded, strict=True)
        ], style
    rows += headings if style["boards"] in ("column", "merged") else []
    return rows + [row for block in blocks for row in [*block, *[[]] * chance.randint(0, 1)]], style


def _groups(style, words):
    """Columns that belong together, each as its upper heading, its lower heading and its cell."""
    if style["boards"] == "column":
        yield [(words["board"], "", lambda result: str(result.board))]
    if style["boards"] == "merged":
        yield [(words["board"], "", lambda result: str(result.board) * (result.ns_pair == 1))]
    if style["pairs"]:
        top = "" if style["pairs"] == "bare" else words["pair"]
        pairs = [(top, words["ns"], lambda r: str(r.ns_pair)), (top, words["ew"], lambda r: str(r.ew_pair))]
        yield pairs[:1] if style["pairs"] == "ns" else pairs
    if style["play"]:
        yield _play(style, words)
    if style["scores"]:
        yield _scores(style, words)
    if style["points"]:
        yield [
            ("MPs", words["ns"], lambda r: str(50 * (r.ew_pair % 3))),
            ("MPs", words["ew"], lambda r: "2.5"),
        ]


def _play(style, words):
    strains, seats = (letters.split() for letters in LANGUAGES[style["language"]][1:])

    def contract(result):
        if not result.contract:
            return "PASS" if result.score == 0 else "" if style["scores"] else result.score
        level, trumps, doubled = result.contract
        return f"{level}{strains[[*SUITS, None].index(trumps)]}{'X' * doubled}"

    def by(result):
        return seats[SEATS.index(result.declarer)] if result.contract else ""

    def made(result):
        if not result.contract:
            return ""
        over = result.contract.overtricks(result.tricks)
        ways = {
            "total": result.tricks,
            "plus-dropped": over or "=",
            "made": over if over < 0 else result.tricks - 6,
        }
        return str(ways.get(style["play"], result.contract.result(result.tricks)))

    if style["play"] == "one-cell":
        return [
            (words["contract"], "", lambda result: f"{contract(result)} {by(result)} {made(result)}".strip())
        ]
    heading = words["tricks" if style["play"] == "total" else "result"]
    return [(words["contract"], "", contract), (words["by"], "", by), (heading, "", made)]


def _scores(style, words):
    def cell(plus, minus):
        """`plus` and `minus` are the sign that this column gives a score of each sign; 0 leaves it blank."""

        def write(result):
            if isinstance(result.score, str) or not result.score:
                return str(result.score) if plus > 0 else ""
            sign = plus if result.score > 0 else minus
            return {1: "{}", -1: style["minus"], 0: ""}[sign].format(abs(result.score))

        return write

    score, ns, ew = words["score"], words["ns"], words["ew"]
    return {
        "signed": [(score, "", cell(1, -1))],
        "sides": [(score, ns, cell(1, 0)), (score, ew, cell(0, 1))],
        "both-sides": [(score, ns, cell(1, -1)), (score, ew, cell(-1, 1))],
        "plus-minus": [(score, "+", cell(1, 0)), (score, "-", cell(0, 1))],
        "minus-signed": [(score, "+", cell(1, 0)), (score, "-", cell(0, -1))],
        "ew-signed": [(score, ns, cell(1, 0)), (score, ew, cell(0, -1))],
        "merged": [(score, "", cell(1, 0)), ("", "", cell(0, 1))],
    }[style["scores"]]


def _headings(groups, rows):
    if rows == 1:
        return [[f"{top} {low}".strip() for group in groups for top, low, _ in group]]
    upper = [
        top if not n or top != group[0][0] else "" for group in groups for n, (top, _, _) in enumerate(group)
    ]
    return [upper, [low for group in groups for _, low, _ in group]]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(*sheets, names=()):
    """Numbers become numbers, as when they are typed."""
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        page = book.create_sheet(names[number] if names else None)
        for row in rows:
            page.append([int(cell) if re.fullmatch(r"[+-]?\d+", str(cell)) else cell or None for cell in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
