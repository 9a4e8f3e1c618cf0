"""From a case to its decision: the one way in, for every interface."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from revoke.case import Case
from revoke.decision import Decision, Default, Figures, Totals, Undecided
from revoke.equity.lines import best_for_non_offenders, solve_revokes, with_equity
from revoke.errors import ImpossibleError
from revoke.facts.incident import Incident
from revoke.facts.keys import Fact, FactKey
from revoke.facts.problems import Missing
from revoke.facts.seating import seat_players
from revoke.facts.terms import Noticed, Status
from revoke.inquiry import agreement
from revoke.inquiry.conflicts import contradiction
from revoke.inquiry.possible import possible
from revoke.inquiry.unknowns import Inquiry, certain
from revoke.inquiry.unused import unused
from revoke.laws import law64c, law66
from revoke.laws.findings import made
from revoke.laws.law62d import Endings
from revoke.laws.order import rectify
from revoke.laws.rectification import Rectification, Stage
from revoke.plays.cardplay import replay
from revoke.plays.table_facts import TableFacts, set_out
from revoke.solver import SolverMissing, one_allowance


@one_allowance()
def decide(
    case: Case,
    *,
    evidence: bool = False,
    show_hands: bool = False,
    solver: bool = True,
    probable: bool = False,
) -> Decision | Undecided:
    """Without `solver` there is no double-dummy figure, unless the case adopts one."""
    if (probable and solver) or case.adopts_probable:
        from revoke.decide_probable import with_probable

        decision = with_probable(case, lambda each: _on_case(each, solver))
    else:
        decision = _on_case(case, solver)
    if isinstance(decision, Undecided):
        return decision
    decision = decision._replace(hides_cards=decision.facts.hides_cards(show_hands))
    if solver and (evidence or case.has_what_if):
        from revoke.equity.evidence import gather

        try:
            return decision._replace(gathered=gather(decision.facts, decision.rectification, show_hands))
        except SolverMissing as error:
            return decision._replace(figures=decision.figures._replace(solver_missing=error.remark))
    return decision


def first_wanted(case: Case) -> FactKey | Rectification | None:
    """For an interview: the first fact that the laws reach for in a told case, or failing that their answer.

    None if no board fits the case.
    """
    try:
        incident = seat_players(set_out(case, None).incident)
        return rectify(incident) if possible(incident) else None
    except ImpossibleError:
        return None
    except Missing as missing:
        return missing.key


def on_facts(facts: TableFacts, allows: Callable[[Incident], bool] = lambda _: True) -> Decision | Undecided:
    """The laws' part, with cards or without. `allows` is false for facts that no fitting play has."""
    facts = with_equity(facts)
    told = facts.incident
    inquiry = Inquiry(told, rectify, Rectification.outcome, allows)
    if inquiry.missing:
        checks = made(*(law66.c_director_checks(revoke) for revoke in told.revokes if revoke.unchecked))
        return Undecided(facts.case, tuple(inquiry.missing), told.revokes, checks)
    if not inquiry.boards:
        raise contradiction(told)
    players, roles = agreement.players(told, inquiry.boards)
    rectification = agreement.agreed(told, inquiry.boards, players)
    endings = (
        facts.trick_12.endings if facts.trick_12 and _only_trick_12_is_corrected(rectification) else None
    )
    return Decision(
        facts,
        rectification,
        players,
        roles,
        _totals(told, rectification, endings),
        rectification.look,
        endings,
        defaults=tuple(_defaults(facts)),
        unused=tuple(unused(told, rectification)),
    )


def with_figures(decision: Decision, facts: TableFacts | None = None) -> Decision:
    """Adds what double dummy makes of each revoke. `facts` are those of one fitting play."""
    facts = facts or decision.facts
    rectification, automatic = decision.rectification, decision.totals.automatic
    if decision.status is not Status.RULED or not facts.moments:
        return decision
    try:
        solved, complete = solve_revokes(facts, rectification.charges)
    except SolverMissing as error:
        return decision._replace(figures=Figures(solver_missing=error.remark))
    figures = Figures(tuple(solved), best_for_non_offenders(solved).result if complete else None)
    if figures.double_dummy is not None:
        figures = figures._replace(range=(figures.double_dummy, figures.double_dummy))
    if not solved or automatic is None:
        return decision._replace(figures=figures)
    results = {line.revoke.place: line.result for line in solved}
    declaring = solved[0].moment.position.declaring
    if figures.double_dummy is not None:
        short = law64c.falls_short(
            rectification, automatic, figures.double_dummy, declarer_offended=declaring
        )
        figures = figures._replace(review=short)
    look = law64c.look_with_figures(
        rectification, automatic, results, declarer_offended=declaring, complete=complete
    )
    return decision._replace(figures=figures, look=look)


