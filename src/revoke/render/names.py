"""What to call the players, cards and numbers. A seat is named only if the case settles it."""

from collections.abc import Collection, Iterable, Sequence

from revoke.bridge.cards import CARDS, Suit
from revoke.bridge.contract import Contract
from revoke.bridge.seats import Seat
from revoke.facts.incident import Incident, Revoke
from revoke.facts.terms import Kind, Role

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth")
_ROLES = {
    Role.DECLARER: "declarer",
    Role.DUMMY: "dummy",
    Role.DEFENDER: "the defender",
    Role.OTHER_DEFENDER: "the other defender",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str = "trick") -> str:
    return f"{spelt(number)} {noun}{'s' * (number > 1)}"


def tricks(number: int) -> str:
    return f"{number} trick{'s' * (number != 1)}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def card_name(name: str, unknown: Collection[str] = ()) -> str:
    card = CARDS[name]
    return card.suit.sign + ("x" if card in unknown else card.face)


def contract_name(contract: Contract) -> str:
    return f"{contract.level}{contract.trumps.sign if contract.trumps else 'NT'}{'X' * contract.doubled}"


def signed(score: int) -> str:
    return f"{score:+}" if score else "0"


def ordinal(place: int) -> str:
    return f"{_ORDINALS[place]} revoke" if place < len(_ORDINALS) else f"Revoke {place + 1}"


def substitute(revoke: Revoke) -> str:
    """The legal card, described without showing the hand."""
    if revoke.kind is Kind.PENALTY_CARD or revoke.kept_penalty_card:
        return "the penalty card" + (f", {card_name(revoke.required)}" if revoke.required else "")
    if isinstance(revoke.suit, Suit):
        return f"a {revoke.suit.singular}"
    if revoke.suit:
        return f"any suit but {listed(sorted(suit.plural for suit in revoke.suit), 'or')}"
    return (
        "a card that obeys the restriction"
        if revoke.kind is Kind.LEAD_RESTRICTION
        else "a card of the suit led"
    )


class Names:
    """`told` is the incident as given; `boards` are all the ways its unknown facts could be."""

    def __init__(self, told: Incident, boards: Sequence[Incident]) -> None:
        self._told, self._boards = told, boards

    def player(self, place: int) -> Seat | Role | None:
        seats = {board.revokes[place].seat for board in self._boards}
        roles = {board.role(board.revokes[place]) for board in self._boards}
        first = self._boards[0]
        if len(seats) == 1 and first.declarer_named and (first.defenders_named or Role.DEFENDER not in roles):
            return seats.pop()
        return self._told.revokes[place].player or (roles.pop() if len(roles) == 1 else None)

    def side(self, declaring: bool) -> str:
        if declarer := self._told.declarer:
            return (declarer.side if declaring else declarer.side.other).full_name
        return "declarer's side" if declaring else "the defenders"

    def _sides(self, place: int, player: Seat | Role | None) -> tuple[str, str]:
        if isinstance(player, Seat):
            return player.side.full_name, player.side.other.full_name
        if player is None:
            return "the offending side", "the opponents"
        declaring = player in (Role.DECLARER, Role.DUMMY)
        return self.side(declaring), self.side(not declaring)

    def words(self, place: int) -> dict[str, str]:
        """What the sentences about one revoke may mention. A capital key gives a capital letter."""
        revoke, player = self._told.revokes[place], self.player(place)
        if isinstance(player, Seat):
            offender, partner = player.full_name, player.partner.full_name
        else:
            offender = _ROLES[player] if player else "the offender"
            partner = {Role.DECLARER: "dummy", Role.DUMMY: "declarer"}.get(player or Role.DEFENDER, "partner")
            partner = f"{offender}'s partner" if partner == "partner" else partner
        offenders, opponents = self._sides(place, player)
        suit = revoke.suit
        restriction = "a lead restriction"
        if suit:
            names = [suit.singular] if isinstance(suit, Suit) else sorted(one.singular for one in suit)
            restriction = (
                f"the {'demand for' if isinstance(suit, Suit) else 'ban on'} a {listed(names, 'or')} lead"
            )
        words = {
            "offender": offender,
            "partner": partner,
            "offenders": offenders,
            "opponents": opponents,
            "at_trick": f" at trick {revoke.trick}" if revoke.trick else "",
            "follow": f"follow to {suit.plural}" if isinstance(suit, Suit) else "follow suit",
            "restriction": restriction,
            "card": f"the {card_name(revoke.card)}" if revoke.card else "the wrong card",
            "substitute": substitute(revoke),
        }
        return words | {
            capital(key): capital(words[key])
            for key in ("offender", "partner", "offenders", "opponents", "card")
        }
