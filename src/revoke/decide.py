"""From a case to its decision: the one way in, for every interface."""

from collections.abc import Hashable, Iterator, Sequence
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
from revoke.plays.cardplay import Cardplay
from revoke.plays.spots import Reading, readings
from revoke.plays.table_facts import TableFacts, set_out
from revoke.solver import SolverMissing

# From early in the play solving is slow, so the figure is tried on only so many readings of the x's.
_MOST_SOLVED_READINGS = 40
_QUICK_TO_SOLVE = 7  # tricks left


def decide(
    case: Case, *, evidence: bool = False, show_hands: bool = False, solver: bool = True
) -> Decision | Undecided:
    """Without `solver` there is no double-dummy figure, unless the case adopts one."""
    try:
        decision = _on_cards(case, solver) if case.deal else _on_word(case)
    except Missing as missing:
        return Undecided(case, (missing.key,))
    if isinstance(decision, Undecided):
        return decision
    decision = decision._replace(hides_cards=decision.facts.hides_cards(show_hands))
    if solver and (evidence or case.has_what_if):
        from revoke.equity.evidence import gather

        try:
            return decision._replace(gathered=gather(decision.facts, decision.rectification, show_hands))
        except SolverMissing:
            return decision._replace(figures=Figures(solver_missing=True))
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


def on_facts(facts: TableFacts) -> Decision | Undecided:
    """The laws' part, for one reading of the cards or for none."""
    facts = with_equity(facts)
    told = facts.incident
    inquiry = Inquiry(told, rectify, Rectification.outcome)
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


def with_figures(decision: Decision) -> Decision:
    """Adds what double dummy makes of each revoke."""
    rectification, automatic = decision.rectification, decision.totals.automatic
    if decision.status is not Status.RULED or not decision.facts.moments:
        return decision
    try:
        solved, complete = solve_revokes(decision.facts, rectification.charges)
    except SolverMissing:
        return decision._replace(figures=Figures(solver_missing=True))
    figures = Figures(tuple(solved), best_for_non_offenders(solved).result if complete else None)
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
    if played and any(turn.typed is None for turn in played.turns):
        yield Default.SKIPPED_CARD
    if played and played.unknown:
        yield Default.SPOTS


def _on_word(case: Case) -> Decision | Undecided:
    if case.play.cards or not case.revoke:
        raise Missing(Fact.DEAL if case.play.cards else Fact.REVOKE)
    return on_facts(set_out(case, None))


def _on_cards(case: Case, solver: bool) -> Decision | Undecided:
    wanted = {
        Fact.CONTRACT: case.contract,
        Fact.DECLARER: case.declarer,
        Fact.PLAY: case.play.cards or case.revoke,
    }
    if not all(wanted.values()):
        return Undecided(case, tuple(FactKey(fact) for fact, given in wanted.items() if not given))
    each = readings(case)
    first = each[0].cardplay
    uncounted = case.tricks_before is None and first.start.tricks_left < 13
    if uncounted and case.tricks is not None:
        return _on_cards(replace(case, tricks_before=_tricks_before(case.tricks, first)), solver)

    decided = _on_readings(case, each)
    if isinstance(decided, Undecided):
        return decided
    decision = decided[0][1]
    if uncounted and (decision.incident.play_over or decision.endings):
        raise Missing(Fact.TRICKS_BEFORE)
    return _with_agreed_figures(decision, decided[1:]) if solver else decision


def _tricks_before(total: int, played: Cardplay) -> int:
    if not played.complete:
        raise Missing(Fact.TRICKS_BEFORE)
    return max(0, min(total - played.end.declarer_tricks, 13 - played.start.tricks_left))


def _on_readings(case: Case, each: Sequence[Reading]) -> list[tuple[Reading, Decision]] | Undecided:
    """Every reading of the x's that fits the other facts must get the same ruling."""
    decided, outcomes = [], dict[Hashable, Reading]()
    refusals: list[ImpossibleError] = []
    undecided = None
    for reading in each:
        try:
            one = on_facts(set_out(case, reading.cardplay._replace(unknown=each[0].cardplay.unknown)))
        except ImpossibleError as error:
            refusals.append(error)
            continue
        if isinstance(one, Undecided):
            undecided = one
        else:
            decided.append((reading, one))
        outcomes.setdefault(one.missing if isinstance(one, Undecided) else one.outcome(), reading)
    if len(outcomes) > 1:
        return Undecided(case, _blamed(list(outcomes.values())[1:]))
    if not outcomes:
        raise refusals[0]
    return undecided or decided


def _with_agreed_figures(plain: Decision, others: Sequence[tuple[Reading, Decision]]) -> Decision:
    def positions(one: Decision) -> tuple[object, ...]:
        return tuple((*m.position.hands.values(), m.position.trick) for m in one.facts.moments.values())

    decision = with_figures(plain)
    figures = decision.figures
    if figures.double_dummy is None:
        return decision
    distinct = {positions(other): (reading, other) for reading, other in reversed(others)}
    distinct.pop(positions(decision), None)
    slow = figures.solved[0].moment.position.tricks_left > _QUICK_TO_SOLVE
    step = 1 + slow * (len(distinct) // _MOST_SOLVED_READINGS)
    for reading, other in list(distinct.values())[::-step]:
        if with_figures(other).figures.double_dummy != figures.double_dummy:
            return plain._replace(figures=Figures(unsure_spots=_blamed([reading])))
    return decision


def _blamed(differing: Sequence[Reading]) -> tuple[FactKey, ...]:
    return tuple(dict.fromkeys(key for reading in differing for key in reading.varied))
