"""Names the facts that cannot all be true, by dropping each one that the contradiction survives."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from revoke.bridge.seats import SEATS
from revoke.facts.incident import ANY_NUMBER, ANY_TRICK, Equity, Incident, Missing, Outcome, Revoke
from revoke.facts.seating import seat_players
from revoke.facts.terms import Kind
from revoke.inquiry.possible import possible


class _Fact(NamedTuple):
    told: str
    forget: Callable[[Incident], Incident]
    cause: str = ""
    recount: Callable[[Incident, int], Incident] | None = None  # for a number: the same with another value


def can_happen(incident: Incident) -> bool:
    try:
        return possible(seat_players(incident))
    except Missing as missing:
        return any(map(can_happen, missing.alternatives))


def contradiction(incident: Incident) -> str:
    needed, given = [], incident
    for fact in _facts(incident):
        if can_happen(without := fact.forget(incident)):
            needed.append(fact)
        else:
            incident = without
    if not needed:
        return "revoke: these revokes cannot all have happened in the order given"
    *first, last = (fact.told for fact in needed)
    text = f"{', '.join(first)} and {last} cannot both be true" if first else f"{last} cannot be true"
    if len(first) > 1:
        text = text.replace("cannot both", "cannot all")
    if not first and needed[0].cause:
        return f"{text}: {needed[0].cause}"
    for board, fact in product((given, incident), needed):
        if fact.recount and (fits := [n for n in range(14) if can_happen(fact.recount(board, n))]):
            span = f"{fits[0]}" if len(fits) == 1 else f"{fits[0]} to {fits[-1]}"
            return f"{text}: to fit the other facts, {fact.told.partition(' =')[0]} must be {span}"
    return f"{text}: {next((fact.cause for fact in needed if fact.cause), 'no play of 13 tricks fits them')}"


def _facts(incident: Incident) -> Iterator[_Fact]:
    for revoke in incident.revokes:
        yield from _facts_of(revoke)
    reach = "that result cannot be reached from the tricks already won"
    if incident.corrected_tricks is not None:
        told = f"corrected_tricks = {incident.corrected_tricks}"
        yield _Fact(
            told,
            lambda board: board._replace(corrected_tricks=None),
            reach,
            lambda board, tricks: board._replace(corrected_tricks=tricks),
        )
    if incident.claim and incident.claim.settled_tricks is not None:
        told = f"claim.settled_tricks = {incident.claim.settled_tricks}"
        yield _Fact(told, lambda board: board._replace(claim=None), reach)
    if incident.table is not None and 13 not in incident.recorded:
        yield _Fact(
            f"tricks = {incident.table}",
            lambda board: board._replace(table=None),
            recount=lambda board, tricks: board._replace(table=tricks),
        )
    if incident.contract:
        cause = "a card that does not follow suit wins a trick only by ruffing"
        yield _Fact(f"contract = {incident.contract}", lambda board: board._replace(contract=None), cause)
    if incident.recorded:
        yield _Fact("the cards in play", _without_cards, "the cards show otherwise")


def _without_cards(incident: Incident) -> Incident:
    revokes = tuple(revoke._replace(could_win=SEATS) for revoke in incident.revokes)
    table = None if 13 in incident.recorded else incident.table
    return incident._replace(recorded={}, revokes=revokes, table=table)


def _changed(incident: Incident, place: int, **changes: Any) -> Incident:
    return incident.but(incident.revokes[place], **changes)


def _with_figure(place: int, key: str, incident: Incident, tricks: int) -> Incident:
    return _changed(incident, place, **{key: Equity((Outcome(tricks),))})


def _facts_of(revoke: Revoke) -> Iterator[_Fact]:
    def fact(key: str, value: object, cause: str = "", **forgotten: Any) -> _Fact:
        told = f"{revoke.key}.{key}" + ("" if value is None else f" = {value}")
        return _Fact(told, partial(_changed, place=revoke.place, **forgotten), cause)

    reach = "that result cannot be reached from the tricks won before the revoke"
    for key in ("equity", "non_offenders_equity"):
        if (equity := getattr(revoke, key)) and equity.outcomes:
            figures = " or ".join(str(outcome.tricks) for outcome in equity.outcomes)
            told = fact(key, figures, reach, **{key: None})
            yield told._replace(recount=partial(_with_figure, revoke.place, key))
    if revoke.tricks_without_error is not None:
        yield fact("tricks_without_error", revoke.tricks_without_error, reach, tricks_without_error=None)
    if (later := revoke.later_tricks) != ANY_NUMBER:
        told = fact("later_tricks", f"{later[0]}{'+' * (len(later) > 1)}", later_tricks=ANY_NUMBER)
        yield told._replace(recount=lambda b, n: _changed(b, revoke.place, later_tricks=range(n, n + 1)))
    if revoke.kind is not Kind.FOLLOW_SUIT:
        cause = "only a defender has penalty cards and lead restrictions"
        if revoke.kind is Kind.NO_CARD:
            cause = "a card put in afterwards cannot win the trick (Law 67B1)"
        yield fact("kind", revoke.kind, cause, kind=Kind.FOLLOW_SUIT, corrected=True)
        if revoke.kind is not Kind.NO_CARD and revoke.player is not None:
            yield fact("player", revoke.player, player=None)
    if revoke.won_by is not None:
        yield fact("won_by", revoke.won_by, won_by=None)
    if revoke.suit is not None and revoke.card is None:
        yield fact("suit", revoke.suit if isinstance(revoke.suit, str) else None, suit=None)
    if revoke.same_trick is not None:
        yield fact("same_trick", str(revoke.same_trick).lower(), same_trick=None)
    # A trick number that the cards gave goes with the cards.
    if revoke.tricks != ANY_TRICK and revoke.followed_by is None:
        yield fact("trick", revoke.trick or "early", tricks=ANY_TRICK)
