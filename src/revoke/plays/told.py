"""A `[[revoke]]` entry, as the facts that the laws use."""

from revoke.bridge.seats import Seat
from revoke.case import Case, Entry
from revoke.errors import ImpossibleError
from revoke.facts.incident import ANY_NUMBER, ANY_TRICK, EARLY, Missing, Revoke
from revoke.facts.terms import Kind, Noticed, Relation, Response, Role


def told_revoke(case: Case, entry: Entry, key: str, noticed: Noticed) -> Revoke:
    """`noticed` is the case's, or its default."""
    noticed = entry.noticed or noticed
    if entry.raised_by and noticed.reached(Noticed.CARDS_RETURNED):
        raise ImpossibleError(
            f"{key}.raised_by and noticed = {noticed} cannot both be true: raised_by is who pointed it out "
            "during the play. Leave it out if a question then did not bring the revoke to light"
        )
    unsettled = case.claim and case.claim.final is False and case.claim.response is not Response.DISPUTED
    if unsettled and noticed.reached(Noticed.ROUND_ENDED):
        raise ImpossibleError(
            f"claim.final = false and noticed = {noticed} cannot both be true: agreement to a claim is "
            "final once the round ends (Law 69A)"
        )
    noticed = Noticed.DURING_PLAY if entry.raised_by else noticed
    if entry.played_on is False and not (case.claim or entry.corrected or entry.raised_by):
        too_late = Noticed.CARDS_RETURNED if entry.trick == 12 else Noticed.END_OF_PLAY
        if (entry.noticed or case.noticed) and noticed.reached(too_late):
            raise ImpossibleError(
                f"{key}.played_on = false and noticed = {noticed} cannot both be true: with no claim, the "
                "offenders had played to the next trick by then"
            )
        noticed = Noticed.DURING_PLAY
    return Revoke(
        place=0,
        key=key,
        noticed=noticed,
        player=entry.player,
        tricks=(entry.trick,) if isinstance(entry.trick, int) else EARLY if entry.trick else ANY_TRICK,
        kind=entry.kind or Kind.FOLLOW_SUIT,
        suit=entry.suit or entry.forbidden or (entry.required.suit if entry.required else None),
        won_by=_winner(case, entry),
        later_tricks=entry.later_tricks or ANY_NUMBER,
        played_on=entry.played_on,
        corrected=entry.corrected,
        could_comply=entry.could_comply and len(entry.forbidden or ()) < 4,
        same_suit=entry.same_suit,
        same_trick=entry.same_trick,
        card=entry.card,
        card_faced=entry.card_faced,
        kept_faced=entry.kept_faced,
        required=entry.required,
        cause=entry.cause,
        raised_by=entry.raised_by,
        concealed=entry.concealed,
        disputed=entry.disputed,
        tricks_without_error=entry.tricks_without_error,
    )


def _winner(case: Case, entry: Entry) -> Seat | Relation | None:
    if not isinstance(entry.won_by, Role):
        return entry.won_by
    if case.declarer:
        return entry.won_by.seats(case.declarer)[0]
    if not isinstance(entry.player, Role):
        raise Missing("declarer")
    if entry.player in (Role.DECLARER, Role.DUMMY):
        return Relation.OFFENDER if entry.won_by is entry.player else Relation.PARTNER
    return Relation.OPPONENTS