def _only_trick_12_is_corrected(rectification: Rectification) -> bool:
    now = [s for s in rectification.states if s.stage is Stage.TO_CORRECT or s.total is not None]
    return bool(now) and all(state.revoke.trick == 12 for state in now)


def _totals(told: Incident, rectification: Rectification, endings: Endings | None) -> Totals:
    if rectification.is_final:
        return Totals(told.table, rectification.automatic(told.table), rectification.ruled(told.table))
    if endings is None:
        return Totals(told.table)
    # What the ruling will be once the ending has been played out.
    replayed = told._replace(corrected_tricks=endings.used.tricks, play_over=True)
    return Totals(told.table, certain(replayed, lambda each: rectify(each).automatic(None)))


def _defaults(facts: TableFacts) -> Iterator[Default]:
    case, incident, played = facts.case, facts.incident, facts.cardplay
    revokes = incident.revokes
    if case.laws is None:
        yield Default.EDITION
    by_default = (
        r.noticed is facts.noticed and not e.noticed for r, e in zip(revokes, facts.entries, strict=True)
    )
    if case.noticed is None and (not revokes or any(by_default)):
        yield Default.DURING_PLAY if facts.noticed is Noticed.DURING_PLAY else Default.END_OF_PLAY
    unasked = any(
        r.played_on is None and r.noticed is Noticed.DURING_PLAY and not r.corrected for r in revokes
    )
    if unasked and incident.play_over and not incident.claim:
        yield Default.PLAYED_OUT
    if played and any(turn.typed is None and not turn.can_win for turn in played.turns):
        yield Default.SKIPPED_CARD
    if case.is_uncertain:
        yield Default.FITTING_PLAYS if case.has_gaps else Default.SPOTS


def _on_case(case: Case, solver: bool) -> Decision | Undecided:
    try:
        return _on_cards(case, solver) if case.deal else _on_word(case)
    except Missing as missing:
        return Undecided(case, (missing.key,))


def _on_word(case: Case) -> Decision | Undecided:
    if case.play.cards or case.account or case.story:
        raise Missing(Fact.DEAL)
    if not case.revoke:
        raise Missing(Fact.REVOKE)
    return on_facts(set_out(case, None))


def _on_cards(case: Case, solver: bool) -> Decision | Undecided:
    told = case.play.cards or case.account or case.story or case.revoke
    wanted = {Fact.CONTRACT: case.contract, Fact.DECLARER: case.declarer, Fact.PLAY: told}
    if not all(wanted.values()):
        return Undecided(case, tuple(FactKey(fact) for fact, given in wanted.items() if not given))
    size = min(hand.size for hand in (case.deal or {}).values())
    uncounted = case.tricks_before is None and size < 13
    if uncounted and case.tricks is not None:
        before = max(0, min(case.tricks - _tricks_in_ending(case), 13 - size))
        return _on_cards(replace(case, tricks_before=before), solver)

    if case.is_uncertain:
        from revoke import decide_fitting

        decision = decide_fitting.on_fitting_plays(case)
    else:
        decision = on_facts(set_out(case, replay(case)))
    if isinstance(decision, Undecided):
        return decision
    if uncounted and (decision.incident.play_over or decision.endings):
        raise Missing(Fact.TRICKS_BEFORE)
    if case.is_uncertain:
        return decide_fitting.with_samples(decision, solver)
    return with_figures(decision) if solver else decision


def _tricks_in_ending(case: Case) -> int:
    """Declarer's, if the play shows them all."""
    if case.is_uncertain:
        from revoke.plays.account.fitting import courses

        totals = {course.total() for course in courses(case)}
    else:
        played = replay(case)
        totals = {played.end.declarer_tricks if played.complete else None}
    if (total := totals.pop()) is None or totals:
        raise Missing(Fact.TRICKS_BEFORE)
    return total
