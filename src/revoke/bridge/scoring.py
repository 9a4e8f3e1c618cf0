"""Law 77: the duplicate score."""

from functools import cache

from revoke.bridge.cards import Suit
from revoke.bridge.contract import Contract
from revoke.bridge.seats import Seat, Side, Vulnerability


def score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """Declarer's score."""
    over = contract.overtricks(tricks)
    if over < 0:
        return -_undertricks(-over, contract.doubled, vulnerable)
    each = 20 if contract.trumps in (Suit.CLUBS, Suit.DIAMONDS) else 30
    bid = (each * contract.level + (10 if contract.trumps is None else 0)) << contract.doubled
    game = (500 if vulnerable else 300) if bid >= 100 else 50
    slam = {6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable]
    overtrick = (200 if vulnerable else 100) * contract.doubled or each
    return bid + game + slam + 50 * contract.doubled + over * overtrick


def _undertricks(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (100 if vulnerable else 50)
    ladder = (200, 300, 300) if vulnerable else (100, 200, 200)
    return doubled * (sum(ladder[:down]) + 300 * max(0, down - 3))


@cache
def score_ns(contract: Contract, declarer: Seat, tricks: int, vulnerability: Vulnerability) -> int:
    points = score(contract, tricks, vulnerability.covers(declarer))
    return points if declarer.side is Side.NS else -points
