"""The probable result: the lines that Law 64C compares, with people playing in place of the solver."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from revoke.bridge.field import TableResult
from revoke.equity.advice import advise, announced, in_percent
from revoke.equity.forecast import Advice, Elsewhere, Estimate, Forecast
from revoke.equity.lines import compared
from revoke.equity.terms import NO_DEBTS, LineTerms, terms_at
from revoke.equity.turning_point import turning_points
from revoke.facts.events import Outcome, Revoke
from revoke.laws.rectification import Award, Charges
from revoke.plays.model.holdings import Array
from revoke.plays.model.rollout import WIDTH, Start, playing_out, sharpened
from revoke.plays.model.situation import Situation
from revoke.plays.model.tuning import tuning_for
from revoke.plays.table_facts import TableFacts
from revoke.solver.stints import Stints

# With more revokes than this the walkers are shared out, so that the work has a bound.
_AT_FULL_WIDTH = 3
_LEAST_WIDTH = 4
_QUICK_TO_SOLVE = 8  # tricks left


class _Played(NamedTuple):
    """The line without one revoke, from each play."""

    revoke: Revoke
    by_play: Array  # the chance of each result, before sharpening
    estimate: Estimate


class Forecaster:
    """`plays` are the facts of each play that may have happened, with its weight, the heaviest first."""

    def __init__(
        self,
        plays: Sequence[tuple[TableFacts, float]],
        charges: Charges,
        *,
        has_result: bool,
        rough: bool = False,
    ) -> None:
        self.plays, self._charges, self._has_result = plays, charges, has_result
        self._facts, self._rough = plays[0][0], rough
        self._tuning = tuning_for(self._facts.case.standard)
        self._lines: list[_Played] = []

    def forecasting(self) -> Stints[Forecast | None]:
        """None unless the cards reach every revoke that counts."""
        revokes = compared(self._charges)
        width = max(_LEAST_WIDTH, WIDTH * _AT_FULL_WIDTH // max(len(revokes), _AT_FULL_WIDTH))
        for revoke in revokes:
            if (line := (yield from self._play(revoke, width))) is None:
                return None
            self._lines.append(line)
        estimates = tuple(line.estimate for line in self._lines)
        advice, place = self._advise(estimates)
        sign = self._lean(estimates[0].revoke)
        best = max(
            estimates,
            key=lambda one: (
                one.revoke.place == place,
                sign * sum(o.tricks * o.percent for o in one.outcomes),
            ),
        )
        return Forecast(estimates, best, advice, len(self.plays), self._elsewhere(), rough=self._rough)

    def advice_among(self, places: Sequence[int]) -> Advice:
        """Were it known that the play was one of these."""
        weights = [self.plays[place][1] for place in places]
        estimates = []
        for line in self._lines:
            outcomes = in_percent(
                sharpened(np.dot(weights, line.by_play[list(places)]), self._tuning).tolist()
            )
            estimates.append(line.estimate._replace(suggested=self._announced(outcomes, line.revoke)))
        return self._advise(estimates)[0]

    def chance_of_damage(self, place: int, automatic: int) -> float:
        """With this play: that some line is better for the non-offenders than the automatic result."""
        gains = (np.arange(14) - automatic) * self._lean(self._lines[0].revoke)
        return max(float(line.by_play[place][gains > 0].sum()) for line in self._lines)

    def _advise(self, estimates: Sequence[Estimate]) -> tuple[Advice, int | None]:
        if not self._has_result:
            return Advice.BOTH_SIDES if self._charges.both_sides else Advice.NO_RESULT, None
        return advise(self._facts.incident, {one.revoke.place: one.suggested for one in estimates})

    def _announced(self, outcomes: Sequence[Outcome], revoke: Revoke) -> Award:
        contract = self._facts.case.contract
        assert contract is not None
        return announced(outcomes, self._lean(revoke), needed=-contract.overtricks(0))

    def _lean(self, revoke: Revoke) -> int:
        """Towards the non-offenders, as tricks for declarer. When both sides revoked there are none."""
        if self._charges.both_sides:
            return 0
        return -1 if self._facts.moments[revoke.place].position.declaring else 1

    def _play(self, revoke: Revoke, width: int) -> Stints[_Played | None]:
        starts, debts, with_debts = [], dict[object, int | None](), False
        for facts, weight in self.plays:
            if (terms := terms_at(facts, revoke, debts)) is None:
                return None
            starts.append(_start(facts, revoke, terms, weight))
            with_debts |= _owes(terms.paid, starts[-1].situation)
        rollout = yield from playing_out(
            starts, self._tuning, width=width, solved_from=_QUICK_TO_SOLVE if self._rough else 13
        )
        outcomes = in_percent(rollout.chances(self._tuning).tolist())
        suggested = self._announced(outcomes, revoke)
        estimate = Estimate(revoke, outcomes, suggested, tuple(turning_points(rollout)), with_debts)
        return _Played(revoke, np.array([fork.outcome for fork in rollout.starts]), estimate)

    def _elsewhere(self) -> Elsewhere | None:
        case = self._facts.case
        if not (case.field and case.field.tables and case.contract and case.declarer):
            return None
        played = self._facts.cardplay
        first = played.turns[0].card if played and played.start.tricks_left == 13 else None
        lead = None if played and first in played.unknown else first  # a likely lead is not a known one
        same = [
            table
            for table in case.field.tables
            if table.contract[:2] == case.contract[:2] and table.declarer is case.declarer
        ]
        return Elsewhere(lead, _totals(table for table in same if lead and table.lead == lead), _totals(same))


def _totals(tables: Iterable[TableResult]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(Counter(table.tricks for table in tables).items(), reverse=True))


def _owes(paid: Sequence[Sequence[int]], situation: Situation) -> bool:
    position = situation.position
    possible = NO_DEBTS[position.declarer_tricks :][: position.tricks_left + 1]
    return any(results[total] != total for results in paid for total in possible)


def _start(facts: TableFacts, revoke: Revoke, terms: LineTerms, weight: float) -> Start:
    played, moment, contract = facts.cardplay, facts.moments[revoke.place], facts.case.contract
    assert played is not None
    assert contract is not None
    turns = [(turn.position, turn.card, turn.can_win) for turn in played.turns[: moment.turn]]
    situation = Situation.after(played.start, turns, contract)._replace(position=moment.position)
    return Start(situation, terms, weight, tuple(card for _, card, _ in turns))
