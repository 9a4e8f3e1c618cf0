"""The questions, in a director's words. Each answer sets keys of a case.

Browsers keep answers by question id and answer value, so neither may change its meaning.
"""

from collections.abc import Mapping
from typing import NamedTuple

from revoke.facts.keys import FactKey

# Case keys, with `revoke.1.player` for a key inside a table.
Keys = Mapping[str, object]
Answers = Mapping[str, str]
_NO_KEYS: Keys = {}


class Answer(NamedTuple):
    value: str
    label: str
    keys: Keys = _NO_KEYS
    hint: str = ""


class Question(NamedTuple):
    id: str
    text: str
    why: str
    find_out: str
    answers: tuple[Answer, ...]
    passing: tuple[str, ...] = ()  # answers that may have changed by the end of play


class Rarity(NamedTuple):
    id: str
    label: str
    assumed: str  # what the ruling takes for granted without it
    keys: Keys = _NO_KEYS
    keeps: tuple[str, ...] | None = None  # if given, only these questions keep their answers


RARITIES = (
    Rarity(
        "second", "Another revoke", "only one revoke", {"revoke.2": {}}, keeps=("when", "late", "late/claim")
    ),
    Rarity("claim", "A claim", "no claim or concession", {"claim": {}}),
    Rarity("kind", "Penalty card, lead restriction, skipped trick", "a plain failure to follow suit"),
    Rarity("dummy", "Dummy spoke up", "dummy did not raise it during play"),
    Rarity("2007", "2007 Laws", "the 2017 Laws", {"laws": 2007}),
)

_ASK_THE_TABLE = (
    "Ask each player in turn. If they disagree, decide on the balance of probabilities (Law 85A), and tell "
    "them that they may appeal."
)
_LOOK_AT_THE_CARDS = (
    "Have the players turn their own cards over, one trick at a time. During play only you can order that "
    "(Law 66C), and you should expose no more than you must; after play anyone may ask (Law 66D). If the cards "
    "are mixed, rebuild the play from the hands and decide on the balance of probabilities (Law 85A). A side "
    "that alone mixed its cards loses the doubt."
)


def _yes_no(key: str, yes: object = True, no: object = False) -> tuple[Answer, ...]:
    return Answer("yes", "Yes", {key: yes}), Answer("no", "No", {key: no})


def _noticed(moment: str, label: str, hint: str = "") -> Answer:
    return Answer(moment, label, {"noticed": moment}, hint)


WHEN = Question(
    "when",
    "When was the revoke pointed out?",
    "During play it may still be put right (Law 62). At the end, tricks may move (Law 64A). Later, less can be "
    "done (Law 64B). What counts is when it was first mentioned, not when you arrived.",
    _ASK_THE_TABLE,
    (
        _noticed("during-play", "Play is still going on"),
        _noticed("end-of-play", "By the end of play", "The hands were not all back in the board"),
        Answer("later", "Later than that"),
    ),
    passing=("during-play",),
)


AFTER_PLAY = {WHEN.id: "end-of-play"}  # unless it was later still


def how_late(claim: bool) -> Question:
    """The offenders' own call matters only to a claim."""
    offenders = _noticed("offenders-called", "Only an offender had called on the next board")
    return Question(
        "late/claim" if claim else "late",
        "How far had things gone when it was first pointed out?",
        "No trick moves once a non-offender has called on the next board (Law 64B4) or the round has ended "
        "(64B5). Equity can still be restored until the correction period ends.",
        _ASK_THE_TABLE,
        (
            _noticed(
                "cards-returned",
                "The hands were back in the board",
                "Nobody had called on the next one"
                if claim
                else "Same round, and no non-offender had called since",
            ),
            *([offenders] if claim else []),
            _noticed("non-offenders-called", "A non-offender had called on the next board"),
            _noticed("round-ended", "The round had ended"),
            _noticed(
                "after-correction-period",
                "The correction period was over",
                "Usually 30 minutes after the scores are up",
            ),
        ),
    )


