"""Law 64A and 64B: the tricks that move after an established revoke. Equity, 64C, is in `law64c.py`."""

from collections.abc import Iterator, Sequence

from revoke.facts.incident import Incident, Revoke
from revoke.facts.terms import Kind, Noticed, Relation, Role
from revoke.laws.findings import Finding, Point


def tricks_due(incident: Incident, revoke: Revoke) -> int:
    """64A1: two if the revoker's own hand won the trick. 64A2: one otherwise, dummy not being declarer."""
    return 2 if incident.won_by(revoke) is Relation.OFFENDER else 1


def transfer(incident: Incident, charged: Sequence[Revoke], total: int | None = None) -> int:
    """The most tricks that can move with none moving twice, and none for a revoke that came after it.

    `total` is declarer's tally, if the line is not the one played at the table.
    """
    dues = [tricks_due(incident, revoke) for revoke in charged]
    moved = sum(dues)
    for place, revoke in enumerate(charged):
        # This revoke and the later ones can draw only on tricks won from here on.
        earlier = sum(dues[:place])
        if moved > earlier:
            moved = earlier + incident.side_tricks(revoke, moved - earlier, total)
    return moved


def explain_transfer(incident: Incident, revoke: Revoke, total: int | None) -> Finding:
    """The clause for one revoke, taken alone."""
    alone = transfer(incident, [revoke], total)
    winner = incident.won_by(revoke)
    if not alone:
        return Finding("64B1", Point.WON_NOTHING, revoke.place)
    if winner is Relation.OFFENDER:
        return Finding("64A1", Point.WON_IT_AND_MORE if alone == 2 else Point.WON_IT_ONLY, revoke.place)
    return Finding(
        "64A2", Point.PARTNER_WON_IT if winner is Relation.PARTNER else Point.WON_LATER, revoke.place
    )


def exceptions(
    incident: Incident, revoke: Revoke, established: Sequence[Revoke], corrected: Sequence[Revoke]
) -> list[Finding]:
    """64B: each reason why this revoke moves no trick.

    64B1 falls out of the count in `transfer`; 64B7 and 64B8 concern the whole board.
    """
    found = list(_plain_exceptions(incident, revoke))
    # The rest may need a fact, which is not worth having once there is one exception.
    if not found and revoke.kind is Kind.FOLLOW_SUIT and incident.had_penalty_card(revoke):
        found.append(Finding("64B3", Point.FACED_CARD, revoke.place))
    if (revoke.trick or not found) and incident.on_trick_12(revoke):
        found.append(Finding("64B6", Point.TRICK_12, revoke.place))
    if revoke.suit or revoke.same_suit or not found:
        if is_repeat(incident, revoke, established):
            found.append(Finding("64B2", Point.REPEAT, revoke.place))
        elif not incident.edition.repeat_needs_established_first and is_repeat(incident, revoke, corrected):
            found.append(Finding("64B2", Point.REPEAT_OF_CORRECTED, revoke.place))
    return found


def _plain_exceptions(incident: Incident, revoke: Revoke) -> Iterator[Finding]:
    penalty_card = revoke.kind is Kind.PENALTY_CARD or revoke.kept_penalty_card
    if incident.role(revoke) is Role.DUMMY:
        yield Finding("64B3", Point.DUMMYS_CARD, revoke.place)
    elif penalty_card or (revoke.kept_faced and incident.edition.any_faced_card_is_exempt):
        yield Finding("64B3", Point.FACED_CARD, revoke.place)
    if revoke.noticed is Noticed.NON_OFFENDERS_CALLED:
        yield Finding("64B4", Point.OPPONENTS_CALLED, revoke.place)
    if revoke.noticed is Noticed.ROUND_ENDED:
        yield Finding("64B5", Point.ROUND_ENDED, revoke.place)


def is_repeat(incident: Incident, revoke: Revoke, others: Sequence[Revoke]) -> bool:
    """64B2: the same player, in the same suit."""
    return any(
        incident.same_suit(other, revoke)
        for other in others
        if other.place < revoke.place and other.player is revoke.player
    )


def both_sides_revoked(established: Sequence[Revoke]) -> bool:
    """64B7."""
    return len({revoke.seat.side for revoke in established}) == 2
