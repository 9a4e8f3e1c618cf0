"""What the section on the probable result holds. The terminal and the pages only lay it out."""

from typing import NamedTuple

from revoke.engine import Judged
from revoke.message import Message
from revoke.wording import names, words
from revoke.wording.scores import score_words

_WORTH_A_ROW = 1.5  # percent


class ChanceRow(NamedTuple):
    tricks: str
    score: str
    percent: float
    chance: str
    suggested: str


class ForecastSection(NamedTuple):
    advice: str
    heading: str
    heads: tuple[str, str, str, str]
    rows: list[ChanceRow]
    turns_on: list[tuple[str, str]]  # each with a way to get there
    notes: list[str]
    about: str


def forecast_section(judged: Judged, *, on_paper: bool = False) -> ForecastSection | None:
    """`on_paper` leaves out how to edit the case, which is of no use to the players or an appeal."""
    equity, decision = judged.ruling.equity, judged.decision
    if not (decision and equity and equity.probable and (forecast := equity.forecast)):
        return None
    suggested = {one.tricks: words("forecast.chance", percent=one.percent) for one in forecast.suggested}
    results = sorted(equity.probable, key=lambda one: -one.tricks)
    likely = [one for one in results if one.percent >= _WORTH_A_ROW]
    rare = sum(one.percent for one in results if one.percent < _WORTH_A_ROW)
    *shares, rare_share = _adding_up([*(one.percent for one in likely), rare])
    rows = [
        ChanceRow(
            str(one.tricks),
            score_words(decision.incident, one.tricks) or "",
            one.percent,
            words("forecast.chance", percent=share),
            suggested.get(one.tricks, ""),
        )
        for one, share in zip(likely, shares, strict=True)
    ]
    if rare_share:
        rows.append(
            ChanceRow(words("forecast.rare"), "", rare, words("forecast.chance", percent=rare_share), "")
        )
    notes = [forecast.other_tables.text] if forecast.other_tables else []
    notes += [
        *forecast.notes,
        words("forecast.rounding", both_sides=decision.rectification.charges.both_sides),
    ]
    if forecast.adopted:
        notes.append(words("forecast.adopted"))
    elif not on_paper and forecast.advice in ("adjust", "both-sides"):
        notes.append(words("forecast.how-to-adopt"))
    heads = ("forecast.head-tricks", "sheet.head-score", "forecast.head-chance", "forecast.head-suggested")
    return ForecastSection(
        words("forecast.estimate", advice=forecast.text),
        words("forecast.heading", standard=forecast.standard),
        (words(heads[0]), words(heads[1]), words(heads[2]), words(heads[3])),
        rows,
        [(one.text, _way_there(one.line)) for one in forecast.turns_on],
        notes,
        forecast.about,
    )


def _way_there(line: list[str]) -> str:
    cards = list(map(names.card, line))
    tricks = [Message("forecast.trick", cards=cards[lead : lead + 4]) for lead in range(0, len(cards), 4)]
    return words("forecast.way-there", tricks=tricks) if tricks else ""


def _adding_up(percents: list[float]) -> list[int]:
    """Whole numbers that still make 100: those nearest to the next one are rounded up."""
    whole = [int(percent) for percent in percents]
    nearest = sorted(range(len(whole)), key=lambda place: whole[place] - percents[place])[: 100 - sum(whole)]
    return [number + (place in nearest) for place, number in enumerate(whole)]
