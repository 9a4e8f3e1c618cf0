"""Law 62D with the cards: the last two tricks, replayed once a trick-12 revoke is put right."""

from collections.abc import Mapping
from typing import NamedTuple

from revoke.bridge.cards import Card, in_order
from revoke.bridge.play import Played, Position
from revoke.bridge.seats import Seat
from revoke.laws.law61 import NO_DUTY, Duty, legal_cards


class Ending(NamedTuple):
    tricks: int  # declarer's, for the whole board
    cards: tuple[Played, ...]  # from the corrected card on


def replay(
    position: Position, played: Mapping[Seat, Card], duties: Mapping[Seat, Duty]
) -> tuple[Ending, Ending]:
    """From the revoker's turn, with `played` as the table's cards to trick 12.

    Returns the ending that is worse for the offenders, then the better one. They differ only when the
    revoker's partner is a defender with a choice that the withdrawn card may have suggested (62D2).
    """
    offender = position.turn

    def best(here: Position, opponent_changed: bool, free_choice: bool) -> Ending:
        if not here.hand:
            return Ending(here.declarer_tricks, ())
        seat = here.turn
        twelfth = here.trick_number == 12
        before = played.get(seat) if twelfth else None
        legal = in_order(legal_cards(here, duties.get(seat, NO_DUTY) if twelfth else NO_DUTY))
        if before in legal:
            # 62C2: partner's card stays unless the opponent before him changes. Anyone else changes only to gain.
            stays = seat is offender.partner and not opponent_changed
            legal = [before] if stays else sorted(legal, key=lambda card: card != before)
        endings = []
        for card in legal:
            rest = best(here.play(card), before is not None and card != before, free_choice)
            endings.append(Ending(rest.tricks, (Played(seat, card), *rest.cards)))
        restricted = seat is offender.partner and not here.declaring and not free_choice
        return (max if here.declaring or restricted else min)(endings, key=lambda ending: ending.tricks)

    return best(position, False, free_choice=False), best(position, False, free_choice=True)


def reachable(position: Position) -> set[int]:
    """Every total for declarer that following suit could give."""
    if not position.hand:
        return {position.declarer_tricks}
    return {total for card in position.following() for total in reachable(position.play(card))}
