"""The ruling as the page shows and prints it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from revoke.engine import Judged, judge
from revoke.equity.forecast import Advice, Forecast
from revoke.facts.keys import Fact, Part
from revoke.facts.terms import Relation
from revoke.formats.case_file import from_dict
from revoke.render.forecast import forecast_section
from revoke.render.report import probable_html, ruling_html
from revoke.render.sections import heading
from revoke.wording import word
from revoke.wording.forecast import why_none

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


def judged_for_page(
    keys: Mapping[str, Any], notes: Sequence[str], show_hands: bool, probable: bool = False
) -> Judged:
    case = from_dict(keys)
    judged = judge(
        replace(case, notes=(*case.notes, *notes)),
        evidence=show_hands,
        show_hands=show_hands,
        probable=probable,
    )
    return judged if show_hands else _without_cards(judged)


def _without_cards(judged: Judged) -> Judged:
    """The play and the evidence would give the hands away as surely as the diagram."""
    case, ruling, answer = judged
    if decision := judged.decision:
        answer = decision._replace(facts=decision.facts._replace(cardplay=None))
    if ruling.equity and (forecast := ruling.equity.forecast):
        forecast = replace(forecast, turns_on=[], other_tables=None)
        ruling = replace(ruling, equity=replace(ruling.equity, forecast=forecast))
    return Judged(case, replace(ruling, evidence=None, last_tricks=[]), answer)


def ruling_view(judged: Judged, show_hands: bool) -> dict[str, Any]:
    ruling, solved = judged.ruling, judged.decision.figures.solved if judged.decision else ()
    return {
        "status": ruling.status,
        "heading": heading(judged),
        "decision": ruling.decision,
        "say": ruling.say,
        "later": ruling.say_later,
        "solved": {str(line.revoke.key()): line.tricks for line in solved},
        "probable": _probable(judged),
        "account": _account(judged, show_hands),
        "questions": list(_questions(judged)),
        "html": ruling_html(judged._replace(ruling=replace(ruling, questions=[])), show_hands),
    }


def _account(judged: Judged, show_hands: bool) -> dict[str, Any] | None:
    if (account := judged.ruling.account) is None:
        return None
    read_as = [{"label": entry.label, "text": entry.text} for entry in account.read_as]
    return {"read_as": read_as, "question": account.question if show_hands else None}


def _probable(judged: Judged) -> dict[str, Any] | None:
    decision = judged.decision
    if decision is None or decision.forecast is None:
        return None
    forecast, section = decision.forecast, forecast_section(judged, on_paper=True)
    if section is None or not isinstance(forecast, Forecast):
        return {"why_none": next(map(word, why_none(decision)))}
    best = forecast.best
    weights = [{"tricks": one.tricks, "percent": one.percent} for one in best.suggested.outcomes]
    return {
        "advice": section.advice,
        "html": probable_html(section),
        "revoke": str(best.revoke.key()),
        "may_adopt": forecast.advice in (Advice.ADJUST, Advice.BOTH_SIDES),
        "adopted": forecast.adopted,
        # A director's own figures have the debts added, so these would pay them twice.
        "weights": None if best.with_debts else weights,
    }


def _questions(judged: Judged) -> Iterator[dict[str, Any]]:
    missing = judged.undecided.missing if judged.undecided else ()
    for key, text in zip(missing, judged.ruling.questions, strict=True):
        of_revoke = key.part is Part.REVOKE
        yield {
            # The wording offers these three, so the seats would only be clutter.
            "only": list(Relation) if key.fact is Fact.WON_BY else None,
            "text": text,
            "revoke": str(key._replace(fact=None)) if of_revoke else None,
            "control": str(key._replace(which=None) if of_revoke else key),
            "pane": PANES.get(str(key.fact if of_revoke else key.part or key.fact)),
        }
