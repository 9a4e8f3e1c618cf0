"""Every play that fits an account, found by trying them all. This shares no code with the product."""

import itertools
import random
from typing import NamedTuple

from boards import RANKS, SEATS, deal_text, following, same_side, turned, winner


class Board(NamedTuple):
    hands: dict
    trumps: str | None
    declarer: str
    leader: str

    @property
    def size(self):
        return len(self.hands["N"])

    def keys(self):
        contract = f"4{self.trumps or 'NT'}"
        keys = {"contract": contract, "declarer": self.declarer, "vulnerable": "None"}
        ending = {"leader": self.leader, "tricks_before": (13 - self.size) // 2} if self.size < 13 else {}
        return {**keys, "deal": deal_text(self.hands), **ending}


class Trick(NamedTuple):
    cards: tuple  # (seat, card), from the lead
    winner: str
    revokers: tuple


def random_board(chance, size, ranks=RANKS):
    suits = chance.sample("SHDC", 4 if size > 4 else chance.choice((2, 3, 3, 4)))
    cards = chance.sample([suit + rank for suit in suits for rank in ranks], 4 * size)
    hands = {seat: cards[place::4] for place, seat in enumerate(SEATS)}
    declarer = chance.choice(SEATS)
    leader = turned(declarer, 1) if size == 13 else chance.choice(SEATS)
    return Board(hands, chance.choice([*suits, None]), declarer, leader)


def random_play(board, chance, tricks, revokes=1):
    """Legal cards at random, but for up to so many revokes."""
    hands, leader, play = {seat: list(hand) for seat, hand in board.hands.items()}, board.leader, []
    for left in range(tricks, 0, -1):
        cards, revokers = [], []
        for seat in (turned(leader, n) for n in range(4)):
            legal = following(hands[seat], cards)
            if revokes and len(legal) < len(hands[seat]) and chance.random() < 0.7 / left:
                legal, revokes = [card for card in hands[seat] if card not in legal], revokes - 1
                revokers.append(seat)
            cards.append((seat, card := chance.choice(legal)))
            hands[seat].remove(card)
        play.append(Trick(tuple(cards), leader := winner(cards, board.trumps), tuple(revokers)))
    return play


def is_ruffed(cards, trumps):
    return cards[0][1][0] != trumps and any(card[0] == trumps for _, card in cards)


def remembered(play, trumps, chance, recall=0.5):
    """A true account of the play, with some of it forgotten."""
    account = []
    for number, trick in enumerate(play):
        leader, lead = trick.cards[0]
        if not trick.revokers and chance.random() > recall + 0.2:
            if not account or account[-1].get("gap") is not True:
                account.append({"gap": chance.choice((True, True, 1))})
            continue
        seat, card = chance.choice(trick.cards)
        deed = "follow" if card[0] == lead[0] else "ruff" if card[0] == trumps else "discard"
        facts = {
            "led": (chance.choice((lead, lead[0], lead[0])), 1.7),
            "leader": (leader, 0.3),
            "won_by": (
                chance.choice((trick.winner, trick.winner, "NS" if trick.winner in "NS" else "EW")),
                1,
            ),
            "cards": (chance.choice(trick.cards)[1], 0.4),
            "played": ({seat: chance.choice((deed, card[0], card))}, 0.3),
            "ruffed": (is_ruffed(trick.cards, trumps), 0.4),
            "round": (sum(earlier.cards[0][1][0] == lead[0] for earlier in play[: number + 1]), 0.5),
        }
        entry = {key: value for key, (value, often) in facts.items() if chance.random() < often * recall}
        account.append({**entry, "revoke": list(trick.revokers)} if trick.revokers else entry)
    return account


def with_standing(account, board, chance):
    """The same with a guess at how things stood as one trick began."""
    account = [dict(entry) for entry in account]
    entry = chance.choice([entry for entry in account if "gap" not in entry] or [{}])
    card = chance.choice(board.hands[chance.choice(SEATS)])
    facts = {"gone": card, "held": card, "rounds_before": {card[0]: chance.randint(0, 1)}}
    entry.update([chance.choice(list(facts.items()))])
    return account


def misremembered(account, board, chance):
    """The same with one fact changed, which may or may not make it impossible."""
    account = [dict(entry) for entry in account]
    entry = chance.choice([entry for entry in account if "gap" not in entry] or [{}])
    card = chance.choice(board.hands[chance.choice(SEATS)])
    changes = {"led": card[0], "won_by": chance.choice(SEATS), "cards": card, "round": chance.randint(1, 3)}
    key, value = chance.choice([*changes.items(), ("ruffed", chance.random() < 0.5)])
    entry[key] = value
    return account


def agrees(entry, trick, before, trumps):
    leader, lead = trick.cards[0]
    cards = dict(trick.cards)

    def did(card, deed):
        off = card[0] != lead[0]
        deeds = {"follow": not off, "ruff": off and card[0] == trumps, "discard": off and card[0] != trumps}
        return deeds.get(deed, card.startswith(deed))

    gone = {card for one in before for _, card in one.cards}
    leads = [one.cards[0][1][0] for one in before]
    return (
        entry.get("gone") in {None, *gone}
        and entry.get("held") not in gone
        and all(leads.count(suit) == count for suit, count in entry.get("rounds_before", {}).items())
        and lead.startswith(entry.get("led", ""))
        and leader in entry.get("leader", leader)
        and trick.winner in entry.get("won_by", SEATS)
        and entry.get("cards", lead) in cards.values()
        and all(did(cards[seat], deed) for seat, deed in entry.get("played", {}).items())
        and entry.get("ruffed") in (None, is_ruffed(trick.cards, trumps))
        and entry.get("round") in (None, 1 + sum(one.cards[0][1][0] == lead[0] for one in before))
        and sorted(trick.revokers) == sorted(entry.get("revoke", ()))
    )


def every_trick(hands, leader, trumps, revokers):
    def more(cards):
        if len(cards) == 4:
            yield Trick(tuple(cards), winner(cards, trumps), tuple(s for s, _ in cards if s in revokers))
            return
        seat = turned(leader, len(cards))
        legal = following(hands[seat], cards)
        for card in [card for card in hands[seat] if card not in legal] if seat in revokers else legal:
            yield from more([*cards, (seat, card)])

    return more([])


def every_play(board, account):
    """Each is a tuple of tricks. A gap at the very end adds nothing, so the plays stop before it."""
    while account and account[-1].get("gap") is True:
        account = account[:-1]

    def more(hands, leader, play, rest):
        if not rest:
            yield play
            return
        entry = rest[0]
        if entry.get("gap") is True:
            yield from more(hands, leader, play, rest[1:])
        for trick in every_trick(hands, leader, board.trumps, entry.get("revoke", ())):
            if agrees(entry, trick, play, board.trumps):
                left = {seat: [c for c in hands[seat] if c != card] for seat, card in trick.cards}
                yield from more(
                    left, trick.winner, (*play, trick), rest if entry.get("gap") is True else rest[1:]
                )

    return set(more(board.hands, board.leader, (), account))


def cards_of(play):
    return tuple(card for trick in play for _, card in trick.cards)


def small_cases(count, seed):
    """Endings with an account each, about a third of them impossible."""
    chance = random.Random(seed)
    for _ in range(count):
        size = chance.choice((3, 3, 4))
        board = random_board(chance, size)
        play = random_play(board, chance, chance.randint(2, 3), chance.choice((1, 1, 2)))
        account = remembered(play, board.trumps, chance, 0.45 if size == 3 else 0.7)
        yield board, misremembered(account, board, chance) if chance.random() < 0.6 else account


def deals_with_spots(board, suit):
    """The deal with one suit's small cards as x's, and every deal that this could stand for."""
    small = [card for hand in board.hands.values() for card in hand if card[0] == suit and card[1].isdigit()]
    vague = {seat: [f"{suit}x" if c in small else c for c in hand] for seat, hand in board.hands.items()}
    deals = set()
    for order in itertools.permutations(small):
        swap = dict(zip(small, order, strict=True))
        deals.add(tuple(tuple(sorted(swap.get(c, c) for c in board.hands[seat])) for seat in SEATS))
    return vague, [board._replace(hands=dict(zip(SEATS, map(list, deal), strict=True))) for deal in deals]


def declarers_tricks(board, play):
    return (13 - board.size) // 2 + sum(same_side(trick.winner, board.declarer) for trick in play)
