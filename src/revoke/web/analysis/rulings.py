"""The ruling as the page shows and prints it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from revoke.engine import Judged, judge
from revoke.facts.terms import Relation
from revoke.formats.case_file import from_dict
from revoke.render.report import ruling_html
from revoke.render.sections import heading
from revoke.ruling import Ruling

# Facts that no single control can give, with the part of the page that can.
PANES = {
    "deal": "board",
    "play": "play",
    "revoke": "facts",
    "field": "equity",
    "what_if": "equity",
    "equity": "equity",
    "penalty_card": "facts",
}


def judged_for_page(keys: Mapping[str, Any], notes: Sequence[str], show_hands: bool) -> Judged:
    case = from_dict(keys)
    judged = judge(replace(case, notes=(*case.notes, *notes)), evidence=show_hands, show_hands=show_hands)
    return judged if show_hands else _without_cards(judged)


def _without_cards(judged: Judged) -> Judged:
    """The play and the evidence would give the hands away as surely as the diagram."""
    case, ruling, hearing = judged
    if hearing:
        hearing = hearing._replace(board=hearing.board._replace(replay=None))
    return Judged(case, replace(ruling, evidence=None, last_tricks=[]), hearing)


def ruling_view(judged: Judged, show_hands: bool) -> dict[str, Any]:
    ruling = judged.ruling
    return {
        "status": ruling.status,
        "heading": heading(judged),
        "decision": ruling.decision,
        "say": ruling.say,
        "solved": {line.revoke.key: line.tricks for line in judged.hearing.solved} if judged.hearing else {},
        "questions": list(_questions(ruling)),
        "html": ruling_html(judged._replace(ruling=replace(ruling, questions=[])), show_hands),
    }


def _questions(ruling: Ruling) -> Iterator[dict[str, Any]]:
    for key, text in zip(ruling.missing, ruling.questions, strict=True):
        parts = key.split(".")
        of_revoke = parts[0] == "revoke" and len(parts) == 3
        yield {
            # The wording offers these three, so the seats would only be clutter.
            "only": list(Relation) if key.endswith(".won_by") else None,
            "text": text,
            "revoke": ".".join(parts[:2]) if of_revoke else None,
            "control": f"revoke.{parts[2]}" if of_revoke else key,
            "pane": PANES.get(parts[2] if of_revoke else parts[0]),
        }