def put_right(two: bool) -> Question:
    first, second = {"revoke.1.corrected": True}, {"revoke.2.corrected": True}
    why = (
        "A revoke that was put right in time costs no trick, unless a dummy without rights asked (Law 43B2b)."
    )
    if not two:
        answers = (Answer("first", "Yes", first), Answer("neither", "No"))
        return Question(
            "fixed", "Was the card put right at the time?", why, _ASK_THE_TABLE, answers, ("neither",)
        )
    late = {**second, "revoke.2.trick": 12, "revoke.2.played_on": True}
    return Question(
        "fixed/two",
        "Has either revoke been put right already?",
        f"{why} Take them in the order they were played, and count tricks in the corrected play.",
        _ASK_THE_TABLE,
        (
            Answer("neither", "Neither"),
            Answer("first", "The earlier one", first),
            Answer("second", "The later one", second, "Before that side played to the next trick"),
            Answer("twelve", "The later one, at trick 12", late, "After that side had played to trick 13"),
            Answer("both", "Both", first | second),
        ),
        passing=("neither", "first", "second"),
    )


def dummy_spoke(two: bool) -> Question:
    first, second = {"revoke.1.raised_by": "dummy"}, {"revoke.2.raised_by": "dummy"}
    why = "Dummy may ask declarer, but not a defender (Law 61B2). A dummy who has lost his rights may do neither."
    if not two:
        text = "Was dummy the first to ask about it, or point it out, during the play?"
        return Question(
            "dummy", text, why, _ASK_THE_TABLE, (Answer("first", "Yes", first), Answer("neither", "No"))
        )
    answers = (
        Answer("first", "The earlier one", first),
        Answer("second", "The later one", second),
        Answer("both", "Both", first | second),
        Answer("neither", "Neither"),
    )
    return Question(
        "dummy/two",
        "Which revoke was dummy the first to raise, during the play?",
        why,
        _ASK_THE_TABLE,
        answers,
    )


_BOARD_QUESTIONS = {
    "dummy_lost_rights": Question(
        "rights",
        "Had dummy looked at another hand, or left the seat to watch declarer?",
        "That loses dummy's rights (Law 43A2). Declarer's revoke is then paid for even though it is put right, "
        "and a defender's is not rectified (43B).",
        _ASK_THE_TABLE,
        _yes_no("dummy_lost_rights"),
    ),
    "claim.by": Question(
        "claimer",
        "Who claimed or conceded?",
        "A claim or concession by the offending side establishes the revoke (Law 63A3).",
        _ASK_THE_TABLE,
        (
            Answer("declarer", "Declarer", {"claim.by": "declarer"}),
            Answer("defender", "A defender", {"claim.by": "defender"}),
        ),
    ),
    "claim.response": Question(
        "response",
        "What did the other side say to the claim?",
        "Agreeing to an opponent's claim can establish the revoke. Objecting to it cannot (Law 63A).",
        _ASK_THE_TABLE,
        (
            Answer("agreed", "They agreed", {"claim.response": "agreed"}),
            Answer("disputed", "They objected", {"claim.response": "disputed"}),
            Answer("none", "Nothing", {"claim.response": "none"}),
        ),
    ),
}


