"""Which questions to ask. The laws name each fact as they reach for it; one that changes nothing is dropped."""

import json
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from revoke.decide import first_wanted
from revoke.facts.keys import FactKey
from revoke.facts.terms import Noticed
from revoke.formats.case_file import from_dict
from revoke.interview import questions
from revoke.interview.questions import RARITIES, Answers, Keys, Question

Mode = frozenset[str]  # the rarities in play
Asker = Callable[[Answers], Question]


def covered(mode: Mode) -> bool:
    """Every mixture would make a page too large to carry."""
    if "unusual" in mode:
        return mode <= {"unusual", "2007"}
    return "second" not in mode or len(mode - {"second", "2007"}) <= 1


def modes() -> list[Mode]:
    names = [rarity.id for rarity in RARITIES]
    every = (frozenset(chosen) for size in range(len(names) + 1) for chosen in combinations(names, size))
    return [mode for mode in every if covered(mode)]


def mode_name(mode: Mode) -> str:
    return "-".join(rarity.id for rarity in RARITIES if rarity.id in mode) or "ordinary"


class Visit(NamedTuple):
    """A director's answers so far."""

    mode: Mode
    answers: Answers
    keys: Keys

    @staticmethod
    def start(mode: Mode) -> "Visit":
        keys = {key: value for rarity in RARITIES if rarity.id in mode for key, value in rarity.keys.items()}
        return Visit(mode, {}, {"revoke.1": {}, **keys})

    def given(self, question: Question, answer: str) -> "Visit":
        return Visit(
            self.mode, {**self.answers, question.id: answer}, {**self.keys, **question.answers[answer]}
        )

    def case(self) -> dict[str, Any]:
        case: dict[str, Any] = {"revoke": [{} for key in ("revoke.1", "revoke.2") if key in self.keys]}
        for key, value in self.keys.items():
            match key.split("."):
                case ["revoke", number, name]:
                    case["revoke"][int(number) - 1][name] = value
                case ["claim", *name]:
                    case.setdefault("claim", {}).update(dict.fromkeys(name, value))
                case [name]:
                    case[name] = value
        return case

    def fingerprint(self) -> str:
        return json.dumps(self.keys, sort_keys=True)


class Tree(NamedTuple):
    """A question with what follows each possible answer, or, with no question, a ruling.

    A question with only one possible answer is answered without being asked.
    """

    shape: Hashable  # equal for trees that ask the same and rule the same
    ask: Asker | None = None
    branches: dict[str, "Tree"] = {}  # noqa: RUF012


class Interviewer:
    def __init__(self) -> None:
        self._grown: dict[str, Tree | None] = {}
        self._shapes: dict[Hashable, int] = {}

    def tree(self, visit: Visit) -> Tree | None:
        """None if no board fits the answers."""
        for ask in _openers(visit):
            if ask(visit.answers).id not in visit.answers:
                return self._fork(visit, ask)
        if (key := visit.fingerprint()) not in self._grown:
            self._grown[key] = self._from_laws(visit)
        return self._grown[key]

    def _from_laws(self, visit: Visit) -> Tree | None:
        wanted = first_wanted(from_dict(visit.case()))
        if isinstance(wanted, FactKey):
            return self._fork(visit, partial(questions.question_for, wanted, "second" in visit.mode))
        # Even with no revoke, the players are told either to play on or that the result stands.
        playing = visit.keys.get("noticed") == Noticed.DURING_PLAY
        return wanted and Tree(self._shape((wanted.outcome(), playing)))

    def _fork(self, visit: Visit, ask: Asker) -> Tree | None:
        question = ask(visit.answers)
        grown = ((answer, self.tree(visit.given(question, answer))) for answer in question.answers)
        branches = {value: tree for value, tree in grown if tree}
        # "The same defender" needs the first to be named, even where nobody else was possible.
        referred_to = question.id == "player.1" and "second" in visit.mode and len(branches) == 1
        referred_to = referred_to and any(tree.ask for tree in branches.values())
        if len({tree.shape for tree in branches.values()}) <= 1 and not referred_to:
            return next(iter(branches.values()), None)
        shape = self._shape((question.id, *((value, tree.shape) for value, tree in branches.items())))
        return Tree(shape, partial(_reworded, ask, question), branches)

    def _shape(self, parts: Hashable) -> int:
        return self._shapes.setdefault(parts, len(self._shapes))


def _reworded(ask: Asker, grown: Question, answers: Answers) -> Question:
    """The question for the answers really given, some of which may have been dropped as needless."""
    question = ask(answers)
    return question if question.id == grown.id else grown


def _openers(visit: Visit) -> Iterator[Asker]:
    """What the laws would otherwise assume."""
    mode, answers, two = visit.mode, visit.answers, "second" in visit.mode
    if "unusual" in mode:
        yield lambda _: questions.UNUSUAL
        if answers["unusual"] == "suspected":  # nothing is asked aloud until the director has looked
            yield lambda known: questions.AboutRevoke(1, two, known).could_comply()
        if answers["unusual"] == "director":
            yield lambda _: questions.SEEN
        if "noticed" in visit.keys and "when" not in answers:
            return
    yield lambda _: questions.WHEN
    if answers.get("when") == "later":
        yield lambda _: questions.how_late("claim" in mode)
    if "dummy" in mode:
        yield lambda _: questions.dummy_spoke(two)
    if two or (answers.get("dummy") == "first" and answers["when"] != "during-play"):
        yield lambda _: questions.put_right(two)
    if "kind" in mode:
        yield lambda known: questions.AboutRevoke(1, two, known).kind()
        if two:
            yield lambda known: questions.AboutRevoke(2, two, known).kind()
