"""The questions. Each answer sets keys of a case; the words are in the catalogue's `ask` section.

Browsers keep answers by question id and answer value, so neither may change its meaning.
"""

from collections.abc import Mapping
from typing import NamedTuple

from revoke.facts.keys import Fact, FactKey, Part
from revoke.facts.terms import Kind, Noticed, Relation, Response
from revoke.message import Message
from revoke.wording import words
from revoke.wording.catalogue import words_if_any

# Case keys, with `revoke.1.player` for a key inside a table.
Keys = Mapping[str, object]
Answers = Mapping[str, str]
_NO_KEYS: Keys = {}


class Question(NamedTuple):
    id: str
    topic: str  # what its entries in the catalogue start with
    answers: Mapping[str, Keys]  # by value
    about: Mapping[str, object] = {}  # the arguments for those entries
    passing: tuple[str, ...] = ()  # answers that may have changed by the end of play
    find_by: str = "ask"

    @property
    def text(self) -> str:
        return words(f"ask.{self.topic}-text", **self.about)

    @property
    def why(self) -> str:
        return words(f"ask.{self.topic}-why", **self.about)

    @property
    def find_out(self) -> str:
        return words(f"ask.find-out-{self.find_by}")

    @property
    def is_yes_or_no(self) -> bool:
        return tuple(self.answers) in (("yes", "no"), ("first", "neither"))

    def label(self, value: str) -> str:
        if self.is_yes_or_no:
            return words("ask.yes-no", value=value)
        return words(f"ask.{self.topic}-answer", value=value, **self.about)

    def hint(self, value: str) -> str:
        return words_if_any(f"ask.{self.topic}-hint", {**self.about, "value": value})


class Rarity(NamedTuple):
    id: str
    keys: Keys = _NO_KEYS
    keeps: tuple[str, ...] | None = None  # if given, only these questions keep their answers
    lasts: bool = False  # it holds for the whole event, so the page remembers it

    @property
    def label(self) -> str:
        return words("ask.rarity", id=self.id)

    @property
    def assumed(self) -> str:
        """What the ruling takes for granted without it."""
        return words("ask.assumed", id=self.id)


RARITIES = (
    Rarity("second", {"revoke.2": {}}, keeps=("when", "late", "late/claim")),
    Rarity("claim", {"claim": {}}),
    Rarity("kind"),
    Rarity("dummy"),
    Rarity("2007", {"laws": 2007}, lasts=True),
    Rarity("unusual"),
)


def _yes_no(key: str, yes: object = True, no: object = False) -> dict[str, Keys]:
    return {"yes": {key: yes}, "no": {key: no}}


def _each(key: str, *values: str) -> dict[str, Keys]:
    return {str(value): {key: str(value)} for value in values}


WHEN = Question(
    "when",
    "when",
    _each("noticed", Noticed.DURING_PLAY, Noticed.END_OF_PLAY) | {"later": _NO_KEYS},
    passing=("during-play",),
)
AFTER_PLAY = {WHEN.id: "end-of-play"}  # unless it was later still
_LAPSED = (Noticed.NON_OFFENDERS_CALLED, Noticed.ROUND_ENDED, Noticed.AFTER_CORRECTION_PERIOD)

UNUSUAL = Question(
    "unusual",
    "unusual",
    {
        "suspected": {"revoke.1.suspected": True},
        "director": {"revoke.1.director_only": True},
        "after-claim": {"revoke.1.after_claim": True, "noticed": "end-of-play"},
        "dummy-moved": {"revoke.1.false_start": "dummy-moved", "noticed": "during-play"},
        "not-in-dummy": {"revoke.1.false_start": "not-in-dummy", "noticed": "during-play"},
        "kept-shown": {"revoke.1.kept_shown": True},
        "misplay": {"revoke.1.cause": "dummy-misplay"},
        "hidden": {"revoke.1.kind": "hidden-card"},
    },
    passing=("dummy-moved", "not-in-dummy"),
)
SEEN = Question(
    "seen",
    "seen",
    _each("noticed", Noticed.DURING_PLAY, Noticed.CARDS_RETURNED, *_LAPSED),
    passing=("during-play", "cards-returned"),
)


def how_late(claim: bool) -> Question:
    """The offenders' own call matters only to a claim."""
    moments = (Noticed.CARDS_RETURNED, *([Noticed.OFFENDERS_CALLED] if claim else []), *_LAPSED)
    return Question("late/claim" if claim else "late", "late", _each("noticed", *moments), {"claim": claim})


def put_right(two: bool) -> Question:
    first, second = {"revoke.1.corrected": True}, {"revoke.2.corrected": True}
    if not two:
        return Question("fixed", "fixed", {"first": first, "neither": _NO_KEYS}, {"two": two}, ("neither",))
    late = {**second, "revoke.2.trick": 12, "revoke.2.played_on": True}
    answers = {"neither": _NO_KEYS, "first": first, "second": second, "twelve": late, "both": first | second}
    return Question("fixed/two", "fixed", answers, {"two": two}, ("neither", "first", "second"))