class AboutRevoke:
    """The questions about one revoke, worded for what is known of it."""

    def __init__(self, number: int, two: bool, answers: Answers) -> None:
        self._number, self._answers = number, answers
        self._key = f"revoke.{number}"
        self._it = f"the {('earlier', 'later')[number - 1]} revoke" if two else "the revoke"
        self._role = self._answer("player") or self._answer("which")

    def _answer(self, name: str, number: int | None = None) -> str | None:
        return self._answers.get(f"{name}.{number or self._number}")

    def _ask(self, name: str, text: str, why: str, answers: tuple[Answer, ...]) -> Question:
        passing = ("no",) if name in ("played_on", "both_played") else ()
        return Question(f"{name}.{self._number}", text, why, _LOOK_AT_THE_CARDS, answers, passing)

    def _sets(self, key: str, *choices: tuple[str, str]) -> tuple[Answer, ...]:
        return tuple(Answer(value, label, {f"{self._key}.{key}": value}) for value, label in choices)

    @property
    def _side(self) -> str:
        if self._role is None:
            return "the offending side"
        return "declarer or dummy" if self._role in ("declarer", "dummy") else "either defender"

    def kind(self) -> Question:
        return self._ask(
            "kind",
            f"What was {self._it}?",
            "Ignoring a lead restriction is a full revoke. Not playing a penalty card moves no trick (Law 64B3), "
            "and a skipped trick costs one at most (67B1). A player who could not have complied has not revoked (59).",
            (
                Answer("follow-suit", "Not following suit"),
                *self._sets(
                    "kind",
                    ("lead-restriction", "Not leading as declarer required"),
                    ("penalty-card", "Not playing a penalty card"),
                    ("no-card", "Playing no card to a trick"),
                ),
            ),
        )

    def player(self) -> Question:
        other = self._answer("player", 3 - self._number) == "defender"
        defenders = [("defender", "The same defender"), ("other-defender", "The other defender")]
        return self._ask(
            "which" if other else "player",
            "Who revoked?" if self._it == "the revoke" else f"Who made {self._it}?",
            "Only a defender gets a penalty card (Law 62B). Dummy can revoke, but no trick moves for it (64B3).",
            self._sets(
                "player",
                *(defenders if other else [("defender", "A defender")]),
                ("declarer", "Declarer"),
                ("dummy", "Dummy"),
            ),
        )

    def played_on(self) -> Question:
        after = "" if self._it == "the revoke" else f" after {self._it}"
        if self._answer("kind") == "no-card":
            why = "Until both sides have, the missing card is simply supplied (Law 67A)."
            text = f"Have both sides played to the next trick{after}?"
            return self._ask("both_played", text, why, _yes_no(f"{self._key}.played_on"))
        return self._ask(
            "played_on",
            f"Has {self._side} played to the next trick{after}?",
            "Leading, playing or naming a card establishes the revoke (Law 63A). Turning the trick over does not, "
            "nor does an opponent's lead. Ignore any card played after the revoke was pointed out.",
            _yes_no(f"{self._key}.played_on"),
        )

    def trick(self) -> Question:
        if self._answer("trick"):
            why = (
                "If both sides revoke on one trick and only one has played on, both are put right (Law 62C3)."
            )
            text = "Were the two revokes on the same trick?"
            return Question("same_trick", text, why, _LOOK_AT_THE_CARDS, _yes_no("revoke.2.same_trick"))
        return self._ask(
            "trick",
            f"Which trick was {self._it} on?",
            "A revoke at trick 12 moves no trick (Law 64B6). It is put right if the hands are not yet all back in "
            "the board (62D).",
            (
                Answer("early", "Trick 11 or earlier", {f"{self._key}.trick": "early"}),
                Answer("12", "Trick 12", {f"{self._key}.trick": 12}, "Each player had two cards"),
            ),
        )

    def suit(self) -> Question:
        why = "A second revoke by the same player in the same suit moves no further trick (Law 64B2)."
        text = "Was the same suit required both times?"
        return Question("same_suit", text, why, _LOOK_AT_THE_CARDS, _yes_no("revoke.2.same_suit"))

    def won_by(self) -> Question:
        labels = {
            None: ("The player who revoked", "That player's partner", "An opponent"),
            "declarer": ("Declarer's own hand", "Dummy", "A defender"),
            "dummy": ("Dummy", "Declarer's own hand", "A defender"),
        }.get(self._role, ("The defender who revoked", "That defender's partner", "Declarer or dummy"))
        return self._ask(
            "won_by",
            "Who won the revoke trick?" if self._it == "the revoke" else f"Who won the trick of {self._it}?",
            "It costs two tricks only if the revoker's own hand won it (Law 64A1). Dummy's hand is not declarer's. "
            "If the card was put right, answer for the legal card.",
            self._sets("won_by", *zip(("offender", "partner", "opponents"), labels, strict=True)),
        )

    def later_tricks(self) -> Question:
        key = f"{self._key}.later_tricks"
        after = "that one" if self._it == "the revoke" else f"the trick of {self._it}"
        why = (
            "Only the revoke trick and later ones can move, each once (Law 64A). Claimed tricks count as won."
        )
        if self._answer("later") is None:
            return self._ask(
                "later", f"Did {self._side} win any trick after {after}?", why, _yes_no(key, "1+", 0)
            )
        counts = (
            Answer("1", "One", {key: 1}),
            Answer("2", "Two", {key: 2}),
            Answer("3+", "Three or more", {key: "3+"}),
        )
        return self._ask("count", f"How many tricks did that side win after {after}?", why, counts)


def question_for(key: FactKey, two: bool, answers: Answers) -> Question:
    """The question that supplies a key which the laws say is missing."""
    if str(key) in _BOARD_QUESTIONS:
        return _BOARD_QUESTIONS[str(key)]
    assert isinstance(key.which, int)
    question: Question = getattr(AboutRevoke(key.which, two, answers), str(key.fact))()
    return question
