"""One interview in progress, for the terminal. The page does the same over the generated graph."""

from collections.abc import Iterator
from typing import NamedTuple

from revoke.interview.questions import AFTER_PLAY, Answer, Question, Rarity
from revoke.interview.tree import Interviewer, Mode, Tree, Visit


class Place(NamedTuple):
    visit: Visit
    tree: Tree
    asked: tuple[tuple[Question, Answer], ...] = ()

    @property
    def question(self) -> Question | None:
        return self.tree.ask(self.visit.answers) if self.tree.ask else None

    @property
    def answers(self) -> list[Answer]:
        return [a for a in self.question.answers if a.value in self.tree.branches] if self.question else []

    def after(self, answer: Answer) -> "Place":
        question = self.question
        assert question is not None
        asked = (*self.asked, (question, answer)) if len(self.answers) > 1 else self.asked
        return Place(self.visit.given(question, answer), self.tree.branches[answer.value], asked)

    def ends(self) -> Iterator[Visit]:
        if not self.question:
            yield self.visit
        for answer in self.answers:
            yield from self.after(answer).ends()


class Walk:
    def __init__(self) -> None:
        self.mode: Mode = frozenset()
        self._given: dict[str, str] = {}
        self._interviewer = Interviewer()

    def place(self) -> Place:
        """As far as the answers go."""
        visit = Visit.start(self.mode)
        tree = self._interviewer.tree(visit)
        assert tree is not None
        place = Place(visit, tree)
        while question := place.question:
            answers = [
                a for a in place.answers if len(place.answers) == 1 or a.value == self._given.get(question.id)
            ]
            if not answers:
                break
            place = place.after(answers[0])
        return place

    def answer(self, question: Question, answer: Answer) -> None:
        self._given[question.id] = answer.value

    def back(self) -> None:
        self._given = {question.id: answer.value for question, answer in self.place().asked[:-1]}

    def toggle(self, rarity: Rarity) -> None:
        self.mode ^= {rarity.id}
        self._given = {
            id_: value for id_, value in self._given.items() if not rarity.keeps or id_ in rarity.keeps
        }

    def resume(self) -> None:
        """Play has ended."""
        lasting = {q.id: answer.value for q, answer in self.place().asked if answer.value not in q.passing}
        self._given = AFTER_PLAY | lasting
