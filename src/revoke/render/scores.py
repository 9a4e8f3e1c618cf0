"""The results that a ruling sets side by side, and the line for the scoring program."""

from collections.abc import Sequence

from revoke.bridge.field import Artificial, Scoring
from revoke.bridge.scoring import score_ns
from revoke.bridge.seats import Side, Vulnerability
from revoke.facts.incident import Incident
from revoke.laws import law12
from revoke.laws.law12 import Award
from revoke.laws.law64c import Adjustment
from revoke.render.names import contract_name, counted, signed, spelt, tricks
from revoke.ruling import AdjustedScore, Result, SideScore, Weight


def score_of(incident: Incident, total: int | None, vulnerability: Vulnerability | None = None) -> int | None:
    vulnerability = vulnerability or incident.vulnerability
    if total is None or not (incident.contract and incident.declarer and vulnerability):
        return None
    return score_ns(incident.contract, incident.declarer, total, vulnerability)


def points_of(incident: Incident, award: Award, side: Side) -> float | None:
    return None if law12.wanted_for_points(incident) else round(law12.points(incident, award, side), 4) + 0.0


def awards_by_side(incident: Incident, adjustment: Adjustment) -> tuple[Award, Award]:
    """North-South's, then East-West's."""
    return adjustment[::-1] if incident.declarer and incident.declarer.side is Side.EW else adjustment[:]


def result(
    incident: Incident, name: str, label: str, adjustment: Adjustment, is_ruling: bool = False
) -> Result:
    ns, ew = awards_by_side(incident, adjustment)
    total = ns.tricks if ns == ew else None
    both = incident.vulnerability is None
    return Result(
        name=name,
        label=label,
        tricks=total,
        mix=None if total is not None else _mix(ns) if ns == ew else "split",
        score_ns=score_of(incident, total),
        score_ns_not_vulnerable=score_of(incident, total, Vulnerability.NONE) if both else None,
        score_ns_vulnerable=score_of(incident, total, Vulnerability.ALL) if both else None,
        points_ns=points_of(incident, ns, Side.NS) if incident.field else None,
        points_ew=points_of(incident, ew, Side.EW) if incident.field else None,
        is_ruling=is_ruling,
    )


def _mix(award: Award) -> str:
    return str(award.artificial or ", ".join(f"{o.percent:g}% of {o.tricks}" for o in award.outcomes))


def for_both(total: int) -> Adjustment:
    award = law12.single(total)
    return Adjustment(award, award)


def adjusted_score(incident: Incident, adjustment: Adjustment) -> AdjustedScore:
    def side_score(award: Award, side: Side) -> SideScore:
        weights = [
            Weight(tricks=o.tricks, percent=o.percent, score_ns=score_of(incident, o.tricks))
            for o in award.outcomes
        ]
        percent = award.artificial.percent(side) if award.artificial else None
        return SideScore(results=weights, artificial_percent=percent, points=points_of(incident, award, side))

    side = incident.declarer.side if incident.declarer else Side.NS
    return AdjustedScore(
        declarer=side_score(adjustment.declarer, side), defenders=side_score(adjustment.defenders, side.other)
    )


def score_text(incident: Incident, total: int | None) -> str:
    """North-South's score, or both scores when the vulnerability is not known."""
    states = [incident.vulnerability] if incident.vulnerability else [Vulnerability.NONE, Vulnerability.ALL]
    each = (score_of(incident, total, state) for state in states)
    texts = list(dict.fromkeys(signed(score) for score in each if score is not None))
    return "{} ({} if declarer is vulnerable)".format(*texts) if len(texts) == 2 else "".join(texts)


def points_text(incident: Incident, points: float) -> str:
    assert incident.field is not None
    if incident.field.scoring is Scoring.IMPS:
        return f"{round(points, 2) + 0.0:+g} IMPs"
    return f"{round(points, 2):g} MP ({100 * points / incident.field.top:.0f}%)"


def outcome_text(incident: Incident, total: int) -> str:
    """`4♠ by South, 11 tricks (one overtrick), North-South +450`, as far as the case allows."""
    if not incident.contract:
        return f"{tricks(total)} for declarer"
    by = f" by {incident.declarer.full_name}" if incident.declarer else ""
    over = incident.contract.overtricks(total)
    fate = f"{spelt(-over)} down" if over < 0 else counted(over, "overtrick") if over else "just made"
    score = score_text(incident, total)
    return f"{contract_name(incident.contract)}{by}, {tricks(total)} ({fate})" + (
        f", North-South {score}" if score else ""
    )


def _share(incident: Incident, artificial: Artificial, side: Side) -> str:
    percent = artificial.percent(side)
    if incident.field and incident.field.scoring is Scoring.IMPS:
        return points_text(incident, incident.field.artificial_points(percent))
    return f"{percent}%"


def award_text(incident: Incident, award: Award) -> str:
    if award.points is not None:
        return points_text(incident, award.points)
    if award.artificial:
        return " and ".join(
            f"{_share(incident, award.artificial, side)} for {side.full_name}" for side in Side
        )
    if award.tricks is not None:
        return outcome_text(incident, award.tricks)
    return " and ".join(f"{outcome.percent:g}% of {tricks(outcome.tricks)}" for outcome in award.outcomes)


def score_entry(incident: Incident, board: int | None, adjustment: Adjustment) -> str | None:
    """What to type into the scoring program."""
    contract, declarer = incident.contract, incident.declarer
    if not (contract and declarer):
        return None

    def played(total: int) -> str:
        score = score_of(incident, total)
        return f"{contract} {declarer} {contract.result(total)}" + (
            "" if score is None else f" (NS {signed(score)})"
        )

    def entry(award: Award, sides: Sequence[Side]) -> str:
        if award.tricks is not None:
            return played(award.tricks)
        if award.artificial:
            return str(award.artificial) if len(sides) == 2 else _share(incident, award.artificial, sides[0])
        mix = " + ".join(f"{outcome.percent:g}% {played(outcome.tricks)}" for outcome in award.outcomes)
        earned = [(side, points_of(incident, award, side)) for side in sides]
        points = ", ".join(
            f"{side} " * (len(sides) > 1) + points_text(incident, p) for side, p in earned if p is not None
        )
        return " = ".join(filter(None, (mix, points)))

    ns, ew = awards_by_side(incident, adjustment)
    line = (
        entry(ns, tuple(Side))
        if ns == ew
        else f"for NS {entry(ns, [Side.NS])}; for EW {entry(ew, [Side.EW])}"
    )
    return f"Board {board}: {line}" if board else line
