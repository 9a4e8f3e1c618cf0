"""The whole interview as data, for a page that knows no law and only walks it.

An edge is two numbers: the lines that it adds to the ruling, and the node that it leads to. Lines that every
ruling below an edge begins or ends with are kept on the edge, which lets very different cases share nodes.

    roots      mode -> edge
    nodes      [question, edge, edge, ...] with one edge for each answer and -1, -1 for an impossible one;
               or [ending] for a ruling
    additions  six lists of lines: those before and those after, for the words, the steps and the judgement
"""

import json
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from revoke.errors import UnreadableError
from revoke.formats.notation import quoted
from revoke.interview.ending import Ending, Endings
from revoke.interview.questions import Question
from revoke.interview.tree import Interviewer, Mode, Tree, Visit, mode_name, modes

T = TypeVar("T", bound=Hashable)
Lines = tuple[int, ...]


class _Numbered(Generic[T]):
    def __init__(self) -> None:
        self.items: dict[T, int] = {}

    def __call__(self, item: T) -> int:
        return self.items.setdefault(item, len(self.items))


class _Edge(NamedTuple):
    """For each section, the lines that all rulings below begin with, and those they then all end with."""

    before: tuple[Lines, ...]
    after: tuple[Lines, ...]
    closed: tuple[bool, ...]  # nothing below adds to the section
    node: int


class _Builder:
    def __init__(self) -> None:
        self.interviewer, self._endings = Interviewer(), Endings()
        self._edges: dict[tuple[int, str], _Edge] = {}
        self.lines = _Numbered[str]()
        self.endings = _Numbered[Ending]()
        self.questions = _Numbered[str]()
        self.additions = _Numbered[tuple[Lines, ...]]()
        self.nodes = _Numbered[tuple[int, ...]]()

    def edge(self, tree: Tree, visit: Visit) -> _Edge:
        if (key := (id(tree), visit.fingerprint())) not in self._edges:
            self._edges[key] = self._question(tree, visit) if tree.ask else self._ruling(visit)
        return self._edges[key]

    def _ruling(self, visit: Visit) -> _Edge:
        ending, *sections = self._endings.shown(visit)
        lines = tuple(tuple(map(self.lines, section)) for section in sections)
        return _Edge(lines, ((),) * 3, (True,) * 3, self.nodes((self.endings(ending),)))

    def _question(self, tree: Tree, visit: Visit) -> _Edge:
        assert tree.ask is not None
        question = tree.ask(visit.answers)
        below = {
            answer.value: self.edge(tree.branches[answer.value], visit.given(question, answer))
            for answer in question.answers
            if answer.value in tree.branches
        }
        before, after, closed = [], [], []
        left: dict[str, list[Lines]] = {value: [] for value in below}
        for section in range(3):
            start = _shared(edge.before[section] for edge in below.values())
            rest = {value: (e.before[section][len(start) :], e.after[section]) for value, e in below.items()}
            # With nothing to come between them, an edge's last opening lines are also closing lines.
            rest = {v: ((), a + b) if below[v].closed[section] else (a, b) for v, (a, b) in rest.items()}
            end = _shared(last[::-1] for _, last in rest.values())[::-1]
            for value, (first, last) in rest.items():
                left[value] += (first, last[: len(last) - len(end)])
            before.append(start)
            after.append(end)
            closed.append(all(e.closed[section] and not any(left[v][-2:]) for v, e in below.items()))
        node = [self.questions(json.dumps(_question_data(question)))]
        for answer in question.answers:
            edge = below.get(answer.value)
            node += (self.additions(tuple(left[answer.value])), edge.node) if edge else (-1, -1)
        return _Edge(tuple(before), tuple(after), tuple(closed), self.nodes(tuple(node)))


def _shared(lists: Iterable[Lines]) -> Lines:
    first, *others = lists
    for place, line in enumerate(first):
        if any(other[place : place + 1] != (line,) for other in others):
            return first[:place]
    return first


def _question_data(question: Question) -> dict[str, Any]:
    return {**question._asdict(), "answers": [answer._asdict() for answer in question.answers]}


def graph(wanted: Sequence[Mode], progress: Callable[[], object] = lambda: None) -> dict[str, Any]:
    builder, roots, trees = _Builder(), {}, []
    for mode in wanted:
        visit = Visit.start(mode)
        tree = builder.interviewer.tree(visit)
        assert tree is not None
        trees.append(tree)  # edges are remembered by the identity of their trees
        edge = builder.edge(tree, visit)
        added = tuple(lines for pair in zip(edge.before, edge.after, strict=True) for lines in pair)
        roots[mode_name(mode)] = [builder.additions(added), edge.node]
        progress()
    lists = _Numbered[Lines]()
    questions = [json.loads(question) for question in builder.questions.items]
    for question in questions:
        question |= {key: builder.lines(question[key]) for key in ("why", "find_out")}
    endings = [
        [
            builder.lines(e.decision),
            e.status,
            int(e.call_back),
            builder.lines(e.warning),
            e.shift,
            lists(e.tricks),
            int(e.needs_trumps),
        ]
        for e in builder.endings.items
    ]
    return {
        "roots": roots,
        "nodes": list(builder.nodes.items),
        "additions": [[lists(lines) for lines in addition] for addition in builder.additions.items],
        "lists": list(lists.items),
        "lines": list(builder.lines.items),
        "questions": questions,
        "endings": endings,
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
