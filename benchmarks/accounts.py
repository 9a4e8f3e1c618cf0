"""Rulings on accounts of real plays, and on the hardest cases that could be built, in processor time.

python benchmarks/accounts.py STORIES.jsonl
"""

import json
import random
import re
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import revoke

DEAL = "N:Q743.A6.854.K532 J.987543.A92.JT9 AK852.KQT2.JT3.A T96.J.KQ76.Q8764"
BOARD = {"contract": "4S", "declarer": "S", "board": 1, "tricks": 8, "deal": DEAL}
STORIES = 100
HARD = 60


def seconds(keys: dict[str, object], probable: bool = False) -> float:
    started = time.process_time()
    with suppress(revoke.InputError):
        revoke.rule(revoke.from_dict(keys), probable=probable)
    return time.process_time() - started


def hard_cases(chance: random.Random) -> Iterator[dict[str, object]]:
    """As little told as possible, in as many places as possible, and often impossible in some hidden way."""

    def entry() -> dict[str, object]:
        facts = {
            "led": chance.choice("SHDC"),
            "won_by": chance.choice("NESW"),
            "round": chance.randint(1, 5),
            "ruffed": chance.random() < 0.6,
            "revoke": chance.choice("NESW"),
        }
        return dict(chance.sample(sorted(facts.items()), chance.randint(1, 3)))

    def show_out() -> str:
        seat, suit = chance.choice(("North", "East", "South", "West")), chance.choice("♠♥♦♣")
        return f"Later, on the {chance.choice(('second', 'third', 'fourth'))} {suit}, {seat} showed out."

    while True:
        board = {**BOARD, "deal": chance.choice((DEAL, re.sub("[2-9]", "x", DEAL)))}
        board["revoke"] = [{}] * chance.choice((0, 0, 1, 3))
        board["noticed"] = chance.choice(("end-of-play", "round-ended"))
        yield {
            **board,
            "account": [one for _ in range(chance.randint(2, 7)) for one in ({"gap": True}, entry())],
        }
        tokens = chance.choices(
            ("x", "?", "Sx", "Hx", "Dx", "Cx", "..."), (9, 20, 1, 1, 1, 1, 1), k=chance.randint(12, 48)
        )
        yield {**board, "play": " ".join(tokens)}
        yield {**board, "story": " ".join(show_out() for _ in range(chance.randint(2, 8)))}


def main() -> None:
    stories = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()[:STORIES]]
    seconds(stories[0], probable=True)
    plain = [seconds(keys) for keys in stories]
    probable = median(seconds(keys, probable=True) for keys in stories[: STORIES // 4])
    print(f"a story: median {median(plain):.2f} s, 95th percentile {quantiles(plain, n=20)[-1]:.2f} s")
    print(f"with the probable result: median {probable:.2f} s")
    spots = {**BOARD, "deal": re.sub("[2-9]", "x", DEAL), "play": "DK x x x"}
    print(f"every spot an x, and five empty entries: {seconds({**spots, 'revoke': [{}] * 5}):.2f} s")
    cases = hard_cases(random.Random(0))
    hard = sorted(
        ((seconds(keys), json.dumps(keys)) for keys, _ in zip(cases, range(HARD), strict=False)), reverse=True
    )
    print(
        f"hard cases: median {median(each for each, _ in hard):.2f} s, slowest {hard[0][0]:.2f} s: {hard[0][1]}"
    )
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
