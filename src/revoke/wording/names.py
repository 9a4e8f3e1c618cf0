"""What to call the players, the cards and a number of tricks. A seat is named only if the case settles it."""

from collections.abc import Collection

from revoke.bridge.cards import CARDS, SUITS, Card, Suit
from revoke.bridge.seats import Seat
from revoke.decision import Decision
from revoke.facts.events import Revoke
from revoke.facts.terms import Kind, Role
from revoke.message import Message


def figure(tricks: int) -> Message:
    """A result, as `9 tricks`."""
    return Message("names.tricks", tricks=tricks)


def count(tricks: int) -> Message:
    """A few of them, as `two tricks`."""
    return Message("names.tricks-in-words", tricks=tricks)


def card(name: str, unknown: Collection[str] = ()) -> Card | Message:
    known = CARDS[name]
    return Message("names.spot", suit=known.suit) if known in unknown else known


def player(who: Seat | Role | None) -> Message:
    return Message("names.player", player=who)


def partner(who: Seat | Role | None) -> Message:
    return Message("names.partner", player=who, partner=who.partner if isinstance(who, Seat) else None)


def side(decision: Decision, *, declaring: bool) -> Message:
    if declarer := decision.incident.declarer:
        return Message("names.side", side=declarer.side if declaring else declarer.side.other)
    return Message("names.side", side="declaring" if declaring else "defending")


def about_revoke(decision: Decision, place: int) -> dict[str, object]:
    """What a sentence about one revoke may name."""
    revoke, who = decision.incident.revokes[place], decision.players[place]
    offenders, opponents = _sides(decision, who)
    several = len(decision.incident.revokes) > 1
    return {
        "offender": player(who),
        "partner": partner(who),
        "role": decision.roles[place],
        "offenders": offenders,
        "opponents": opponents,
        "which": Message("names.revoke", several=several, trick=revoke.trick, number=place + 1),
        "trick": revoke.trick,
        "suit": revoke.suit if isinstance(revoke.suit, Suit) else None,
        "restriction": Message("names.restriction", **_suits(revoke)),
        "card": Message("names.the-card", card=revoke.card),
        "substitute": substitute(decision, revoke),
    }


def substitute(decision: Decision, revoke: Revoke) -> Message:
    """The legal card, described without showing the hand. At trick 12 there is only one that it can be."""
    if revoke.kind is Kind.PENALTY_CARD or revoke.kept_penalty_card:
        return Message("names.penalty-card", card=revoke.required)
    if revoke.trick == 12 and (only := _last_card(decision, revoke)):
        return Message("names.the-card", card=only)
    unnamed = "restricted" if revoke.kind is Kind.LEAD_RESTRICTION else "led"
    return Message("names.substitute", **_suits(revoke, "last" if revoke.trick == 12 else unnamed))


def _last_card(decision: Decision, revoke: Revoke) -> Card | None:
    moment, played = decision.facts.moments.get(revoke.place), decision.facts.cardplay
    if not (moment and played and moment.legal) or len(moment.legal) > 1:
        return None
    (only,) = moment.legal
    seen = not decision.hides_cards or any(turn.card == only for turn in played.turns)
    return only if seen and only not in played.unknown else None


def _suits(revoke: Revoke, otherwise: str | None = None) -> dict[str, object]:
    if isinstance(revoke.suit, frozenset):
        return {"what": "forbidden", "suits": [suit for suit in SUITS if suit in revoke.suit]}
    return {"what": "suit" if revoke.suit else otherwise, "suit": revoke.suit}


def _sides(decision: Decision, who: Seat | Role | None) -> tuple[Message, Message]:
    if isinstance(who, Seat):
        return Message("names.side", side=who.side), Message("names.side", side=who.side.other)
    if who is None:
        return Message("names.side", side="offending"), Message("names.side", side="opposing")
    declaring = who in (Role.DECLARER, Role.DUMMY)
    return side(decision, declaring=declaring), side(decision, declaring=not declaring)
