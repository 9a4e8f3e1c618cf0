"""Puts a verdict and its figures together as a `Ruling`."""

from collections.abc import Sequence

from revoke.bridge.cards import in_order
from revoke.bridge.play import Played, winning
from revoke.bridge.seats import Seat
from revoke.case import Case
from revoke.facts.incident import EARLY, Revoke
from revoke.facts.terms import Role, Status
from revoke.hearing import Hearing
from revoke.laws.editions import CURRENT
from revoke.laws.law62d import Ending
from revoke.render import scores
from revoke.render.decision import closing_words, decision
from revoke.render.names import Names, counted, substitute
from revoke.render.questions import question
from revoke.render.reasoning import Reasoning
from revoke.render.remarks import assumptions, explain_figures, explain_score
from revoke.render.results import side_by_side
from revoke.ruling import (
    Correction,
    EquityCheck,
    Evidence,
    LastTricks,
    PenaltyCard,
    PlayedCard,
    RevokeFound,
    Ruling,
)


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
    explain_figures(hearing, reasoning, totals)

    final = verdict.adjustment or (None if totals.ruled is None else scores.for_both(totals.ruled))
    results = side_by_side(hearing, totals)
    ruled = next((row for row in results if row.is_ruling), None)
    if ruled and incident.contract and incident.declarer:
        explain_score(hearing, reasoning, results[0], ruled)
    hidden = board.hides_cards(show_hands)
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
        assumed=assumptions(hearing, evidence),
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
