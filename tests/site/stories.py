"""Stories of random deals, as players tell them: the opening lead, then each trick's suit and winner."""

import random

from boards import RANKS, SEATS, deal_text, following, turned, winner

_SEATS = dict(zip(SEATS, ("North", "East", "South", "West"), strict=True))
_SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}


def story(seed):
    chance = random.Random(seed)
    pack = chance.sample([suit + rank for suit in _SUITS for rank in RANKS], 52)
    hands = {seat: pack[place::4] for place, seat in enumerate(SEATS)}
    declarer = max(SEATS, key=lambda seat: sum(RANKS.index(card[1]) for card in _side(hands, seat)))
    length, trumps = max((sum(card[0] == suit for card in _side(hands, declarer)), suit) for suit in _SUITS)
    trumps = trumps if length >= 8 else "NT"
    keys = {"contract": f"3{trumps}", "declarer": declarer, "board": seed + 1, "deal": deal_text(hands)}

    leader, told, won, revoked, last = turned(declarer, 1), [], 0, False, chance.randint(3, 6)
    for number in range(1, 14):
        trick, revoker = [], None
        for seat in (turned(leader, place) for place in range(4)):
            legal = following(hands[seat], trick)
            wrong = [card for card in hands[seat] if card not in legal]
            if wrong and number >= last and not revoked and seat != turned(declarer, 2):
                legal, revoker, revoked = wrong, seat, number
            trick.append((seat, chance.choice(legal)))
            hands[seat].remove(trick[-1][1])
        leader, lead = winner(trick, trumps), trick[0][1]
        won += leader in (declarer, turned(declarer, 2))
        if revoked in (False, number):
            phrases = [f"{lead} lead" if number == 1 else f"A {_SUITS[lead[0]]}"]
            phrases += [f"{_SEATS[revoker]} revoked"] if revoker else []
            told.append(", ".join([*phrases, f"won by {_SEATS[leader]}."]))
    return {**keys, "tricks": won, "story": " ".join(told)}


def _side(hands, seat):
    return hands[seat] + hands[turned(seat, 2)]
