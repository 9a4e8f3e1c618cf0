"""Cases for tests. The replay here shares no code with the product, so that it can check it."""

import random
from typing import NamedTuple

import revoke

SEATS = "NESW"
RANKS = "23456789TJQKA"
DEAL = "N:Q743.A6.854.K532 J.987543.A92.JT9 AK852.KQT2.JT3.A T96.J.KQ76.Q8764"
PLAYED = {"contract": "4S", "declarer": "S", "vulnerable": "None", "deal": DEAL}
TOLD = {"contract": "4S", "declarer": "S", "vulnerable": "None"}
ENDING = {
    "contract": "4H",
    "declarer": "E",
    "vulnerable": "None",
    "deal": "N:.A.9. 2..4. .9..9 .K..2",
    "leader": "E",
    "tricks_before": 9,
}
# West discards on the second diamond, and later stops the suit.
LONG_SUIT = {
    "contract": "3NT",
    "declarer": "S",
    "board": 1,
    "tricks": 7,
    "deal": "N:74.853.AKQ432.62 8652.QJ94.T7.QT9 AK3.A762.65.A873 QJT9.KT.J98.KJ54",
    "play": "SQ S4 S2 SA  D5 D8 DA D7  DK DT D6 C4  DQ S5 C3 D9",
}


def rule(*revokes, evidence=False, show_hands=False, **keys):
    """The ruling, as JSON data, on a case with these entries and keys."""
    case = revoke.from_dict({**keys, "revoke": list(revokes)})
    return revoke.rule(case, evidence=evidence, show_hands=show_hands).to_dict()


def entry(player="W", trick=5, won_by="offender", later_tricks=2, **more):
    return {"player": player, "trick": trick, "won_by": won_by, "later_tricks": later_tricks, **more}


def turned(seat, places):
    return SEATS[(SEATS.index(seat) + places) % 4]


def same_side(one, other):
    return one in (other, turned(other, 2))


def winner(trick, trumps):
    led = trick[0][1][0]
    return max(trick, key=lambda play: (play[1][0] == trumps, play[1][0] == led, RANKS.index(play[1][1])))[0]


def following(hand, trick):
    return [card for card in hand if trick and card[0] == trick[0][1][0]] or list(hand)


def deal_text(hands, first="N"):
    texts = (
        ".".join("".join(c[1] for c in hands[seat] if c[0] == suit) for suit in "SHDC") for seat in SEATS
    )
    return f"{first}:{' '.join(texts)}"


def brute_force(hands, trumps, declarer, turn, trick=()):
    """Declarer's tricks from here, trying every card."""
    if len(trick) == 4:
        won = winner(trick, trumps)
        return same_side(won, declarer) + brute_force(hands, trumps, declarer, won)
    if not hands[turn]:
        return 0
    results = [
        brute_force(
            {**hands, turn: [c for c in hands[turn] if c != card]},
            trumps,
            declarer,
            turned(turn, 1),
            (*trick, (turn, card)),
        )
        for card in following(hands[turn], trick)
    ]
    return max(results) if same_side(turn, declarer) else min(results)


class Board(NamedTuple):
    hands: dict
    contract: str
    declarer: str
    tricks: list  # of [(seat, card), ...]
    revokes: list  # of (trick number, seat, suit led)
    before: int  # declarer's tricks before an ending

    @property
    def first(self):
        return 14 - len(self.tricks)

    @property
    def winners(self):
        return {self.first + n: winner(trick, self.contract[1]) for n, trick in enumerate(self.tricks)}

    @property
    def table(self):
        return self.before + sum(same_side(seat, self.declarer) for seat in self.winners.values())

    def played(self, places=0):
        """The case with its cards, everyone moved round so many seats."""
        return {
            "contract": self.contract,
            "declarer": turned(self.declarer, places),
            "vulnerable": "All",
            "deal": deal_text(self.hands, turned("N", places)),
            "leader": turned(self.tricks[0][0][0], places),
            "tricks_before": self.before,
            "play": " ".join(card for trick in self.tricks for _, card in trick),
        }

    def told(self):
        winners = self.winners
        entries = [
            entry(
                seat,
                trick,
                winners[trick],
                sum(same_side(w, seat) for t, w in winners.items() if t > trick),
                suit=suit,
            )
            for trick, seat, suit in self.revokes
        ]
        keys = {
            "contract": self.contract,
            "declarer": self.declarer,
            "vulnerable": "All",
            "tricks": self.table,
        }
        return entries, keys


def random_board(seed, cards=13, most=4, last_trick=12):
    """Random play with at least one revoke. Half the boards keep the revokes to one side."""
    chance = random.Random(seed)
    while True:
        pack = chance.sample([suit + rank for suit in "SHDC" for rank in RANKS], 4 * cards)
        dealt = {seat: pack[n::4] for n, seat in enumerate(SEATS)}
        hands = {seat: list(hand) for seat, hand in dealt.items()}
        contract = (
            f"{chance.randint(1, 7)}{chance.choice(['S', 'H', 'D', 'C', 'NT'])}{'X' * chance.randint(0, 2)}"
        )
        declarer, careless = chance.choice(SEATS), chance.choice([SEATS, SEATS, "NS", "EW"])
        turn, tricks, revokes = turned(declarer, 1), [], []
        for number in range(14 - cards, 14):
            trick = []
            for seat in (turned(turn, n) for n in range(4)):
                legal = following(hands[seat], trick)
                wrong = [card for card in hands[seat] if card not in legal]
                if (
                    wrong
                    and seat in careless
                    and len(revokes) < most
                    and number <= last_trick
                    and chance.random() < 1.5 / cards
                ):
                    revokes.append((number, seat, trick[0][1][0]))
                    legal = [card for card in wrong if card[0] == contract[1]] or wrong
                trick.append((seat, chance.choice(legal)))
                hands[seat].remove(trick[-1][1])
            tricks.append(trick)
            turn = winner(trick, contract[1])
        if revokes:
            return Board(dealt, contract, declarer, tricks, revokes, chance.randint(0, 13 - cards))
