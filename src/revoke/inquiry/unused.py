"""The figures and facts that were given and did not enter the ruling, each with the reason."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from revoke.facts.events import Revoke
from revoke.facts.incident import Incident
from revoke.facts.terms import Kind, Noticed, Status
from revoke.laws.findings import Point
from revoke.laws.rectification import Rectification, Stage


class Reason(StrEnum):
    EQUITY_TOO_SOON = "equity-too-soon"
    EQUITY_TOO_LATE = "equity-too-late"
    EQUITY_WITHOUT_REVOKE = "equity-without-revoke"
    EQUITY_AFTER_CORRECTION = "equity-after-correction"
    EQUITY_FORFEITED = "equity-forfeited"
    EQUITY_FOR_OTHER_SIDE = "equity-for-other-side"
    EQUITY_FROM_FIRST = "equity-from-first"
    EQUITY_OUTDONE = "equity-outdone"
    SPLIT_FOR_BOTH = "split-for-both"
    SPLIT_WITHOUT_EFFECT = "split-without-effect"
    CORRECTED_TRICKS = "corrected-tricks"
    SETTLED_TRICKS = "settled-tricks"
    REVOKE_TOO_LATE = "revoke-too-late"
    REVOKE_UNANNOUNCED = "revoke-unannounced"
    PENALTY_CARD = "penalty-card"
    LOST_RIGHTS = "lost-rights"
    KEPT_SHOWN = "kept-shown"


class Unused(NamedTuple):
    reason: Reason
    revoke: int | None = None  # its place


def unused(told: Incident, rectification: Rectification) -> Iterator[Unused]:
    stages = {state.revoke.place: state.stage for state in rectification.states}
    points = {(finding.point, finding.revoke) for finding in rectification.findings}
    clauses = {finding.clause for finding in rectification.findings}
    charges = rectification.charges
    for revoke in told.revokes:
        stage = stages.get(revoke.place, Stage.NO_REVOKE)
        if revoke.equity and (reason := _why_not_equity(revoke, stage, told, rectification)):
            yield Unused(reason, revoke.place)
        split = revoke.non_offenders_equity or revoke.tricks_without_error is not None
        if split and (Point.OWN_ERROR, revoke.place) not in points:
            yield Unused(
                Reason.SPLIT_FOR_BOTH if charges.both_sides else Reason.SPLIT_WITHOUT_EFFECT, revoke.place
            )
        if charges.established and stage in (Stage.TOO_LATE, Stage.UNANNOUNCED):
            late = stage is Stage.TOO_LATE
            yield Unused(Reason.REVOKE_TOO_LATE if late else Reason.REVOKE_UNANNOUNCED, revoke.place)
        if revoke.kept_shown and stage is not Stage.STANDS:
            yield Unused(Reason.KEPT_SHOWN, revoke.place)

    if rectification.is_final:
        if told.corrected_tricks is not None and not any(s.total is not None for s in rectification.states):
            yield Unused(Reason.CORRECTED_TRICKS)
        if told.claim and told.claim.settled_tricks not in (None, charges.corrected_total):
            yield Unused(Reason.SETTLED_TRICKS)
    if told.penalty_cards and charges.charged and "64B3" not in clauses:
        yield Unused(Reason.PENALTY_CARD)
    if told.dummy_lost_rights and stages and not any(clause.startswith("43B") for clause in clauses):
        yield Unused(Reason.LOST_RIGHTS)


def _why_not_equity(
    revoke: Revoke, stage: Stage, told: Incident, rectification: Rectification
) -> Reason | None:
    charges, equity = rectification.charges, rectification.equity
    weighed = [other.place for other, _ in equity.judged]
    if revoke.place in weighed:
        # When none beats the automatic result, a finding says so of the first.
        decisive = equity.best.place if equity.best else weighed[0]
        return None if revoke.place == decisive else Reason.EQUITY_OUTDONE
    if stage is Stage.TOO_LATE or revoke.noticed is Noticed.AFTER_CORRECTION_PERIOD:
        return Reason.EQUITY_TOO_LATE
    hidden = revoke.kind is Kind.HIDDEN_CARD
    if stage is Stage.NO_REVOKE and not hidden:
        return Reason.EQUITY_WITHOUT_REVOKE
    waiting = rectification.status in (Status.CORRECT, Status.PLAY_ON) or stage is Stage.UNANNOUNCED
    if waiting or (hidden and not told.play_over):
        return Reason.EQUITY_TOO_SOON
    if all(revoke.place != other.place for other in charges.at_fault):
        return Reason.EQUITY_FOR_OTHER_SIDE if hidden else Reason.EQUITY_AFTER_CORRECTION
    if charges.both_sides:
        return Reason.EQUITY_FROM_FIRST
    gainless = any(finding.point is Point.NOTHING_TO_GAIN for finding in equity.findings)
    return Reason.EQUITY_FORFEITED if stage is Stage.FORFEITED and not gainless else None
