"""What the interview shows once it has a ruling."""

from typing import NamedTuple

from revoke.bridge.contract import Contract
from revoke.engine import judge
from revoke.facts.incident import Incident
from revoke.formats.case_file import from_dict
from revoke.inquiry.conflicts import can_happen
from revoke.interview.tree import Visit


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
        ruling, decision = judged.ruling, judged.decision
        assert decision is not None, f"{visit.answers} leaves out {ruling.missing}"
        incident, rectification = decision.incident, decision.rectification
        scored = rectification.is_final or (incident.play_over and not decision.call_back)
        fits = self._what_fits(incident) if rectification.is_final else (tuple(range(14)), False)
        shift = rectification.shift if scored else None
        ending = Ending(
            ruling.decision,
            ruling.status.value,
            decision.call_back,
            ruling.equity_warning or "",
            shift,
            *fits,
        )
        steps = (f"{s.clause}|{s.text}" for s in ruling.steps)
        return Shown(ending, (*ruling.say, *ruling.say_later), tuple(steps), tuple(ruling.judgement))

    def _what_fits(self, incident: Incident) -> tuple[tuple[int, ...], bool]:
        key = (incident.play_over, *(revoke._replace(noticed=None) for revoke in incident.revokes))  # type: ignore[arg-type]
        if key not in self._fits:
            totals = tuple(total for total in range(14) if can_happen(incident._replace(table=total)))
            self._fits[key] = totals, not can_happen(incident._replace(contract=Contract(1, None)))
        return self._fits[key]
