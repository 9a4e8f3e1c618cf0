"""The routes for the advice on a story, and for the ruling once there are weights."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from revoke.app.check.asking import as_taps
from revoke.app.check.fit import Fitter
from revoke.app.check.obstacles import without_equity
from revoke.app.check.pacing import one_stint
from revoke.app.check.story import lines_of, revokes_told, written
from revoke.app.request import Answer, Request
from revoke.app.spelling import respelt
from revoke.decide import decide
from revoke.deciding.probable import forecasting
from revoke.decision import Decision
from revoke.engine import Judged, judge
from revoke.equity.forecast import Advice, Estimate, Forecast
from revoke.equity.lines import after_debts
from revoke.facts.events import Outcome
from revoke.formats.case_file import from_dict
from revoke.interview.conclusion import Section
from revoke.message import Message
from revoke.render.forecast import forecast_section
from revoke.ruling import Ruling, Weight
from revoke.solver import one_allowance
from revoke.solver.stints import Stints, finished
from revoke.wording import word, words
from revoke.wording.compose import compose
from revoke.wording.forecast import why_none

_MOST_QUESTIONS = 4  # the players may not remember the answer to the best
_MOST_CONSIDERED = 12
_JUDGEMENTS = ("equity", "non_offenders_equity", "tricks_without_error")


def advice(request: Request) -> Answer:
    """With `in_stints` it may answer only that it is `working`, and is then to be asked the same again."""
    work = _advising(request.field("case", dict))
    return one_stint(request.body, work) if request.optional("in_stints", bool, False) else finished(work)


def _advising(given: Mapping[str, Any]) -> Stints[Answer]:
    with one_allowance():
        return (yield from _advice_on(respelt(given)))


def _advice_on(keys: dict[str, Any]) -> Stints[Answer]:
    """It is the advice of `revoke rule --probable`, without the double-dummy range that takes as long again."""
    case = without_equity(from_dict(keys))
    lines = lines_of(case.account)
    ended = revokes_told(lines) >= len(case.revoke)
    if len(case.revoke) > 1 and not ended:
        return {"why_none": words("check.after-both")}  # what the first costs turns on where it was
    keys["account"] = written(case, lines)
    case = without_equity(from_dict(keys))
    decision = decide(case, solver=False)
    if not isinstance(decision, Decision):
        return {"why_none": words("check.needs-facts", questions=compose(decision).questions)}
    forecast, questions = yield from forecasting(decision)
    decision = decision._replace(forecast=forecast)
    section = forecast_section(Judged(case, compose(decision), decision), on_paper=True)
    if section is None or not isinstance(forecast, Forecast):
        return {"why_none": word(next(why_none(decision)))}
    asked: list[Answer] = []
    for question in islice(questions, _MOST_CONSIDERED * ended):
        yield
        asked += filter(None, [as_taps(Fitter(case), lines, question)])
        if len(asked) == _MOST_QUESTIONS:
            break
    yield
    return {
        "advice": forecast.advice,
        "text": section.advice,
        "brief": _in_brief(decision, forecast),
        "chances": [row._asdict() for row in section.rows],
        "heads": section.heads,
        "turns_on": [text for text, _ in section.turns_on],
        "notes": [*section.notes, section.about],
        "questions": asked,
        "adopt": _adopting(keys, decision, forecast),
    }


def _in_brief(decision: Decision, forecast: Forecast) -> str:
    outcomes = sorted(forecast.best.suggested.outcomes, key=lambda one: -one.percent)
    weights = [Message("score.weight-short", percent=one.percent, tricks=one.tricks) for one in outcomes]
    transferred = decision.rectification.charges.transfer > 0
    return words("check.brief", advice=forecast.advice, transferred=transferred, weights=weights)


def given(request: Request) -> Answer:
    """The ruling on a sheet as it stands."""
    return _ruling(request.field("case", dict))


def _ruling(keys: Mapping[str, Any]) -> Answer:
    ruling = judge(from_dict(keys), solver=False).ruling
    return {
        "decision": ruling.decision,
        "say": ruling.say,
        "steps": [
            (Section.STEPS, words("sheet.step", text=one.text, also=one.also), one.clause)
            for one in ruling.steps
        ],
        "judgement": ruling.judgement,
        "entry": ruling.score_entry,
        "rows": list(_rows(ruling)),
        "provisional": ruling.provisional or bool(ruling.missing),
        "adjusted": ruling.adjusted is not None,
    }


def _rows(ruling: Ruling) -> Iterator[list[str]]:
    """None for a split or artificial score, or where points come into it: the entry says those."""
    weights, adjusted = list[Weight](), ruling.adjusted
    if adjusted and adjusted.declarer.results == adjusted.defenders.results:
        weights = sorted(adjusted.declarer.results, key=lambda one: -one.percent)
    elif not adjusted and ruling.tricks.ruled is not None:
        weights = [Weight(tricks=ruling.tricks.ruled, percent=100, score_ns=ruling.score_ns)]
    for one in weights if ruling.points_ns is None else ():
        if one.score_ns is not None:
            share = [words("check.row-weight", percent=one.percent)] * (len(weights) > 1)
            score = words("check.row-score", score=Message("score.signed", score=one.score_ns))
            yield [*share, words("names.tricks", tricks=one.tricks), score]


def _adopting(keys: Mapping[str, Any], decision: Decision, forecast: Forecast) -> Answer | None:
    """The weights go in as figures, so that no later model can change a ruling that was given."""
    figures = {one.revoke.number: list(_figures(decision, one)) for one in forecast.estimates}
    if forecast.advice is Advice.NO_RESULT or any(None in each for each in figures.values()):
        return None
    entries = [{key: value for key, value in one.items() if key not in _JUDGEMENTS} for one in keys["revoke"]]
    for one in forecast.estimates:
        pairs = zip(figures[one.revoke.number], one.suggested.outcomes, strict=True)
        weights = [{"tricks": tricks, "percent": outcome.percent} for tricks, outcome in pairs]
        entries[one.revoke.number - 1]["equity"] = weights if len(weights) > 1 else weights[0]["tricks"]
    return {"revoke": entries, "account": keys["account"], "ruling": _ruling({**keys, "revoke": entries})}


def _figures(decision: Decision, estimate: Estimate) -> Iterator[int | None]:
    """The model's results include what earlier revokes owe, and a director's figures have that added."""
    for outcome in estimate.suggested.outcomes:
        nearest = sorted(range(14), key=lambda tricks: abs(tricks - outcome.tricks))
        paid = ((n, after_debts(decision.facts, estimate.revoke, Outcome(n))) for n in nearest)
        yield next((tricks for tricks, result in paid if result == outcome.tricks), None)
