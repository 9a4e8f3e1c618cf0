"""Adds the probable result to a decision, and rules with it where the case adopts it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from revoke.case import PROBABLE, Case, Entry, Judgement, Line
from revoke.decision import Decision, Undecided
from revoke.equity.forecast import Advice, Forecast, NoForecast
from revoke.equity.lines import compared
from revoke.equity.poll import from_the_shown_play
from revoke.facts.terms import Status
from revoke.solver import SolverMissing, TooHard
from revoke.solver.allowance import last_resort
from revoke.solver.stints import Stints, finished

if TYPE_CHECKING:
    from revoke.equity.probable import Forecaster
    from revoke.plays.account.question import TableQuestion

_WithQuestions = tuple[Forecast | NoForecast, Iterator["TableQuestion"]]


def with_probable(case: Case, decide: Callable[[Case], Decision | Undecided]) -> Decision | Undecided:
    """`decide` rules with no forecast. It is asked first as if nothing were adopted, so the transfer cannot feel it."""
    every = dict.fromkeys(range(1, len(case.revoke) + 1))
    decision = decide(_in_place_of_probable(case, every))
    if isinstance(decision, Undecided):
        return decision
    try:
        forecast, to_ask = finished(forecasting(decision))
        question = next(to_ask, None)
    except SolverMissing as error:
        if case.adopts_probable:
            raise
        forecast = NoForecast.TOO_HARD if isinstance(error, TooHard) else NoForecast.NO_SOLVER
        question = None
    if case.adopts_probable:
        # A revoke that has no estimate keeps the word, and the laws then ask for what is lacking.
        weights: dict[int, Judgement | None] = {
            one.revoke.number: tuple(
                Line(o.tricks, percent=o.percent, paid=True) for o in one.suggested.outcomes
            )
            for one in (forecast.estimates if isinstance(forecast, Forecast) else ())
        }
        decision = decide(_in_place_of_probable(case, weights))
        if isinstance(decision, Undecided):
            return decision
        if isinstance(forecast, Forecast):
            entry = case.revoke[forecast.best.revoke.number - 1 :][:1]
            forecast = forecast._replace(adopted=any(one.equity == PROBABLE for one in entry))
    if isinstance(forecast, Forecast):
        forecast = from_the_shown_play(forecast, decision.facts) if decision.facts.samples else forecast
        decision = decision._replace(figures=decision.figures._replace(question=question))
    return decision._replace(forecast=forecast)


def forecasting(decision: Decision) -> Stints[_WithQuestions]:
    """With what to ask the players, the best first. Raises `SolverMissing`."""
    try:
        return (yield from _forecast(decision, rough=False))
    except TooHard:
        with last_resort():
            return (yield from _forecast(decision, rough=True))


def _in_place_of_probable(case: Case, given: Mapping[int, Judgement | None]) -> Case:
    def changed(number: int, entry: Entry) -> Entry:
        if entry.equity == PROBABLE:
            entry = entry._replace(equity=given.get(number, PROBABLE))
            if entry.equity is None:  # a split needs a figure to split from
                entry = entry._replace(non_offenders_equity=None, tricks_without_error=None)
        if entry.non_offenders_equity == PROBABLE:
            entry = entry._replace(non_offenders_equity=given.get(number, PROBABLE))
        return entry

    return replace(case, revoke=tuple(changed(number, entry) for number, entry in enumerate(case.revoke, 1)))


def _forecast(decision: Decision, *, rough: bool) -> Stints[_WithQuestions]:
    facts, charges = decision.facts, decision.rectification.charges
    if decision.status is not Status.RULED or not compared(charges):
        return NoForecast.NOT_RULED, iter(())
    if not facts.case.deal:
        return NoForecast.NO_CARDS, iter(())
    from revoke.equity.probable import Forecaster

    if facts.samples:
        yield from facts.samples.weighing(solver=not rough)
    plays = (
        [(one.facts, one.weight) for one in facts.samples.likely(solver=not rough)]
        if facts.samples
        else [(facts, 1.0)]
    )
    if not plays:
        return NoForecast.NO_PLAY, iter(())
    automatic = decision.totals.automatic
    forecaster = Forecaster(plays, charges, has_result=automatic is not None, rough=rough)
    if (forecast := (yield from forecaster.forecasting())) is None:
        return NoForecast.NO_PLAY, iter(())
    if len(plays) == 1 or automatic is None or forecast.advice not in (Advice.ENOUGH, Advice.ADJUST):
        return forecast, iter(())
    return forecast, _questions(forecaster, automatic)


def _questions(forecaster: "Forecaster", automatic: int) -> Iterator["TableQuestion"]:
    from revoke.plays.account.question import Tried, questions

    tried = [
        Tried(
            facts.cardplay,
            max(moment.turn for moment in facts.moments.values()),
            weight,
            forecaster.chance_of_damage(place, automatic),
        )
        for place, (facts, weight) in enumerate(forecaster.plays)
        if facts.cardplay
    ]
    return questions(tried, forecaster.advice_among)
