"""Puts a verdict and its figures together as a `Ruling`."""

from collections.abc import Sequence

from revoke.bridge.cards import in_order
from revoke.bridge.field import Scoring
from revoke.bridge.play import Played, winning
from revoke.bridge.seats import Seat
from revoke.case import Case
from revoke.equity.lines import Solved
from revoke.hearing import Hearing
from revoke.laws import law12
from revoke.laws.editions import CURRENT
from revoke.laws.facts import EARLY, Revoke
from revoke.laws.law62d import Ending
from revoke.laws.law64c import Adjustment
from revoke.laws.terms import Noticed, Role, Status
from revoke.present import scores
from revoke.present.decision import closing_words, decision
from revoke.present.names import Names, counted, listed, substitute, tricks
from revoke.present.questions import question
from revoke.present.reasoning import Reasoning
from revoke.ruling import (
    Correction,
    EquityCheck,
    Evidence,
    LastTricks,
    PenaltyCard,
    PlayedCard,
    Result,
    RevokeFound,
    Ruling,
    Tricks,
)

_NOTICED = {
    Noticed.DURING_PLAY: "The cards stop short, so play is taken to be still going on (noticed = during-play).",
    Noticed.END_OF_PLAY: "It was first pointed out when play ended, before all the hands were back in the board "
    "(noticed = end-of-play).",
}


def needs_facts(case: Case, missing: Sequence[str], revokes: tuple[Revoke, ...] = ()) -> Ruling:
    questions = [question(key, revokes) for key in missing]
    return Ruling(
        status=Status.NEEDS_FACTS,
        decision=f"No ruling yet: {counted(len(missing), 'fact')} could change it.",
        laws=case.laws or CURRENT,
        assumed=list(case.notes),
        missing=list(missing),
        questions=questions,
        say=["Please leave your cards as they are. I need to ask about what happened before I rule."],
    )


def compose(hearing: Hearing, evidence: Evidence | None = None, show_hands: bool = False) -> Ruling:
    board, verdict = hearing.board, hearing.verdict
    incident, totals = board.incident, hearing.totals
    names = Names(incident, [seated for seated, _ in hearing.boards])
    seated = hearing.boards[0][0]
    reasoning = Reasoning(incident.edition, names, numbered=len(incident.revokes) > 1)
    reasoning.explain(
        [each for _, each in hearing.boards], [seated.role(revoke) for revoke in seated.revokes]
    )
    _explain_figures(hearing, reasoning, totals)

    final = verdict.adjustment or (None if totals.ruled is None else scores.for_both(totals.ruled))
    results = _results(hearing, totals)
    ruled = next((row for row in results if row.is_ruling), None)
    if ruled and incident.contract and incident.declarer:
        _explain_score(hearing, reasoning, results[0], ruled)
    hidden = not (incident.play_over or show_hands)
    with_cards = board.replay is not None and verdict.status is Status.RULED and verdict.charges.established
    return Ruling(
        status=verdict.status,
        decision=decision(incident, verdict, names, totals, hearing.equity_unanswered),
        laws=incident.edition.year,
        revokes=_revokes(hearing, names),
        transfer=verdict.charges.transfer if hearing.is_final else None,
        tricks=totals,
        score_ns=ruled.score_ns if ruled else None,
        points_ns=ruled.points_ns if ruled else None,
        points_ew=ruled.points_ew if ruled else None,
        equity=EquityCheck(double_dummy=hearing.double_dummy, review=hearing.review) if with_cards else None,
        penalty_cards=_penalty_cards(hearing, names),
        may_change=list(verdict.may_change),
        corrections=_corrections(hearing, names, hidden),
        last_tricks=[_last_tricks(hearing, ending, hidden) for ending in hearing.endings],
        results=results,
        adjusted=scores.adjusted_score(incident, verdict.adjustment) if verdict.adjustment else None,
        score_entry=scores.score_entry(incident, board.case.board, final) if final else None,
        cites=reasoning.cites,
        assumed=_assumed(hearing, evidence),
        judgement=reasoning.judgement,
        steps=reasoning.steps,
        say=reasoning.say + closing_words(incident, verdict, names, totals),
        evidence=evidence,
    )


def _revokes(hearing: Hearing, names: Names) -> list[RevokeFound]:
    found = []
    for alike in zip(*(verdict.standings for _, verdict in hearing.boards), strict=True):
        told = hearing.board.incident.revokes[alike[0].revoke.place]
        established = {standing.established for standing in alike}
        found.append(
            RevokeFound(
                trick=told.trick or ("early" if told.tricks[-1] in EARLY else None),
                player=names.player(told.place),
                kind=told.kind,
                established=established.pop() if len(established) == 1 else None,
                corrected=alike[0].corrected,
            )
        )
    return found


