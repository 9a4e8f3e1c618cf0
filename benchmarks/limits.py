"""The costliest accepted cases beside a median probable result, and told rulings while the server is flooded.

    python benchmarks/limits.py CASES.jsonl... [--count N] [--only cases|server]

Each file holds played cases; N of each give the median. The server is started here, on loopback.
"""

import argparse
import compileall
import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from select import select
from statistics import median, quantiles
from typing import Any

from costly_cases import COSTLY

import revoke

TARGET, AT_ONCE, SAMPLES = 10, 40, 300
REVOKE = [sys.executable, "-m", "revoke"]
TOLD = tomllib.loads((Path(__file__).parents[1] / "examples" / "told.toml").read_text(encoding="utf-8"))


def cost(case: dict[str, Any], *flags: str) -> tuple[float, float, str]:
    """Processor seconds and megabytes of the whole command, with any process that it starts; and its status."""
    with tempfile.TemporaryFile() as file:
        file.write(json.dumps(case).encode())
        file.seek(0)
        command = [*REVOKE, "rule", "-", "--json", "--probable", *flags]
        with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE) as process:
            assert process.stdout
            status = json.load(process.stdout)["status"]
            _, _, used = os.wait4(process.pid, 0)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, status


def cases(files: list[Path], count: int) -> bool:
    jobs = [(name, case, ["--evidence"]) for name, case in COSTLY.items()]
    for file in files:
        lines = file.read_text(encoding="utf-8").splitlines()
        jobs += [(file.name, json.loads(line), []) for line in lines[:: max(1, len(lines) // count)][:count]]
    Random(0).shuffle(jobs)  # so that both kinds meet the same load
    costs = defaultdict(list)
    for name, case, flags in jobs:
        costs[name].append(cost(case, *flags))
    usual = {file.name: [seconds for seconds, _, _ in costs[file.name]] for file in files}
    unit = median(seconds for times in usual.values() for seconds in times)
    each = ", ".join(f"{name} {median(times):.2f}" for name, times in usual.items())
    print(f"a median probable result takes {unit:.2f} s ({each})")
    ratios = []
    for name in COSTLY:
        ((seconds, megabytes, status),) = costs[name]
        ratios.append(seconds / unit)
        print(f"{name:54}{status:12}{seconds:6.2f} s {ratios[-1]:5.1f} times {megabytes:4.0f} MB")
        assert status != "error", name
    return max(ratios) <= TARGET


def send(port: int, case: dict[str, Any]) -> http.client.HTTPConnection:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    connection.request("POST", "/api/rule?probable=true", json.dumps(case))
    return connection


def waits(port: int) -> tuple[float, float, float]:
    """For a told ruling, in milliseconds: the median, the 95th percentile and the slowest."""
    times = []
    for _ in range(SAMPLES):
        started = time.perf_counter()
        connection = send(port, TOLD)
        assert json.load(connection.getresponse())["status"] == "ruled"
        times.append(1000 * (time.perf_counter() - started))
        connection.close()
        time.sleep(0.01)
    return median(times), quantiles(times, n=20)[-1], max(times)


def server() -> bool:
    with subprocess.Popen([*REVOKE, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port = int(re.findall(r":(\d+)/", process.stdout.readline())[0])
            waits(port)  # until it has loaded all it needs
            idle = waits(port)
            costly = list(COSTLY.values())
            flood = [send(port, costly[number % len(costly)]) for number in range(AT_ONCE)]
            busy = waits(port)
            answered = select([connection.sock for connection in flood], [], [], 0)[0]
            fates = Counter(c.getresponse().status if c.sock in answered else "still waiting" for c in flood)
            for connection in flood:
                connection.close()
        finally:
            process.terminate()
    for name, (middle, slow, slowest) in (("idle", idle), (f"with {AT_ONCE} costly cases", busy)):
        print(f"{name:22} median {middle:.1f} ms, 95th percentile {slow:.1f} ms, slowest {slowest:.0f} ms")
    print(
        f"that is {busy[0] / idle[0]:.1f} and {busy[1] / idle[1]:.1f} times; the costly cases: {dict(fates)}"
    )
    return busy[0] <= TARGET * idle[0] and busy[1] <= TARGET * idle[1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=15)
    parser.add_argument("--only", choices=["cases", "server"])
    options = parser.parse_args()
    compileall.compile_dir(Path(revoke.__file__).parent, quiet=1)
    met = [
        options.only == "server" or cases(options.files, options.count),
        options.only == "cases" or server(),
    ]
    sys.exit(0 if all(met) else "a target was missed")
