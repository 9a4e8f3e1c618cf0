"""Law 16: authorized and unauthorized information."""

from collections.abc import Sequence

from revoke.facts.events import FacedCard, Revoke
from revoke.facts.incident import Incident
from revoke.facts.terms import Role
from revoke.laws.editions import edition
from revoke.laws.findings import Finding, Point


def b_from_partner() -> Finding:
    return Finding("16B", Point.USED_PARTNERS_INFORMATION)


def c_withdrawn_cards(
    incident: Incident,
    corrected: Sequence[Revoke],
    penalty_cards: Sequence[FacedCard],
    *,
    helped: bool = False,
) -> Finding | None:
    """The offenders may use nothing from a withdrawn card. When both sides offend, 62C3 says the same of each."""
    if helped:
        return Finding("16C", Point.WITHDRAWN_CARD_HELPED)
    if len({revoke.seat.side for revoke in corrected}) != 1:
        return None
    first = corrected[0]
    on_table = incident.role(first) is Role.DEFENDER and penalty_cards
    if on_table and edition(incident).penalty_card_is_authorized:
        return Finding("16C", Point.UNAUTHORIZED_BAR_PENALTY_CARD, first.place)
    return Finding("16C", Point.UNAUTHORIZED, first.place)
