"""What the interview shows once it has a ruling."""

from typing import NamedTuple

from revoke.bridge.contract import Contract
from revoke.engine import judge
from revoke.facts.incident import Incident
from revoke.facts.terms import Status
from revoke.formats.case_file import from_dict
from revoke.hearing import Hearing
from revoke.inquiry.conflicts import can_happen
from revoke.interview.tree import Visit
from revoke.laws.findings import Point
from revoke.render.names import counted, listed


class Ending(NamedTuple):
    decision: str
    status: str
    call_back: bool  # the director is needed again at the end of play
    warning: str
    shift: int | None  # declarer's gain on the tricks entered; None if there is no score yet
    tricks: tuple[int, ...]  # the table results that fit the answers
    needs_trumps: bool  # the answers include a ruff


class Shown(NamedTuple):
    ending: Ending
    say: tuple[str, ...]
    steps: tuple[str, ...]  # each as `clause|text`
    judgement: tuple[str, ...]


class Endings:
    def __init__(self) -> None:
        self._fits: dict[object, tuple[tuple[int, ...], bool]] = {}

    def shown(self, visit: Visit) -> Shown:
        judged = judge(from_dict(visit.case()))
        ruling, hearing = judged.ruling, judged.hearing
        assert hearing is not None, f"{visit.answers} leaves out {ruling.missing}"
        incident, verdict = hearing.board.incident, hearing.verdict
        call_back = not hearing.is_final and any(
            s.counts and not (s.to_correct and s.revoke.trick == 12 and len(verdict.standings) == 1)
            for _, each in hearing.boards
            for s in each.standings
        )
        scored = hearing.is_final or (incident.play_over and not call_back)
        fits = self._what_fits(incident) if hearing.is_final else (tuple(range(14)), False)
        ending = Ending(
            ruling.decision,
            ruling.status.value,
            call_back,
            _warning(hearing),
            verdict.shift if scored else None,
            *fits,
        )
        steps = (f"{s.clause}|{s.text}{f' (Also {listed(s.also)}.)' if s.also else ''}" for s in ruling.steps)
        return Shown(ending, tuple(ruling.say), tuple(steps), tuple(ruling.judgement))

    def _what_fits(self, incident: Incident) -> tuple[tuple[int, ...], bool]:
        key = (incident.play_over, *(revoke._replace(noticed=None) for revoke in incident.revokes))  # type: ignore[arg-type]
        if key not in self._fits:
            totals = tuple(total for total in range(14) if can_happen(incident._replace(table=total)))
            self._fits[key] = totals, not can_happen(incident._replace(contract=Contract(1, None)))
        return self._fits[key]


def _warning(hearing: Hearing) -> str:
    verdict = hearing.verdict
    points = {finding.point for finding in verdict.findings}
    if Point.DEFENDERS_LOSE_GAIN in points:
        return "Equity needs a look. If the defenders gained by the revoke, adjust their score alone."
    if verdict.status is not Status.RULED or not points & {Point.EQUITY_OPEN, Point.EQUITY_OPEN_BOTH}:
        return ""
    if verdict.charges.both_sides:
        return "Equity needs a look. Nobody pays a trick, so ask what would have happened had neither side revoked."
    if Point.REPEAT in points:
        return "Equity needs a look. The second revoke moves no trick, so check that it gained nothing."
    if moved := verdict.charges.transfer:
        return (
            f"Did the revoke cost more than {counted(moved)}, say by cutting off a long suit or an entry? "
            "Then equity needs a look."
        )
    if all(standing.corrected for standing in verdict.standings) or Point.WON_NOTHING in points:
        return ""
    return "Equity needs a look. No trick moves, so any damage from the revoke is for you to put right."
