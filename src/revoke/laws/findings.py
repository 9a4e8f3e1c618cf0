"""What the laws find, each with its clause. A point's words are under its name in the catalogue."""

from enum import StrEnum, auto
from typing import NamedTuple

from revoke.facts.events import FacedCard


class Point(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")

    # What happened
    CHECK_PRIVATELY = auto()
    CHECKED_PRIVATELY = auto()
    DISPUTED = auto()
    ALL_LEGAL = auto()
    DID_NOT_FOLLOW = auto()
    IGNORED_RESTRICTION = auto()
    KEPT_PENALTY_CARD = auto()
    DEEMED_REVOKE = auto()
    CARD_OWED = auto()
    CARD_WAS_SUPPLIED = auto()
    WAS_VOID = auto()
    COULD_NOT_COMPLY = auto()
    PLAY_HAD_STOPPED = auto()
    ONLY_HIDDEN = auto()
    HIDDEN_AND_REVOKED = auto()
    MISSING_CARD = auto()
    EXTRA_CARD = auto()
    MISPLAY_STANDS = auto()
    MISPLAY_WITHDRAWN = auto()
    CONCEALED = auto()
    DIRECTOR_WAITS = auto()
    DIRECTOR_STEPS_IN = auto()
    # Disputed facts
    FACTS_TO_FIND = auto()
    FACTS_FOUND = auto()
    FACTS_UNDETERMINED = auto()
    SAME_EITHER_WAY = auto()
    ONE_SIDE_MIXED = auto()
    BOTH_MIXED = auto()
    MIXERS_LOSE = auto()
    FOUND_THOUGH_MIXED = auto()
    # Who asked
    DECLARER_ASKED = auto()
    DUMMY_ASKED_DECLARER = auto()
    DUMMY_ASKED_DEFENDER = auto()
    DEFENDER_ASKED_DECLARER = auto()
    DEFENDER_ASKED_PARTNER = auto()
    CORRECTED_AND_CHARGED = auto()
    NO_RECTIFICATION_NOW = auto()
    DEFENDERS_LOSE_GAIN = auto()
    NO_RECTIFICATION_AT_ALL = auto()
    # Establishment
    DUMMY_MOVED_A_CARD = auto()
    CALLED_FOR_NO_CARD = auto()
    PLAYED_ON = auto()
    PLAYED_OR_NAMED = auto()
    NEVER_CORRECTED = auto()
    NOT_PLAYED_ON = auto()
    OFFENDERS_CLAIMED = auto()
    AGREED_TO_CLAIM = auto()
    AGREEMENT_FINAL = auto()
    AGREEMENT_NOT_FINAL = auto()
    CLAIM_NOT_AGREED = auto()
    ESTABLISHED_EITHER_WAY = auto()
    STANDS_AS_PLAYED = auto()
    TOO_LATE = auto()
    # Correction
    MUST_CORRECT = auto()
    CORRECT_THOUGH_PLAYED_ON = auto()
    CORRECT_UNLESS_ACCEPTED = auto()
    WAS_CORRECTED = auto()
    BOTH_ON_ONE_TRICK = auto()
    BOTH_WERE_CORRECTED = auto()
    TRICK_12_CORRECTED = auto()
    DEFENDERS_TRICK_12_CORRECTED = auto()
    TRICK_12_STANDS = auto()
    TRICK_12_PARTNER = auto()
    CLAIM_TO_SETTLE = auto()
    CLAIM_SETTLED = auto()
    CLAIM_SETTLED_FIRST = auto()
    CLAIM_TAKEN_AS_SETTLED = auto()
    CLAIMED_TRICKS_COUNT = auto()
    SUBSTITUTE = auto()
    BECOMES_PENALTY_CARD = auto()
    TAKEN_BACK = auto()
    ALREADY_FACED = auto()
    DECLARER_MAY_ACCEPT = auto()
    DECLARER_ACCEPTED = auto()
    OPPONENTS_MAY_CHANGE = auto()
    PARTNER_MAY_CHANGE = auto()
    UNAUTHORIZED = auto()
    UNAUTHORIZED_BAR_PENALTY_CARD = auto()
    # Penalty cards
    PLAYED_AFTER_ATTENTION = auto()
    KEPT_CARD_EXPOSED = auto()
    KEPT_CARD_NO_PENALTY = auto()
    MINOR_BECOMES_MAJOR = auto()
    PENALTY_CARD_DUTY = auto()
    LEAD_OPTIONS = auto()
    PENALTY_CARD_AUTHORIZED = auto()
    ONLY_DUTY_AUTHORIZED = auto()
    SEVERAL_PENALTY_CARDS = auto()
    # Transfer
    WON_IT_AND_MORE = auto()
    WON_IT_ONLY = auto()
    PARTNER_WON_IT = auto()
    WON_LATER = auto()
    WON_NOTHING = auto()
    REPEAT = auto()
    REPEAT_OF_CORRECTED = auto()
    NOT_HIS_REPEAT = auto()
    DUMMYS_CARD = auto()
    FACED_CARD = auto()
    FACED_CARD_IS_NO_BAR = auto()
    OPPONENTS_CALLED = auto()
    OWN_CALL_IS_NO_BAR = auto()
    ROUND_ENDED = auto()
    TRICK_12 = auto()
    BOTH_SIDES = auto()
    ONLY_ONE_SIDE_COUNTS = auto()
    NO_TRICK_TWICE = auto()
    TRANSFER_EITHER_WAY = auto()
    # Equity
    EQUITY_OPEN = auto()
    EQUITY_OPEN_REPEAT = auto()
    EQUITY_OPEN_BOTH = auto()
    EQUITY_REPLACES = auto()
    EQUITY_NO_BETTER = auto()
    NOTHING_TO_GAIN = auto()
    EQUITY_WITH_DEBT = auto()
    EQUITY_FOR_REPEAT = auto()
    EQUITY_FOR_BOTH = auto()
    HIDDEN_CARD_ADJUSTED = auto()
    HIDDEN_CARD_DID_NO_HARM = auto()
    WEIGHED_IN_POINTS = auto()
    WEIGHED_IN_TRICKS = auto()
    ARTIFICIAL = auto()
    ARTIFICIAL_UNCOMPARED = auto()
    OWN_ERROR = auto()
    KNOCKOUT_AVERAGED = auto()
    OTHER_TABLE_HAS_A_RESULT = auto()


class Finding(NamedTuple):
    clause: str
    point: Point
    revoke: int | None = None  # its place among the board's revokes, from 0
    tricks: int | None = None
    also: tuple[str, ...] = ()
    faced: FacedCard | None = None  # the penalty card that it leaves on the table


def made(*findings: Finding | None) -> tuple[Finding, ...]:
    """The findings of those clauses that had one."""
    return tuple(filter(None, findings))
