"""One order for the sentences of every ruling, so that the graph can hold each ruling as a set."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from itertools import count

from revoke.interview.conclusion import Sentence

Copy = tuple[Sentence, int]


class SentenceOrder:
    """A sentence that comes twice, or both before and after another, gets a second copy."""

    def __init__(self) -> None:
        self._before: dict[Copy, dict[Copy, None]] = {}
        self._after: dict[tuple[Copy | None, Sentence], Copy] = {}

    def add(self, ruling: Iterable[Sentence]) -> frozenset[Copy]:
        copies, last = [], None
        for sentence in ruling:
            if (last, sentence) not in self._after:
                self._after[last, sentence] = self._link(last, sentence)
            copies.append(last := self._after[last, sentence])
        return frozenset(copies)

    def places(self) -> dict[Copy, int]:
        return {copy: place for place, copy in enumerate(TopologicalSorter(self._before).static_order())}

    def _link(self, last: Copy | None, sentence: Sentence) -> Copy:
        earlier = [last] if last else []
        seen = set(earlier)
        for copy in earlier:
            earlier += (other for other in self._before[copy] if other not in seen)
            seen.update(self._before[copy])
        copy = next((sentence, number) for number in count() if (sentence, number) not in seen)
        self._before.setdefault(copy, {}).update(dict.fromkeys(earlier[:1]))
        return copy
