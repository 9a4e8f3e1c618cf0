"""A ruling as lines for the terminal. Colour only repeats what the words and marks already say."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from click import style

from revoke.bridge.seats import Seat
from revoke.engine import Judged
from revoke.plays.cardplay import Cardplay
from revoke.render import cards, exhibits, sections
from revoke.render.forecast import ForecastSection, forecast_section
from revoke.render.text import safe
from revoke.wording import names, spelt, words
from revoke.wording.reasoning import where_to_record

_LONGEST_BAR = 30
_MARKS = {"revoke": "*", "only": "!"}


class Terminal:
    def __init__(self, width: int) -> None:
        self._width = max(40, min(width, 100))

    def ruling(self, judged: Judged) -> Iterator[str]:
        ruling = judged.ruling
        yield from (style(line, bold=True) for line in self._wrap(ruling.decision, ""))
        if about := " - ".join(filter(None, (safe(judged.case.title or ""), sections.heading(judged)))):
            yield from (style(line, dim=True) for line in self._wrap(about, ""))
        if probable := forecast_section(judged):
            yield from ("", *(style(line, bold=True) for line in self._wrap(probable.advice, "")))
        if ruling.equity_warning and not ruling.equity:
            yield from ("", *self._wrap(ruling.equity_warning, ""))
        if ruling.dispute:
            yield from self._section(words("dispute.heading"), self._accounts(judged))
        if judged.undecided:
            asked = (
                words("sheet.asked", question=question, key=str(key), fact=key.fact)
                for key, question in zip(judged.undecided.missing, ruling.questions, strict=True)
            )
            yield from self._section(words("sheet.find-out"), self._bullets(asked))
        yield from self._section(
            words("sheet.read-as", story=bool(judged.answer.case.story)), self._reading(judged)
        )
        if ruling.steps:
            yield from self._section(words("sheet.say"), self._aloud(ruling.say))
            yield from self._section(words("sheet.say-later"), self._aloud(ruling.say_later))
        yield from self._section(words("sheet.why", laws=ruling.laws), self._steps(judged))
        yield from self._section(words("sheet.who-may-change"), self._changes(judged))
        yield from self._section(words("sheet.score"), self._score(judged))
        if judged.case.has_awards:
            yield from self._section(words("adjustment.heading"), self._bullets(self._awards(judged)))
        if probable:
            yield from self._section(probable.heading, self._probable(probable))
        yield from self._section(words("sheet.your-judgement"), self._judgement(judged))
        yield from self._section(words("sheet.assumed"), self._bullets(map(safe, ruling.assumed)))
        if judged.decision and (played := judged.cardplay):
            if not judged.decision.hides_cards:
                yield from self._section(words("sheet.the-hands"), _diagram(played))
            yield from self._section(
                cards.play_heading(judged.decision), self._play(cards.play_rows(judged.decision))
            )
        for exhibit in (*exhibits.last_tricks(judged), *exhibits.exhibits(judged)):
            lines = [line for sentence in exhibit.sentences for line in self._wrap(sentence)]
            yield from self._section(exhibit.heading, [*lines, *_tricks(exhibit.rows or [])])
        if ruling.equity and not ruling.evidence:
            yield from ("", style(words("sheet.add-evidence"), dim=True))
        if ruling.equity and judged.decision and not judged.decision.forecast:
            yield from (style(line, dim=True) for line in self._wrap(words("forecast.add-probable"), ""))

    def _wrap(self, text: str, first: str = "  ", later: str | None = None) -> list[str]:
        indent = " " * len(first) if later is None else later
        return textwrap.wrap(
            text, self._width, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
        )

    def _section(self, heading: str, lines: Iterable[str]) -> Iterator[str]:
        if body := list(lines):
            yield from ("", style(heading, bold=True, fg="cyan"), *body)

    def _bullets(self, items: Iterable[str]) -> Iterator[str]:
        for item in items:
            yield from self._wrap(item, "  - ")

    def _aloud(self, lines: Iterable[str]) -> Iterator[str]:
        for line in lines:
            yield from self._wrap(words("sheet.aloud", line=line))

    def _awards(self, judged: Judged) -> Iterator[str]:
        from revoke.render.awards import beside_the_score

        for label, text in beside_the_score(judged.ruling):
            yield words("dispute.labelled", label=label, text=text)

    def _accounts(self, judged: Judged) -> Iterator[str]:
        from revoke.render.dispute import comparison

        if (accounts := comparison(judged)) is None:
            return
        column = (self._width - 7) // 2

        def beside(cells: Sequence[str]) -> Iterator[str]:
            wrapped = (textwrap.wrap(cell, column, break_on_hyphens=False) for cell in cells)
            for ns, ew in zip_longest(*wrapped, fillvalue=""):
                yield f"    {ns:<{column}} | {ew}".rstrip()

        yield from (style(line, bold=True) for line in beside(accounts.heads))
        for label, cells in accounts.rows:
            yield from (style(line, dim=True) for line in self._wrap(label))
            yield from beside(cells)
        yield from self._wrap(accounts.verdict)
        for label, text in accounts.finding:
            yield from self._wrap(words("dispute.labelled", label=label, text=text), later="    ")

    def _reading(self, judged: Judged) -> Iterator[str]:
        entries = judged.ruling.account.read_as if judged.ruling.account else []
        width = max((len(entry.label) for entry in entries), default=0)
        for entry in entries:
            yield from self._wrap(entry.text, f"  {entry.label:<{width}}  ")

    def _play(self, rows: Sequence[cards.Row]) -> Iterator[str]:
        yield from _tricks(rows)
        if any(cell.inferred for row in rows for cell in row.cells):
            yield from (style(line, dim=True) for line in self._wrap(words("sheet.inferred-key")))

    def _steps(self, judged: Judged) -> Iterator[str]:
        for step in judged.ruling.steps:
            text = words("sheet.step", text=step.text, also=step.also)
            yield from self._wrap(text, f"  {words('sheet.law', clause=step.clause):<11}")

    def _judgement(self, judged: Judged) -> Iterator[str]:
        yield from self._bullets(judged.ruling.judgement)
        for hint in where_to_record(judged.decision) if judged.decision else ():
            yield from (style(line, dim=True) for line in self._wrap(hint))

    def _changes(self, judged: Judged) -> Iterator[str]:
        for correction in judged.ruling.corrections:
            if correction.legal_cards and correction.player:
                legal = list(map(names.card, correction.legal_cards))
                yield from self._wrap(words("sheet.must-change", seat=Seat(correction.player), cards=legal))
        if seats := judged.ruling.may_change:
            yield from self._wrap(words("sheet.may-change", seats=list(map(Seat, seats))))

    def _score(self, judged: Judged) -> Iterator[str]:
        if table := sections.score_table(judged):
            yield from self._columns(table) or self._row_by_row(table)
        if judged.ruling.score_entry:
            yield from self._wrap(judged.ruling.score_entry, f"  {words('sheet.enter')} ")

    def _probable(self, section: ForecastSection) -> Iterator[str]:
        rows = [section.heads, *((row.tricks, row.score, row.chance, row.suggested) for row in section.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        if sum(widths) + 2 * len(widths) > self._width:
            widths[1] = 0  # no room for two scores to a row
        room = min(_LONGEST_BAR, self._width - sum(widths) - 2 * len(widths) - 2)
        for cells, percent in zip(rows, (0, *(row.percent for row in section.rows)), strict=True):
            shown = (cell.rjust(width) for cell, width in zip(cells, widths, strict=True) if width)
            yield "  ".join(("", *shown, "#" * round(room * percent / 100))).rstrip()
        for problem, way_there in section.turns_on:
            yield from self._bullets([problem])
            yield from (style(line, dim=True) for line in self._wrap(way_there, "    "))
        yield from self._bullets((*section.notes, section.about))

    def _columns(self, table: sections.ScoreTable) -> list[str]:
        """Empty if they would not fit."""
        rows = [(table.heads, False), *table.rows]
        first, *widths = (max(len(cells[column]) for cells, _ in rows) for column in range(len(table.heads)))
        if first + sum(widths) + 2 * len(table.heads) + len(_pointer(table)) > self._width:
            return []
        lines = []
        for (label, *cells), is_ruling in rows:
            line = "  ".join(("", label.ljust(first), *map(str.rjust, cells, widths)))
            lines.append(style(line + _pointer(table), bold=True) if is_ruling else line.rstrip())
        return lines

    def _row_by_row(self, table: sections.ScoreTable) -> Iterator[str]:
        for (label, *cells), is_ruling in table.rows:
            yield style(f"  {label}{_pointer(table)}", bold=True) if is_ruling else f"  {label}"
            figures = (f"{head}: {cell}" for head, cell in zip(table.heads[1:], cells, strict=True) if cell)
            yield from self._wrap("; ".join(figures), "      ")


def _pointer(table: sections.ScoreTable) -> str:
    return f"  <- {table.mark}"


def _diagram(played: Cardplay) -> Iterator[str]:
    hands = {
        seat: [spelt(seat), *(f"{suit.sign} {ranks}" for suit, ranks in suits)]
        for seat, suits in cards.hands(played).items()
    }
    gap = max(16, *(len(line) + 2 for line in hands[Seat.WEST]))
    yield from (" " * (2 + gap) + line for line in hands[Seat.NORTH])
    yield from (
        f"  {west:<{2 * gap}}{east}" for west, east in zip(hands[Seat.WEST], hands[Seat.EAST], strict=True)
    )
    yield from (" " * (2 + gap) + line for line in hands[Seat.SOUTH])


def _tricks(rows: Sequence[cards.Row]) -> Iterator[str]:
    if not rows:
        return
    seats = "".join(f" {spelt(seat):<6}" for seat in cards.COLUMNS)
    yield f"  {words('sheet.trick'):<7}{seats} {words('sheet.won-by')}"
    for row in rows:
        texts = (
            f"{'>' if cell.led else ' '}{cell.text}{_MARKS.get(cell.mark, '')}".ljust(7) for cell in row.cells
        )
        shown = (
            style(text, bold=True, fg="red") if c.mark else style(text, dim=True) if c.inferred else text
            for text, c in zip(texts, row.cells, strict=True)
        )
        yield f"  {row.trick:>5}  {''.join(shown)} {row.winner}".rstrip()
    marks = dict.fromkeys(cell.mark for row in rows for cell in row.cells if cell.mark)
    key = [f"> {words('sheet.led')}", *(f"{_MARKS[mark]} {words(f'sheet.mark-{mark}')}" for mark in marks)]
    yield style("  " + "   ".join(key), dim=True)
