"""Random deals, written as dealing machines and scoring programs write them."""

import random
from functools import reduce
from operator import xor

from revoke.bridge.cards import CARDS, SUITS, deal_text, holding, in_order
from revoke.bridge.seats import SEATS

PACK = list(CARDS.values())
FILLER = "aaaaaabffffffkkkkkklpppppp"


def deals(count, seed=1):
    chance = random.Random(seed)
    packs = (chance.sample(PACK, 52) for _ in range(count))
    return [{seat: frozenset(pack[place::4]) for place, seat in enumerate(SEATS)} for pack in packs]


def ranks(hand, suit):
    return "".join(card[1] for card in holding(hand, suit))


def numbered(deal):
    return "".join(f"{PACK.index(card) + 1:02}" for seat in SEATS[:3] for card in in_order(deal[seat]))


def spelt(deal):
    marks = dict(zip(SUITS, "\x06\x03\x04\x05", strict=True))
    return "".join(marks[suit] + ranks(deal[seat], suit) for seat in SEATS for suit in SUITS)


def bri(deals):
    return "".join(numbered(deal) + " " * 32 + "\0" * 18 for deal in deals).encode()


def dge(deals):
    return "".join(spelt(deal) + "\0" * 60 for deal in deals).encode()


def dup(deals, first=1, blind=0, repeated=False):
    """`blind` is how many boards have their second copy left blank."""
    controls = f"YN{first:<3}0 {(first + len(deals) - 1) % 1000:<3}"
    return "".join(
        numbered(deal)
        + (" " * 68 if n < blind else spelt(deal))
        + (controls if repeated or not n else "\0" * 10)
        for n, deal in enumerate(deals)
    ).encode()


def dlm_line(number, letters):
    return f"Board {number:02}={letters}{reduce(xor, letters.encode(), number):03}"


def dlm(deals, first=1, status="Show", key=0, headline="Tuesday Pairs"):
    lines = ["[Document]", f"Headline={headline}", f"Status={status}", "Duplicates=1", f"From board={first}"]
    lines += [f"To board={first + len(deals) - 1}", f"Crypto key={key}", "Checksum=5"]
    letters = {}
    for number, deal in enumerate(deals, first):
        seats = [next(n for n, seat in enumerate(SEATS) if card in deal[seat]) for card in PACK]
        letters[number] = "".join(chr(97 + 4 * seats[n] + seats[n + 1]) for n in range(0, 52, 2))
    for number in range(1, 100):
        lines += [f"Duplicates {number:02}=0", dlm_line(number, letters.get(number, FILLER))]
    return "\r\n".join([*lines, ""]).encode()


def handset(deals):
    lines = ["<HANDSET>"]
    for number, deal in enumerate(deals, 1):
        lines += ["<BOARD>", f"<BOARD_NUMBER>{number}</BOARD_NUMBER>"]
        for seat in reversed(SEATS):
            suits = "".join(f"<{suit.name}>{ranks(deal[seat], suit)}</{suit.name}>" for suit in SUITS)
            lines.append(f"<HAND><DIRECTION>{seat.name.title()}</DIRECTION>{suits}</HAND>")
        lines.append("</BOARD>")
    return "\n".join([*lines, "</HANDSET>"])


def usebio(deals, date="03/02/2026"):
    return f"""\
<?xml version="1.0"?>
<!DOCTYPE USEBIO SYSTEM "usebio_v1_2.dtd">
<USEBIO Version="1.2">
<EVENT EVENT_TYPE="MP_PAIRS">
<EVENT_DESCRIPTION>Cup &amp; Plate</EVENT_DESCRIPTION>
<DATE>{date}</DATE>
<BOARD><BOARD_NUMBER>1</BOARD_NUMBER><TRAVELLER_LINE><SCORE>420</SCORE></TRAVELLER_LINE></BOARD>
</EVENT>
{handset(deals) if deals else ""}
</USEBIO>
""".encode()


def pbn(deals, first=1, **tags):
    heading = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    games = (f'{heading}[Board "{n}"]\n[Deal "{deal_text(deal)}"]\n\n' for n, deal in enumerate(deals, first))
    return "".join(games).encode()


WRITERS = {
    "bri": bri,
    "dge": dge,
    "dup": dup,
    "blind": lambda deals: dup(deals, blind=1),
    "all-blind": lambda deals: dup(deals, blind=len(deals), repeated=True),
    "dlm": dlm,
    "sealed": lambda deals: dlm(deals, status="Sealed"),
    "usebio": usebio,
}
