"""One interview in progress, for the terminal. The page does the same over the generated graph."""

from collections.abc import Iterator
from typing import NamedTuple

from revoke.interview.questions import AFTER_PLAY, Question, Rarity
from revoke.interview.tree import Interviewer, Mode, Tree, Visit


class SoFar(NamedTuple):
    visit: Visit
    tree: Tree
    asked: tuple[tuple[Question, str], ...] = ()

    @property
    def question(self) -> Question | None:
        return self.tree.ask(self.visit.answers) if self.tree.ask else None

    @property
    def answers(self) -> list[str]:
        """Those that are possible."""
        return (
            [value for value in self.question.answers if value in self.tree.branches] if self.question else []
        )

    def after(self, answer: str) -> "SoFar":
        question = self.question
        assert question is not None
        asked = (*self.asked, (question, answer)) if len(self.answers) > 1 else self.asked
        return SoFar(self.visit.given(question, answer), self.tree.branches[answer], asked)

    def ends(self) -> Iterator["SoFar"]:
        if not self.question:
            yield self
        for answer in self.answers:
            yield from self.after(answer).ends()


class Walk:
    def __init__(self) -> None:
        self.mode: Mode = frozenset()
        self._given: dict[str, str] = {}
        self._interviewer = Interviewer()

    def so_far(self) -> SoFar:
        visit = Visit.start(self.mode)
        tree = self._interviewer.tree(visit)
        assert tree is not None
        here = SoFar(visit, tree)
        while question := here.question:
            answer = here.answers[0] if len(here.answers) == 1 else self._given.get(question.id)
            if answer is None or answer not in here.answers:
                break
            here = here.after(answer)
        return here

    def answer(self, question: Question, answer: str) -> None:
        self._given[question.id] = answer

    def back(self) -> None:
        self._given = {question.id: answer for question, answer in self.so_far().asked[:-1]}

    def toggle(self, rarity: Rarity) -> None:
        self.mode ^= {rarity.id}
        self._given = {
            id_: value for id_, value in self._given.items() if not rarity.keeps or id_ in rarity.keeps
        }

    def resume(self) -> None:
        """Play has ended."""
        lasting = {q.id: answer for q, answer in self.so_far().asked if answer not in q.passing}
        self._given = AFTER_PLAY | lasting
