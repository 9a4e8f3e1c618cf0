"""From a case to its ruling. Every interface comes through here."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from revoke.case import Case
from revoke.errors import ImpossibleError
from revoke.facts.incident import Missing
from revoke.hearing import FactsNeeded, Hearing, hear, with_double_dummy
from revoke.plays.cardplay import Cardplay
from revoke.plays.spots import Reading, readings
from revoke.plays.table_facts import set_out
from revoke.render.compose import compose, needs_facts
from revoke.ruling import Ruling

# From early in the play solving is slow, so the figure is tried on only so many readings of the x's.
_MOST_SOLVED_READINGS = 40
_QUICK_TO_SOLVE = 7  # tricks left


class Judged(NamedTuple):
    """A ruling with the cards behind it, for the pages that show them."""

    case: Case
    ruling: Ruling
    hearing: Hearing | None = None  # None when facts are needed

    @property
    def replay(self) -> Cardplay | None:
        return self.hearing.board.replay if self.hearing else None


def rule(case: Case, *, evidence: bool = False, show_hands: bool = False) -> Ruling:
    """Rule on a case.

    `evidence` adds the double-dummy evidence for equity, which takes many more solves.
    `show_hands` lets the ruling name unplayed cards while play is still going on.
    """
    return judge(case, evidence=evidence, show_hands=show_hands).ruling


def rule_without_solver(case: Case) -> Ruling:
    """The same ruling with no double-dummy figure, unless the case adopts one."""
    return judge(case, solver=False).ruling


def judge(case: Case, *, evidence: bool = False, show_hands: bool = False, solver: bool = True) -> Judged:
    try:
        hearing = _hear_played(case, solver) if case.deal else _hear_told(case)
    except Missing as missing:
        return Judged(case, needs_facts(case, [missing.key]))
    except FactsNeeded as needed:
        return Judged(case, needs_facts(case, needed.keys, needed.revokes))
    gathered = None
    if solver and (evidence or case.has_what_if):
        from revoke.equity.evidence import gather

        gathered = gather(hearing, show_hands)
    return Judged(case, compose(hearing, gathered, show_hands), hearing)


def _hear_told(case: Case) -> Hearing:
    if case.play.cards or not case.revoke:
        raise Missing("deal" if case.play.cards else "revoke")
    return hear(set_out(case, None))


def _hear_played(case: Case, solver: bool) -> Hearing:
    assert case.deal is not None
    wanted = {"contract": case.contract, "declarer": case.declarer, "play": case.play.cards or case.revoke}
    if not all(wanted.values()):
        raise FactsNeeded([key for key, given in wanted.items() if not given])
    each = readings(case)
    first = each[0].replay
    uncounted = case.tricks_before is None and first.start.tricks_left < 13
    if uncounted and case.tricks is not None:
        return _hear_played(replace(case, tricks_before=_tricks_before(case.tricks, first)), solver)

    heard = _hear_readings(case, each)
    hearing = heard[0][1]
    if uncounted and (hearing.board.incident.play_over or hearing.endings):
        raise Missing("tricks_before")
    if not solver:
        return hearing
    return _with_agreed_figure(with_double_dummy(hearing), heard[1:])


def _tricks_before(total: int, played: Cardplay) -> int:
    if not played.complete:
        raise Missing("tricks_before")
    return max(0, min(total - played.end.declarer_tricks, 13 - played.start.tricks_left))


def _hear_readings(case: Case, each: Sequence[Reading]) -> list[tuple[Reading, Hearing]]:
    """Every reading of the x's that fits the other facts must get the same ruling."""
    heard, outcomes = [], dict[Hashable, Reading]()
    refusals: list[Exception] = []
    for reading in each:
        try:
            hearing = hear(set_out(case, reading.replay._replace(unknown=each[0].replay.unknown)))
        except ImpossibleError as error:
            refusals.append(error)
        except FactsNeeded as needed:
            refusals.insert(0, needed)
            outcomes.setdefault(tuple(needed.keys), reading)
        else:
            heard.append((reading, hearing))
            outcomes.setdefault(hearing.outcome(), reading)
    if len(outcomes) > 1:
        raise FactsNeeded(_blamed(list(outcomes.values())[1:]))
    if not heard:
        raise refusals[0]
    return heard


def _with_agreed_figure(hearing: Hearing, others: Sequence[tuple[Reading, Hearing]]) -> Hearing:
    def positions(heard: Hearing) -> tuple[object, ...]:
        return tuple((*m.position.hands.values(), m.position.trick) for m in heard.board.moments.values())

    if hearing.double_dummy is None:
        return hearing
    distinct = {positions(other): (reading, other) for reading, other in reversed(others)}
    distinct.pop(positions(hearing), None)
    slow = hearing.solved[0].moment.position.tricks_left > _QUICK_TO_SOLVE
    step = 1 + slow * (len(distinct) // _MOST_SOLVED_READINGS)
    for reading, other in list(distinct.values())[::-step]:
        if with_double_dummy(other).double_dummy != hearing.double_dummy:
            return hearing._replace(solved=(), double_dummy=None, unsure_spots=_blamed([reading]))
    return hearing


def _blamed(differing: Sequence[Reading]) -> list[str]:
    keys = [key for reading in differing for key in reading.varied]
    return list(dict.fromkeys(keys))
