"""A ruling as HTML: the printable page, and the same content as a part of another page."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from revoke.bridge.cards import SUITS
from revoke.bridge.seats import Seat
from revoke.engine import Judged
from revoke.facts.terms import Noticed
from revoke.render import cards, sections
from revoke.render.chart import chart
from revoke.render.names import capital, ordinal
from revoke.render.text import safe

_SUITS = {suit.sign: suit for suit in SUITS}
_WHEN = {
    Noticed.DURING_PLAY: "During the play",
    Noticed.END_OF_PLAY: "At the end of play",
    Noticed.CARDS_RETURNED: "After the hands were back in the board",
    Noticed.OFFENDERS_CALLED: "After an offender had called on the next board",
    Noticed.NON_OFFENDERS_CALLED: "After a non-offender had called on the next board",
    Noticed.ROUND_ENDED: "After the round had ended",
    Noticed.AFTER_CORRECTION_PERIOD: "After the correction period",
}


def report(judged: Judged, show_hands: bool = False) -> str:
    """One self-contained page."""
    return _templates().get_template("report.html").render(_context(judged, show_hands))


def ruling_html(judged: Judged, show_hands: bool = False) -> str:
    """The ruling alone, for a page that has `stylesheet()`."""
    return _templates().get_template("ruling.html").render(_context(judged, show_hands))


def stylesheet(name: str = "ruling.css") -> str:
    """`ruling.css`, or the pages' shared `theme.css`."""
    return _templates().get_template(name).render()


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("revoke.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["suits"] = _with_suits
    return templates


def _with_suits(text: str) -> Markup:
    """Escaped text, with each suit sign wrapped so that it can be coloured."""
    return Markup(
        re.sub(
            "[♠♥♦♣]",
            lambda sign: f'<span class="suit-{_SUITS[sign[0]]}">{sign[0]}</span>',
            escape(safe(text)),
        )
    )


def _context(judged: Judged, show_hands: bool) -> dict[str, Any]:
    hearing, played, evidence = judged.hearing, judged.replay, judged.ruling.evidence
    shown = hearing is not None and not hearing.board.hides_cards(show_hands)
    return {
        "title": safe(judged.case.title or ""),
        "heading": sections.heading(judged),
        "ruling": judged.ruling,
        "facts": list(_facts(judged)),
        "scores": sections.score_table(judged),
        "hands": cards.hands(played) if played and shown else None,
        "play": cards.play_rows(hearing) if hearing and played else [],
        "columns": cards.COLUMNS,
        "last_tricks": list(sections.last_tricks(judged)),
        "exhibits": list(sections.exhibits(judged)),
        "chart": chart(evidence) if evidence else None,
    }


def _facts(judged: Judged) -> Iterator[tuple[str, str]]:
    case, ruling = judged.case, judged.ruling
    for place, revoke in enumerate(ruling.revokes):
        who = revoke.player.full_name if isinstance(revoke.player, Seat) else revoke.player
        when = {None: "", "early": "before trick 12"}.get(revoke.trick, f"trick {revoke.trick}")  # type: ignore[arg-type]
        state = ("established" if revoke.established else "", "put right" if revoke.corrected else "")
        text = ", ".join(filter(None, (who and who.replace("-", " "), when, *state)))
        yield ordinal(place) if len(ruling.revokes) > 1 else "Revoke", capital(text)
    if judged.hearing and ruling.revokes:
        moments = dict.fromkeys(_WHEN[revoke.noticed] for revoke in judged.hearing.board.incident.revokes)
        yield "Pointed out", "; ".join(moments)
    if case.claim:
        by = case.claim.by.full_name if isinstance(case.claim.by, Seat) else case.claim.by
        response = {"none": "no response"}.get(case.claim.response or "", case.claim.response)
        yield "Claim", capital(", ".join(filter(None, (by and f"by {by}", response))) or "ended the play")
    if ruling.tricks.table is not None:
        yield "Declarer's tricks at the table", str(ruling.tricks.table)
    yield "Laws", f"{ruling.laws} edition"
