"""A ruling as lines for the terminal. Colour only repeats what the words and marks already say."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from click import style

from revoke.bridge.seats import Seat
from revoke.engine import Judged
from revoke.facts.terms import Status
from revoke.plays.cardplay import Cardplay
from revoke.render import cards, sections
from revoke.render.names import card_name, listed
from revoke.render.text import safe

_RULING = "  <- the ruling"
_KEY_HINTS = {
    "revoke": ": add a [[revoke]] table, or deal and play",
    "trick": ": a number, or early if it was before trick 12",
    "suit": "; or forbidden, for a forbidden lead",
}
_MARKS = {"revoke": "*", "only move": "!"}


class Terminal:
    def __init__(self, width: int) -> None:
        self._width = max(40, min(width, 100))

    def ruling(self, judged: Judged, show_hands: bool = False) -> Iterator[str]:
        ruling = judged.ruling
        yield from (style(line, bold=True) for line in self._wrap(ruling.decision, ""))
        if about := " - ".join(filter(None, (safe(judged.case.title or ""), sections.heading(judged)))):
            yield from (style(line, dim=True) for line in self._wrap(about, ""))
        if ruling.status is Status.NEEDS_FACTS:
            asked = (
                f"{question} ({key}{_KEY_HINTS.get(key.rpartition('.')[2], '')})"
                for key, question in zip(ruling.missing, ruling.questions, strict=True)
            )
            yield from self._section("Find out, and add to the case", self._bullets(asked))
            yield from self._section("Assumed", self._bullets(map(safe, ruling.assumed)))
            return
        yield from self._section(
            "Say at the table", (line for say in ruling.say for line in self._wrap(f'"{say}"'))
        )
        yield from self._section(f"Why ({ruling.laws} Laws)", self._steps(judged))
        yield from self._section("Who may change a card", self._changes(judged))
        yield from self._section("Score", self._score(judged))
        yield from self._section("For your judgement", self._bullets(ruling.judgement))
        yield from self._section("Assumed", self._bullets(map(safe, ruling.assumed)))
        if judged.hearing and (played := judged.replay):
            if not judged.hearing.board.hides_cards(show_hands):
                yield from self._section("The hands", _diagram(played))
            yield from self._section("The play", _tricks(cards.play_rows(judged.hearing)))
        for exhibit in (*sections.last_tricks(judged), *sections.exhibits(judged)):
            lines = [line for sentence in exhibit.sentences for line in self._wrap(sentence)]
            yield from self._section(exhibit.heading, [*lines, *_tricks(exhibit.rows or [])])
        if ruling.equity and not ruling.evidence:
            yield from ("", style("Add --evidence for the lines of play behind equity.", dim=True))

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

    def _steps(self, judged: Judged) -> Iterator[str]:
        for step in judged.ruling.steps:
            also = f" (Also {listed(step.also)}.)" if step.also else ""
            yield from self._wrap(step.text + also, f"  Law {step.clause:<7}")

    def _changes(self, judged: Judged) -> Iterator[str]:
        for correction in judged.ruling.corrections:
            if correction.legal_cards and correction.player:
                legal = listed(map(card_name, correction.legal_cards), "or")
                yield from self._wrap(f"{Seat(correction.player).full_name} must, to {legal}.")
        if seats := judged.ruling.may_change:
            yield from self._wrap(
                f"{', then '.join(Seat(seat).full_name for seat in seats)} may, as set out above."
            )

    def _score(self, judged: Judged) -> Iterator[str]:
        if table := sections.score_table(judged):
            yield from self._columns(table) or self._row_by_row(table)
        if judged.ruling.score_entry:
            yield from self._wrap(judged.ruling.score_entry, "  Enter: ")

    def _columns(self, table: sections.ScoreTable) -> list[str]:
        """Empty if they would not fit."""
        rows = [(table.heads, False), *table.rows]
        first, *widths = (max(len(cells[column]) for cells, _ in rows) for column in range(len(table.heads)))
        if first + sum(widths) + 2 * len(table.heads) + len(_RULING) > self._width:
            return []
        lines = []
        for (label, *cells), is_ruling in rows:
            line = "  ".join(("", label.ljust(first), *map(str.rjust, cells, widths)))
            lines.append(style(line + _RULING, bold=True) if is_ruling else line.rstrip())
        return lines

    def _row_by_row(self, table: sections.ScoreTable) -> Iterator[str]:
        for (label, *cells), is_ruling in table.rows:
            yield style(f"  {label}{_RULING}", bold=True) if is_ruling else f"  {label}"
            figures = (f"{head}: {cell}" for head, cell in zip(table.heads[1:], cells, strict=True) if cell)
            yield from self._wrap("; ".join(figures), "      ")


def _diagram(played: Cardplay) -> Iterator[str]:
    hands = {
        seat: [seat.full_name, *(f"{suit.sign} {ranks}" for suit, ranks in suits)]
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
    yield "  Trick  " + "".join(f" {seat.full_name:<6}" for seat in cards.COLUMNS) + " Won by"
    for row in rows:
        texts = (
            f"{'>' if cell.led else ' '}{cell.text}{_MARKS.get(cell.mark, '')}".ljust(7) for cell in row.cells
        )
        shown = (
            style(text, bold=True, fg="red") if c.mark else text
            for text, c in zip(texts, row.cells, strict=True)
        )
        notes = "".join(
            f"  {_MARKS[mark]} {mark}" for mark in dict.fromkeys(c.mark for c in row.cells) if mark
        )
        yield f"  {row.trick:>5}  {''.join(shown)} {row.winner:<6}{notes}".rstrip()
    yield style("  > led", dim=True)
