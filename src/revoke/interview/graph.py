"""The whole interview as data, for a page that knows no law and only walks it.

An edge is two numbers: the list of lines that it adds to the ruling, and the node that it leads to. A line
sits on the highest edge below which every ruling has it, which lets very different cases share nodes.

    roots    mode -> edge
    nodes    [question, edge, edge, ...] with an edge for each answer and -1, -1 for an impossible one;
             or [ending] for a ruling
    lines    [section, text], in the order that a ruling shows them: 0 words to say, 1 steps, 2 judgement
"""

import json
from collections.abc import Hashable, Sequence
from functools import cache
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from revoke.errors import UnreadableError
from revoke.formats.notation import quoted
from revoke.interview.ending import Ending, Endings
from revoke.interview.questions import Question
from revoke.interview.tree import Interviewer, Mode, Tree, Visit, mode_name, modes

T = TypeVar("T", bound=Hashable)
_Line = tuple[int, str]


class _Numbered(Generic[T]):
    def __init__(self) -> None:
        self.items: dict[T, int] = {}

    def __call__(self, item: T) -> int:
        return self.items.setdefault(item, len(self.items))


class _Edge(NamedTuple):
    lines: frozenset[_Line]
    node: int


class _Builder:
    def __init__(self) -> None:
        self._interviewer, self._endings = Interviewer(), Endings()
        self._edges: dict[tuple[Hashable, str], _Edge] = {}
        self.follows: dict[_Line, dict[_Line, None]] = {}  # each line, and those seen just before it
        self.endings = _Numbered[Ending]()
        self.questions = _Numbered[str]()
        self.lists = _Numbered[frozenset[_Line]]()
        self.nodes = _Numbered[tuple[int, ...]]()

    def root(self, mode: Mode) -> tuple[int, int]:
        visit = Visit.start(mode)
        tree = self._interviewer.tree(visit)
        assert tree is not None
        lines, node = self._edge(tree, visit)
        return self.lists(lines), node

    def _edge(self, tree: Tree, visit: Visit) -> _Edge:
        if (key := (tree.shape, visit.fingerprint())) not in self._edges:
            self._edges[key] = self._question(tree, visit) if tree.ask else self._ruling(visit)
        return self._edges[key]

    def _ruling(self, visit: Visit) -> _Edge:
        ending, *sections = self._endings.shown(visit)
        lines = [(section, text) for section, texts in enumerate(sections) for text in texts]
        self.follows.setdefault(lines[0], {})
        for before, line in pairwise(lines):
            self.follows.setdefault(line, {})[before] = None
        return _Edge(frozenset(lines), self.nodes((self.endings(ending),)))

    def _question(self, tree: Tree, visit: Visit) -> _Edge:
        assert tree.ask is not None
        question = tree.ask(visit.answers)
        below = [
            self._edge(tree.branches[answer.value], visit.given(question, answer))
            if answer.value in tree.branches
            else None
            for answer in question.answers
        ]
        shared = frozenset.intersection(*(edge.lines for edge in below if edge))
        node = [self.questions(json.dumps(_question_data(question)))]
        for edge in below:
            node += (self.lists(edge.lines - shared), edge.node) if edge else (-1, -1)
        return _Edge(shared, self.nodes(tuple(node)))


def _question_data(question: Question) -> dict[str, Any]:
    return {**question._asdict(), "answers": [answer._asdict() for answer in question.answers]}


def graph(wanted: Sequence[Mode]) -> dict[str, Any]:
    builder = _Builder()
    roots = {mode_name(mode): builder.root(mode) for mode in wanted}
    # The engine gives any two lines in the same order in every ruling, so one order serves for all.
    places = {line: place for place, line in enumerate(TopologicalSorter(builder.follows).static_order())}
    return {
        "roots": roots,
        "nodes": list(builder.nodes.items),
        "lists": [sorted(places[line] for line in lines) for lines in builder.lists.items],
        "lines": list(places),
        "questions": [json.loads(question) for question in builder.questions.items],
        "endings": [ending._asdict() for ending in builder.endings.items],
    }


def compact(data: object) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


@cache
def graph_json(name: str) -> str:
    mode = next((mode for mode in modes() if mode_name(mode) == name), None)
    if mode is None:
        raise UnreadableError(f"{quoted(name)} is not a part of the interview")
    return compact(graph([mode]))
