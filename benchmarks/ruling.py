"""A whole `revoke rule` beside `import endplay`, and a told ruling beside one solve from trick 5."""

import compileall
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import revoke

CASES = Path(__file__).parents[1] / "tests" / "cases"
ROUNDS = 21


def run(command: list[str]) -> tuple[float, float]:
    """Seconds on the clock, and peak megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def whole_process() -> bool:
    compileall.compile_dir(Path(revoke.__file__).parent, quiet=1)
    command = [
        str(Path(sys.executable).with_name("revoke")),
        "rule",
        str(CASES / "demanded-lead-ignored.toml"),
    ]
    commands = {"import endplay": [sys.executable, "-c", "import endplay"], "rule": command}
    commands["rule --json"] = [*command, "--json"]
    rounds = [{name: run(each) for name, each in commands.items()} for _ in range(ROUNDS + 1)][1:]
    seconds = {name: median(one[name][0] for one in rounds) for name in commands}
    peak = {name: max(one[name][1] for one in rounds) for name in commands}
    for name in commands:
        share = seconds[name] / seconds["import endplay"]
        print(f"{name:16}{seconds[name] * 1000:6.0f} ms {share:5.2f} {peak[name]:4.0f} MB")
    return all(
        seconds[name] <= 0.4 * seconds["import endplay"] and peak[name] < 100 for name in list(commands)[1:]
    )


def told_ruling() -> bool:
    from endplay.dds import solve_board
    from endplay.dds.solve import SolveMode
    from endplay.types import Deal, Denom

    from revoke.inquiry import possible

    chance, solves = random.Random(1), []
    for _ in range(300):
        pack = chance.sample([suit + rank for suit in "SHDC" for rank in "23456789TJQKA"], 52)
        hands = (
            ".".join("".join(c[1] for c in pack[n::4] if c[0] == suit) for suit in "SHDC") for n in range(4)
        )
        deal = Deal("N:" + " ".join(hands), trump=chance.choice(list(Denom)))
        for _ in range(16):
            deal.play(chance.choice(deal.legal_moves()))
        started = time.perf_counter()
        solve_board(deal, SolveMode.OptimalOne)
        solves.append(time.perf_counter() - started)

    told = [path for path in sorted(CASES.glob("*.toml")) if "deal =" not in path.read_text(encoding="utf-8")]
    loading, ruling = [], []
    for path in told * ROUNDS:
        possible._fits.cache_clear()
        started = time.perf_counter()
        case = revoke.load(path)
        loaded = time.perf_counter()
        revoke.rule(case)
        ruling.append(time.perf_counter() - loaded)
        loading.append(loaded - started)
    print(f"trick-5 solve    {median(solves) * 1000:6.2f} ms (best card only, {len(solves)} random deals)")
    print(f"told ruling      {median(ruling) * 1000:6.2f} ms ({len(told)} cases)")
    print(f"reading its file {median(loading) * 1000:6.2f} ms")
    return median(ruling) <= median(solves)


if __name__ == "__main__":
    met = [whole_process(), told_ruling()]
    sys.exit(0 if all(met) else "a target was missed")
