"""What a ruling says beyond the laws' findings: on the figures, the score and the defaults used."""

from revoke.bridge.field import Scoring
from revoke.facts.terms import Noticed
from revoke.hearing import Hearing
from revoke.laws import law12
from revoke.laws.editions import CURRENT
from revoke.render import scores
from revoke.render.names import tricks
from revoke.render.questions import question
from revoke.render.reasoning import Reasoning
from revoke.ruling import (
    Evidence,
    Result,
    Tricks,
)

_NOTICED = {
    Noticed.DURING_PLAY: "The cards stop short, so play is taken to be still going on (noticed = during-play).",
    Noticed.END_OF_PLAY: "It was first pointed out when play ended, before all the hands were back in the board "
    "(noticed = end-of-play).",
}


def explain_figures(hearing: Hearing, reasoning: Reasoning, totals: Tricks) -> None:
    """What the cards add to the laws' findings."""
    case, endings = hearing.board.case, hearing.endings
    if endings:
        reasoning.step(
            "62D1", f"Replayed, the last two tricks leave declarer with {tricks(endings[0].tricks)}."
        )
    if len(endings) > 1:
        used = "the first is used" if case.corrected_tricks is None else "your corrected_tricks is used"
        reasoning.judgement.append(
            f"Open point: the revoker's partner has a choice that matters. Declarer takes {tricks(endings[0].tricks)} "
            f"if the withdrawn card suggested the better play, and {endings[1].tricks} if it did not. Only you can "
            f"say which (Law 62D2); {used}."
        )
    elif endings and case.corrected_tricks not in (None, endings[0].tricks):
        reasoning.judgement.append(
            f"Your corrected_tricks, {case.corrected_tricks}, is used in place of the replay."
        )
    if (
        case.corrected_tricks is not None
        and hearing.is_final
        and hearing.verdict.charges.corrected_total is None
    ):
        reasoning.judgement.append("corrected_tricks was not used, since the revoke is not put right.")
    if hearing.double_dummy is not None and hearing.review is not None:
        differs = (
            "which differs from"
            if hearing.verdict.charges.both_sides
            else "which is better for the non-offenders than"
        )
        compared = differs if hearing.review else "which gives the non-offenders no more than"
        reasoning.judgement.insert(
            0,
            f"With legal play, double dummy gives declarer {tricks(hearing.double_dummy)}, {compared} the automatic "
            f"{totals.automatic}. That is evidence, not the ruling: real players often do better or worse.",
        )
    if hearing.unsure_spots:
        which = " ".join(question(key) for key in hearing.unsure_spots).replace("ruling", "figure")
        reasoning.judgement.insert(0, f"There is no double-dummy figure, because it depends on an x. {which}")


def explain_score(hearing: Hearing, reasoning: Reasoning, table: Result, ruled: Result) -> None:
    incident = hearing.board.incident
    if ruled.tricks is not None:
        was = (
            scores.score_text(incident, table.tricks)
            if table.name == "table" and table.tricks != ruled.tricks
            else ""
        )
        before = f" At the table it was {was}." if was else ""
        reasoning.step("77", f"The score is {scores.outcome_text(incident, ruled.tricks)}.{before}")
    if incident.field and ruled.points_ns is not None and ruled.points_ew is not None:
        worth = (scores.points_text(incident, points) for points in (ruled.points_ns, ruled.points_ew))
        clause = "78B" if incident.field.scoring is Scoring.IMPS else "78A"
        reasoning.step(
            clause, "Against the field that is {} for North-South and {} for East-West.".format(*worth)
        )


def assumptions(hearing: Hearing, evidence: Evidence | None) -> list[str]:
    board = hearing.board
    case, revokes = board.case, board.incident.revokes
    assumed = list(case.notes)
    if case.laws is None:
        assumed.append(f"The current edition applies (laws = {CURRENT}).")
    by_default = any(
        r.noticed is board.noticed and not e.noticed for r, e in zip(revokes, board.entries, strict=True)
    )
    if case.noticed is None and (by_default or not revokes):
        assumed.append(_NOTICED[board.noticed])
    unasked = any(
        r.played_on is None and r.noticed is Noticed.DURING_PLAY and not r.corrected for r in revokes
    )
    if unasked and board.incident.play_over and not case.claim:
        assumed.append("The board was played out, so the revoke is taken as established (played_on = true).")
    if board.replay and len(board.replay.turns) > len(case.play.cards):
        assumed.append(
            "The skipped trick was given the offender's lowest unplayed card, following suit if it could."
        )
    if board.replay and board.replay.unknown:
        assumed.append("Each x was read as a spot card. Other readings were tried, and give the same ruling.")
    if evidence is None and case.has_what_if:
        assumed.append(
            "The what-if is not shown: that needs a revoke in the cards, and hands that may be seen."
        )
    if case.field and (wanted := law12.wanted_for_points(board.incident)):
        assumed.append(f"The field is not used, because `{wanted}` is not given.")
    return assumed
