"""Full evidence for trick-1 revokes, beside endplay's `analyse_play` of the same deal with legal play.

usage: python benchmarks/evidence.py CASES.jsonl
"""

import json
import sys
import time
from pathlib import Path
from statistics import median

from endplay.dds import analyse_play, solve_board
from endplay.types import Deal, Denom, Player

import revoke


def forget() -> None:
    """DDS keeps its table while the trumps stay the same, which would favour whichever ran second."""
    for trump in (Denom.clubs, Denom.nt):
        solve_board(Deal("N:AK... .AK.. ..AK. ...AK", trump=trump))


def compare(keys: dict[str, object]) -> tuple[float, float]:
    case = revoke.from_dict(keys)
    forget()
    started = time.perf_counter()
    evidence = revoke.rule(case, evidence=True).evidence
    ours = time.perf_counter() - started

    assert evidence is not None
    first = evidence.revokes[0].line
    before = str(keys["play"]).split()[: 52 - len(first.cards)]
    strain = str(keys["contract"])[1]
    deal = Deal(str(keys["deal"]), Player.find(str(keys["declarer"])).lho, Denom.find(strain))
    forget()
    started = time.perf_counter()
    totals = analyse_play(deal, [*before, *(card.card for card in first.cards)])
    theirs = time.perf_counter() - started
    assert list(totals)[-1] == first.tricks
    return ours, theirs


if __name__ == "__main__":
    cases = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    times = [
        compare(c)
        for c in cases
        if c["expect"]["status"] == "ruled" and c["expect"]["revokes"][0]["trick"] == 1
    ]
    ratio = median(ours / theirs for ours, theirs in times)
    print(f"{len(times)} boards: evidence {median(t[0] for t in times) * 1000:.0f} ms, ", end="")
    print(f"analyse_play {median(t[1] for t in times) * 1000:.0f} ms, median ratio {ratio:.1f}, ", end="")
    print(f"slowest {max(t[0] for t in times):.1f} s")
    sys.exit(0 if ratio <= 10 else "the target was missed")
