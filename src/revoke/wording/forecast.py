"""The probable result in words."""

from collections.abc import Iterator

from revoke.decision import Decision
from revoke.equity.forecast import Elsewhere, Estimate, Forecast, NoForecast, Turning
from revoke.message import Message
from revoke.ruling import Chance, OtherTables, ProbableResult, TurningPoint, Weight
from revoke.wording import names, scores
from revoke.wording.catalogue import word, words


def chances(decision: Decision) -> list[Chance] | None:
    if not isinstance(decision.forecast, Forecast):
        return None
    return [Chance(tricks=one.tricks, percent=one.percent) for one in decision.forecast.best.outcomes]


def why_none(decision: Decision) -> Iterator[Message]:
    if isinstance(decision.forecast, NoForecast):
        yield Message("forecast.none", why=decision.forecast)


def probable_result(decision: Decision) -> ProbableResult | None:
    forecast, incident = decision.forecast, decision.incident
    if not isinstance(forecast, Forecast):
        return None
    best, rectification = forecast.best, decision.rectification
    automatic = decision.totals.automatic
    advice = Message(
        "forecast.advice",
        advice=forecast.advice,
        transferred=rectification.charges.transfer > 0,
        likeliest=names.figure(best.outcomes[0].tricks),
        automatic=None if automatic is None else names.figure(automatic),
        weights=scores.award_aloud(incident, best.suggested),
    )
    return ProbableResult(
        advice=forecast.advice,
        text=word(advice),
        standard=decision.case.standard,
        revoke=best.revoke.place + 1,
        suggested=[
            Weight(tricks=one.tricks, percent=one.percent, score_ns=scores.score_of(incident, one.tricks))
            for one in best.suggested.outcomes
        ],
        adopted=forecast.adopted,
        turns_on=[_turning_point(one) for one in best.turns_on],
        other_tables=_other_tables(decision, forecast.elsewhere) if forecast.elsewhere else None,
        notes=[word(note) for note in _notes(decision, forecast)],
        about=words("forecast.about", standard=decision.case.standard),
    )


def _notes(decision: Decision, forecast: Forecast) -> Iterator[Message]:
    if len(forecast.estimates) > 1:
        yield Message("forecast.best-line", **names.about_revoke(decision, forecast.best.revoke.place))
        yield from (_other_line(decision, one) for one in forecast.estimates if one is not forecast.best)
    if forecast.best.with_debts:
        yield Message("forecast.with-debts")
    if forecast.rough:
        yield Message("forecast.rough")
    if forecast.plays > 1:
        yield Message("forecast.from-plays", plays=forecast.plays)


def _other_line(decision: Decision, estimate: Estimate) -> Message:
    return Message(
        "forecast.other-line",
        **names.about_revoke(decision, estimate.revoke.place),
        weights=scores.award_aloud(decision.incident, estimate.suggested),
    )


def _turning_point(one: Turning) -> TurningPoint:
    text = words(
        "forecast.turns-on",
        when=Message("forecast.when", varies=one.trick_varies, trick=one.trick),
        problem=Message(
            f"forecast.problem-{one.dilemma}",
            seat=one.player,
            suit=one.suit,
            card=one.card,
            other=one.instead_of,
        ),
        percent=one.percent_right,
        right=names.figure(one.tricks_if_right),
        wrong=one.tricks_if_wrong,
    )
    return TurningPoint(
        trick=one.trick,
        player=one.player,
        kind=one.dilemma,
        suit=one.suit,
        card=one.card,
        percent_right=one.percent_right,
        tricks_if_right=one.tricks_if_right,
        tricks_if_wrong=one.tricks_if_wrong,
        line=list(one.line),
        text=text,
    )


def _other_tables(decision: Decision, elsewhere: Elsewhere) -> OtherTables:
    def made(totals: tuple[tuple[int, int], ...]) -> list[Message]:
        return [Message("forecast.made", figure=names.figure(n), tables=tables) for n, tables in totals]

    case = decision.case
    text = words(
        "forecast.elsewhere",
        contract=case.contract and case.contract._replace(doubled=0),
        declarer=case.declarer,
        lead=elsewhere.lead,
        same_lead=made(elsewhere.same_lead),
        any_lead=made(elsewhere.any_lead),
        others=elsewhere.same_lead != elsewhere.any_lead,
    )
    return OtherTables(
        lead=elsewhere.lead,
        same_lead=[tricks for tricks, tables in elsewhere.same_lead for _ in range(tables)],
        any_lead=[tricks for tricks, tables in elsewhere.any_lead for _ in range(tables)],
        text=text,
    )
