"""Findings into the steps, the words to say and what is left to judgement."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from revoke.facts.terms import Role
from revoke.laws.editions import Edition
from revoke.laws.findings import Finding, Point
from revoke.laws.rectification import Rectification
from revoke.render.names import Names, counted, listed, ordinal, tricks
from revoke.render.reasons import WORDS
from revoke.ruling import Step

_ORDER = {point: place for place, point in enumerate(Point)}


def _shared_start(clauses: Sequence[str]) -> str:
    """`64A` for 64A1 and 64A2."""
    return "".join(
        same[0] for same in takewhile(lambda each: len(set(each)) == 1, zip(*clauses, strict=False))
    )


class Reasoning:
    def __init__(self, edition: Edition, names: Names, numbered: bool) -> None:
        self.steps: list[Step] = []
        self.say: list[str] = []
        self.judgement: list[str] = []
        self._judged: dict[str, Point] = {}
        self._edition, self._names, self._numbered = edition, names, numbered
        self._words: dict[int | None, dict[str, str]] = {}

    def explain(self, verdicts: Sequence[Rectification], roles: Sequence[Role]) -> None:
        """Only what holds on every possible board is asserted."""
        first, *others = (verdict.findings for verdict in verdicts)
        common = set(first).intersection(*others)
        for finding in dict.fromkeys(first):
            if finding in common:
                self._add(finding, roles)
        self.judgement += sorted(self._judged, key=lambda line: _ORDER[self._judged[line]])
        varying = {f for findings in (first, *others) for f in findings if WORDS[f.point].step} - common
        clauses = sorted({self._edition.cite(finding.clause) for finding in varying})
        if clauses:
            first_law, *other_laws = (
                _shared_start(list(g)) for _, g in groupby(clauses, lambda clause: clause[:2])
            )
            text = (
                f"A fact that was not given would settle the details under Law {listed(clauses, 'or')}, but the "
                "ruling is the same either way."
            )
            self.steps.append(Step(clause=first_law, text=text, also=other_laws))

    def step(self, clause: str, text: str, also: Sequence[str] = ()) -> None:
        cite = self._edition.cite
        self.steps.append(Step(clause=cite(clause), text=text, also=[cite(other) for other in also]))

    @property
    def cites(self) -> list[str]:
        return list(dict.fromkeys(clause for step in self.steps for clause in (step.clause, *step.also)))

    def _add(self, finding: Finding, roles: Sequence[Role]) -> None:
        place = finding.revoke
        if place not in self._words:
            words = {f"c{clause}": self._edition.cite(clause) for clause in ("16C", "64C1", "64C2a", "64C2b")}
            if place is not None:
                price = " That card then becomes a major penalty card." * (roles[place] is Role.DEFENDER)
                words |= self._names.words(place) | {"at_a_price": price}
            self._words[place] = words
        words = self._words[place]
        words["tricks"] = "" if finding.tricks is None else counted(finding.tricks)
        words["giving"] = "" if finding.tricks is None else f", giving declarer {tricks(finding.tricks)}"
        step, say, judgement = WORDS[finding.point]
        which = f"{ordinal(place)}: " if self._numbered and place is not None else ""
        if step:
            self.step(finding.clause, which + step.format_map(words), finding.also)
        if say and (line := which + say.format_map(words)) not in self.say:
            self.say.append(line)
        if judgement:
            self._judged.setdefault(judgement.format_map(words), finding.point)