def dummy_spoke(two: bool) -> Question:
    first, second = {"revoke.1.raised_by": "dummy"}, {"revoke.2.raised_by": "dummy"}
    if not two:
        return Question("dummy", "dummy", {"first": first, "neither": _NO_KEYS}, {"two": two})
    answers = {"first": first, "second": second, "both": first | second, "neither": _NO_KEYS}
    return Question("dummy/two", "dummy", answers, {"two": two})


_BOARD_QUESTIONS = {
    Fact.DUMMY_LOST_RIGHTS: Question("rights", "rights", _yes_no("dummy_lost_rights")),
    Fact.BY: Question("claimer", "claimer", _each("claim.by", "declarer", "defender")),
    Fact.RESPONSE: Question("response", "response", _each("claim.response", *Response)),
}


class AboutRevoke:
    """The questions about one revoke, worded for what is known of it."""

    def __init__(self, number: int, two: bool, answers: Answers) -> None:
        self._number, self._answers = number, answers
        role = self._answer("player") or self._answer("which")
        which = ("earlier", "later")[number - 1] if two else None
        self._about = {"which": which, "role": role, "side": Message("ask.side", role=role)}

    def _answer(self, name: str, number: int | None = None) -> str | None:
        return self._answers.get(f"{name}.{number or self._number}")

    def _key(self, fact: Fact) -> str:
        return str(FactKey(fact, Part.REVOKE, self._number))

    def _ask(self, topic: str, answers: Mapping[str, Keys], passing: tuple[str, ...] = ()) -> Question:
        return Question(f"{topic}.{self._number}", topic, answers, self._about, passing, "look")

    def kind(self) -> Question:
        rarer = _each(self._key(Fact.KIND), Kind.LEAD_RESTRICTION, Kind.PENALTY_CARD, Kind.NO_CARD)
        return self._ask("kind", {"follow-suit": _NO_KEYS} | rarer)

    def could_comply(self) -> Question:
        return self._ask("could_comply", _yes_no(self._key(Fact.COULD_COMPLY)))._replace(find_by="privately")

    def player(self) -> Question:
        again = self._answer("player", 3 - self._number) == "defender"
        roles = ("defender", *(["other-defender"] if again else []), "declarer", "dummy")
        question = self._ask("player", _each(self._key(Fact.PLAYER), *roles))
        question = question._replace(about={**self._about, "again": again})
        return question._replace(id=f"which.{self._number}") if again else question

    def played_on(self) -> Question:
        topic = "both_played" if self._answer("kind") == Kind.NO_CARD else "played_on"
        return self._ask(topic, _yes_no(self._key(Fact.PLAYED_ON)), passing=("no",))

    def both_played_on(self) -> Question:
        return self._ask("both_played", _yes_no(self._key(Fact.BOTH_PLAYED_ON)), passing=("no",))

    def trick(self) -> Question:
        if self._answer("trick"):
            return Question("same_trick", "same_trick", _yes_no("revoke.2.same_trick"), find_by="look")
        key = self._key(Fact.TRICK)
        return self._ask("trick", {"early": {key: "early"}, "12": {key: 12}})

    def suit(self) -> Question:
        return Question("same_suit", "same_suit", _yes_no("revoke.2.same_suit"), find_by="look")

    def won_by(self) -> Question:
        return self._ask("won_by", _each(self._key(Fact.WON_BY), *Relation))

    def later_tricks(self) -> Question:
        key = self._key(Fact.LATER_TRICKS)
        if self._answer("later") is None:
            return self._ask("later", _yes_no(key, "1+", 0))
        return self._ask("count", {"1": {key: 1}, "2": {key: 2}, "3+": {key: "3+"}})


_REVOKE_QUESTIONS = {
    Fact.PLAYER: AboutRevoke.player,
    Fact.PLAYED_ON: AboutRevoke.played_on,
    Fact.BOTH_PLAYED_ON: AboutRevoke.both_played_on,
    Fact.TRICK: AboutRevoke.trick,
    Fact.SUIT: AboutRevoke.suit,
    Fact.WON_BY: AboutRevoke.won_by,
    Fact.LATER_TRICKS: AboutRevoke.later_tricks,
}


def question_for(key: FactKey, two: bool, answers: Answers) -> Question:
    """The question that supplies a fact which the laws say is missing."""
    assert key.fact is not None
    if not isinstance(key.which, int):
        return _BOARD_QUESTIONS[key.fact]
    return _REVOKE_QUESTIONS[key.fact](AboutRevoke(key.which, two, answers))
