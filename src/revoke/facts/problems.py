"""The two ways in which facts fall short: one is missing, or several cannot all be true."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from revoke.errors import ImpossibleError
from revoke.facts.keys import Fact, FactKey
from revoke.message import Message

if TYPE_CHECKING:
    from revoke.facts.incident import Incident


class Missing(Exception):
    """A law needs a fact. With no alternatives, the fact cannot be tried out and is simply asked for.

    `comparison` is a yes or a no that may do in its place, as `same_suit` does for two suits.
    """

    def __init__(
        self, key: FactKey | Fact, alternatives: Iterable[Incident] = (), comparison: FactKey | None = None
    ) -> None:
        self.comparison = comparison
        self.key = key if isinstance(key, FactKey) else FactKey(key)
        self.alternatives = list(alternatives)


class Stated(NamedTuple):
    """A fact as the case gives it."""

    key: FactKey | Fact
    value: object = None

    def message(self) -> Message:
        return Message("clash.stated", key=str(self.key), value=self.value, fact=self.key)


THE_CARDS = Message("clash.the-cards")


def clash(*facts: Stated | Message, cause: Message | None = None) -> ImpossibleError:
    """These cannot all be true. The error's path is the first one's key."""
    named = [fact.message() if isinstance(fact, Stated) else fact for fact in facts]
    path = next((str(fact.key) for fact in facts if isinstance(fact, Stated)), None)
    problem = Message("clash.facts", facts=named)
    return ImpossibleError(Message("clash.because", problem=problem, cause=cause), path=path)