def _penalty_cards(hearing: Hearing, names: Names) -> list[PenaltyCard]:
    seated = hearing.boards[0][0]
    known: dict[Seat | Role, Seat | Role | None] = {r.seat: names.player(r.place) for r in seated.revokes}
    for told, faced in zip(hearing.board.incident.penalty_cards, seated.penalty_cards, strict=True):
        known.setdefault(faced.player, told.player)
    return [
        PenaltyCard(player=known[card.player] or Role.DEFENDER, card=card.card, kind=card.kind)
        for card in hearing.verdict.penalty_cards
    ]


def _corrections(hearing: Hearing, names: Names, hidden: bool) -> list[Correction]:
    corrections = []
    for standing in hearing.verdict.standings:
        if standing.to_correct:
            place = standing.revoke.place
            moment = None if hidden else hearing.board.moments.get(place)
            legal: list[str] | None = list(in_order(moment.legal)) if moment and moment.legal else None
            words = substitute(hearing.board.incident.revokes[place])
            corrections.append(Correction(player=names.player(place), substitute=words, legal_cards=legal))
    return corrections


def _last_tricks(hearing: Hearing, ending: Ending, hidden: bool) -> LastTricks:
    board = hearing.board
    assert board.last_tricks is not None
    assert board.replay is not None
    position = board.last_tricks.moment.position
    cards: tuple[Played, ...] = (*position.trick, *ending.cards)
    seen = {turn.card for turn in board.replay.turns}
    return LastTricks(
        tricks=ending.tricks,
        cards=[
            PlayedCard(trick=12 + place // 4, player=seat, card=None if hidden and card not in seen else card)
            for place, (seat, card, _) in enumerate(cards)
        ],
        winners=[winning(trick, position.trumps).seat for trick in (cards[:4], cards[4:])],
    )


def _results(hearing: Hearing, totals: Tricks) -> list[Result]:
    incident, verdict = hearing.board.incident, hearing.verdict
    rows: list[tuple[str, str, int | None, bool]] = []
    stands = hearing.is_final and not verdict.adjustment
    if verdict.status in (Status.RULED, Status.CORRECT):
        corrected = any(s.total is not None or s.to_correct for s in verdict.standings)
        settled = verdict.charges.corrected_total is not None and not corrected
        after = (
            ["correction"] * corrected + ["claim"] * settled + ["transfer"] * bool(verdict.charges.transfer)
        )
        label = f"After the {listed(after)}" if after else "With no transfer"
        rows += [
            ("table", "At the table", totals.table, False),
            ("automatic", label, totals.automatic, stands),
        ]
    else:
        rows.append(("table", "At the table", totals.table, stands))
    rows += [("double-dummy", _line_label(hearing, line), line.result, False) for line in hearing.solved]
    results = [
        scores.result(incident, name, label, scores.for_both(total), is_ruling)
        for name, label, total, is_ruling in rows
        if total is not None
    ]
    for revoke, award in verdict.judged:
        if not verdict.adjustment or award not in verdict.adjustment:
            label = "Your equity" + (
                f", trick {revoke.trick}" if revoke.trick and len(incident.revokes) > 1 else ""
            )
            results.append(scores.result(incident, "equity", label, Adjustment(award, award)))
    if verdict.adjustment:
        results.append(scores.result(incident, "adjusted", "Adjusted for equity", verdict.adjustment, True))
    return results


def _line_label(hearing: Hearing, line: Solved) -> str:
    if hearing.verdict.charges.both_sides:
        return "Double dummy, with neither revoke"
    if len(hearing.board.incident.revokes) == 1:
        return "Double dummy, with no revoke"
    return f"Double dummy, without {line.revoke.seat.full_name}'s at trick {line.revoke.trick}"


def _explain_figures(hearing: Hearing, reasoning: Reasoning, totals: Tricks) -> None:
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


def _explain_score(hearing: Hearing, reasoning: Reasoning, table: Result, ruled: Result) -> None:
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


def _assumed(hearing: Hearing, evidence: Evidence | None) -> list[str]:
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
    if evidence is None and (case.what_if or any(entry.what_if for entry in case.revoke)):
        assumed.append(
            "The what-if is not shown: that needs a revoke in the cards, and hands that may be seen."
        )
    if case.field and (wanted := law12.wanted_for_points(board.incident)):
        assumed.append(f"The field is not used, because `{wanted}` is not given.")
    return assumed
