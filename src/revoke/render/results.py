"""The rows of the score table: at the table, automatic, double dummy and equity."""

from revoke.equity.lines import Solved
from revoke.facts.terms import Status
from revoke.hearing import Hearing
from revoke.laws.law64c import Adjustment
from revoke.render import scores
from revoke.render.names import listed
from revoke.ruling import (
    Result,
    Tricks,
)


def side_by_side(hearing: Hearing, totals: Tricks) -> list[Result]:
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
