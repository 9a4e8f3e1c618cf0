"""Where each revoke stands: established or not, and whether it is, or must be, put right."""

from typing import NamedTuple

from revoke.errors import ImpossibleError
from revoke.facts.incident import Incident, Revoke
from revoke.facts.terms import Cause, Kind, Noticed
from revoke.laws import law43, law61, law62, law63
from revoke.laws.findings import Finding, Point


class Standing(NamedTuple):
    revoke: Revoke
    established: bool
    counts: bool  # for Law 64
    corrected: bool = False
    to_correct: bool = False
    too_late: bool = False
    forfeited: bool = False  # 43B3
    total: int | None = None  # declarer's tricks, where the correction changed the table's result


def standings(incident: Incident, found: list[Finding]) -> list[Standing]:
    revokes = [revoke for revoke in incident.revokes if law61.is_revoke(revoke, found)]
    each = [_standing(incident, revoke, found) for revoke in revokes]
    return [_with_opponents_revoke(incident, standing, each, found) for standing in each]


def _standing(incident: Incident, revoke: Revoke, found: list[Finding]) -> Standing:
    if revoke.noticed is Noticed.AFTER_CORRECTION_PERIOD and not revoke.corrected:
        found.append(Finding("79C", Point.TOO_LATE, revoke.place))
        return Standing(revoke, established=revoke.played_on is not False, counts=False, too_late=True)
    if law43.forfeits_rectification(incident, revoke) and not revoke.corrected:
        found.append(Finding("43B3", Point.NO_RECTIFICATION_NOW, revoke.place))
        return Standing(revoke, established=True, counts=True, forfeited=True)
    if revoke.corrected:
        return _corrected_earlier(incident, revoke, found)

    established = _established(incident, revoke, found)
    if established and revoke.cause is Cause.DUMMY_MISPLAY:
        found.append(Finding("45D2", Point.DUMMY_MISPLAYED, revoke.place))
    if not established and law62.accepted(incident, revoke):
        found.append(Finding("52B", Point.DECLARER_ACCEPTED, revoke.place))
        return Standing(revoke, established=False, counts=not incident.play_over)
    charged = not established and law43.charged_though_corrected(incident, revoke)
    if charged:
        found.append(Finding("43B2b", Point.CORRECTED_AND_CHARGED, revoke.place))
    else:
        law61.note_who_asked(incident, revoke, found)
    if not established and revoke.kind is not Kind.NO_CARD:
        found.append(Finding("62A", Point.MUST_CORRECT, revoke.place))

    in_time = law62.trick_12_in_time(revoke.noticed)
    if in_time and (established or revoke.trick) and incident.on_trick_12(revoke):
        found.append(Finding("62D1", Point.TRICK_12_CORRECTED, revoke.place))
        if law62.partner_is_restricted(incident, revoke):
            found.append(Finding("62D2", Point.TRICK_12_PARTNER, revoke.place, also=("16C",)))
        total = incident.corrected_tricks
    elif established:
        if revoke.trick == 12:
            found.append(Finding("62D1", Point.TRICK_12_STANDS, revoke.place))
        return Standing(revoke, established=True, counts=True)
    else:
        total = None
    if total is None and incident.claim:
        total = incident.claim.settled_tricks
        point = Point.CLAIM_TO_SETTLE if total is None else Point.CLAIM_SETTLED
        found.append(Finding("70A", point, revoke.place, total))
    done = total is not None
    return Standing(revoke, established, established or charged, done, not done, total=total)


def _established(incident: Incident, revoke: Revoke, found: list[Finding]) -> bool:
    if revoke.kind is not Kind.NO_CARD:
        return law63.established(incident, revoke, found)
    # For a skipped trick, `played_on` means that both sides have played to the next one.
    if law63.established(incident, revoke, []):
        found.append(Finding("67B1", Point.DEEMED_REVOKE, revoke.place))
        return True
    found.append(Finding("67A", Point.CARD_OWED, revoke.place))
    return False


def _corrected_earlier(incident: Incident, revoke: Revoke, found: list[Finding]) -> Standing:
    if revoke.trick == 12 and revoke.played_on:
        found.append(Finding("62D1", Point.TRICK_12_CORRECTED, revoke.place))
        return Standing(
            revoke, established=True, counts=True, corrected=True, total=incident.corrected_tricks
        )
    if revoke.played_on:
        others = [other for other in incident.revokes if other.corrected and not other.played_on]
        if not _paired(incident, revoke, others):
            raise ImpossibleError(
                f"{revoke.key}.corrected = true and {revoke.key}.played_on = true cannot both be true: "
                "an established revoke is not put right, except at trick 12 or under Law 62C3"
            )
        found.append(Finding("64B8", Point.BOTH_WERE_CORRECTED, revoke.place, also=("62C3",)))
        return Standing(revoke, established=True, counts=False, corrected=True)
    charged = law43.charged_though_corrected(incident, revoke)
    if charged:
        found.append(Finding("43B2b", Point.CORRECTED_AND_CHARGED, revoke.place))
    else:
        law61.note_who_asked(incident, revoke, found)
        found.append(
            Finding("67A" if revoke.kind is Kind.NO_CARD else "62A", Point.WAS_CORRECTED, revoke.place)
        )
    total = incident.corrected_tricks if revoke.trick == 12 else None
    return Standing(revoke, established=False, counts=charged, corrected=True, total=total)


def _paired(incident: Incident, revoke: Revoke, others: list[Revoke]) -> bool:
    """Two revokes said to have been corrected together need no trick numbers to show it."""
    opposed = [other for other in others if other.seat.side is not revoke.seat.side]
    return incident.edition.both_on_one_trick_are_corrected and any(
        not set(other.tricks).isdisjoint(revoke.tricks) for other in opposed
    )


def _with_opponents_revoke(
    incident: Incident, standing: Standing, each: list[Standing], found: list[Finding]
) -> Standing:
    """62C3 undoes an establishment."""
    revoke = standing.revoke
    if not standing.established or revoke.corrected or standing.too_late or standing.forfeited:
        return standing
    waiting = [
        other
        for other in each
        if not other.established
        and (other.to_correct or other.total is not None)
        and not other.revoke.corrected
    ]
    if revoke.played_on is not False and law62.corrected_with(incident, revoke, [w.revoke for w in waiting]):
        found.append(Finding("62C3", Point.BOTH_ON_ONE_TRICK, revoke.place, also=("64B8", "16C")))
        return waiting[0]._replace(revoke=revoke, established=True, counts=False)
    return standing
