"""Gives every player a seat, so that the laws need not know whether a case spoke of seats or of roles."""

from revoke.bridge.seats import SEATS, Seat
from revoke.facts.incident import Incident, Missing
from revoke.facts.terms import Role

_DEFENDERS = (Role.DEFENDER, Role.OTHER_DEFENDER)


def seat_players(incident: Incident) -> Incident:
    declarer = incident.declarer
    if declarer and all(type(revoke.player) is Seat for revoke in incident.revokes):
        return incident
    if declarer is None:
        if _seats_mentioned(incident):
            raise Missing("declarer", (incident._replace(declarer=seat) for seat in SEATS))
        declarer = Seat.SOUTH
        incident = incident._replace(declarer=declarer, declarer_named=False)
    for place in range(len(incident.revokes)):
        revoke = incident.revokes[place]
        if revoke.player is None:
            raise incident.missing(revoke, "player", "player", SEATS)
        if revoke.player in _DEFENDERS:
            either = [_seat_defenders(incident, seat) for seat in (declarer.left, declarer.right)]
            if any(seat.side is not declarer.side for seat in _seats_mentioned(incident)):
                raise Missing(f"{revoke.key}.player", either)
            incident = either[0]._replace(defenders_named=False)
        elif isinstance(revoke.player, Role):
            incident = incident.but(revoke, player=revoke.player.seats(declarer)[0])
    return incident


def _seats_mentioned(incident: Incident) -> list[Seat]:
    named: list[object] = [card.player for card in incident.penalty_cards]
    named.append(incident.claim and incident.claim.by)
    for revoke in incident.revokes:
        named += (revoke.player, revoke.won_by, revoke.raised_by, *(revoke.followed_by or ()))
    return [seat for seat in named if isinstance(seat, Seat)]


def _seat_defenders(incident: Incident, first: Seat) -> Incident:
    seats: dict[Seat | Role | None, Seat] = {Role.DEFENDER: first, Role.OTHER_DEFENDER: first.partner}
    return incident._replace(
        revokes=tuple(r._replace(player=seats.get(r.player, r.player)) for r in incident.revokes),
        penalty_cards=tuple(c._replace(player=seats.get(c.player, c.player)) for c in incident.penalty_cards),
    )
