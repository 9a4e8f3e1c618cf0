"""`POST /api/rule` from one client and from eight at once: are the answers right, and how fast?

    python benchmarks/api.py [CASES.jsonl]

Each line is a case with an `expect`. The server is started here, on loopback. Exits 1 on any wrong answer.
"""

import argparse
import http.client
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases" / "injected.jsonl"
MOST_CASES = 2000
MOST_SECONDS = 300  # for each run


def agrees(expected: Any, given: Any) -> bool:
    """`expect` may leave keys out."""
    if isinstance(expected, dict) and isinstance(given, dict):
        return all(agrees(value, given.get(key)) for key, value in expected.items())
    if isinstance(expected, list) and isinstance(given, list):
        return len(expected) == len(given) and all(map(agrees, expected, given))
    return bool(expected == given)


def run(port: int, cases: list[dict[str, Any]], clients: int) -> bool:
    started = time.perf_counter()
    right: list[bool] = []
    waits: list[float] = []

    def client(share: list[dict[str, Any]]) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        for case in share:
            body = json.dumps({key: value for key, value in case.items() if key != "expect"}).encode()
            if (sent := time.perf_counter()) - started > MOST_SECONDS:
                break
            connection.request("POST", "/api/rule", body, {"Content-Type": "application/json"})
            ruling = json.load(connection.getresponse())
            waits.append(1000 * (time.perf_counter() - sent))
            right.append(agrees(case["expect"], ruling))
        connection.close()

    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(client, (cases[first::clients] for first in range(clients))))
    seconds = time.perf_counter() - started
    print(
        f"{clients} at once: {sum(right)} of {len(cases)} right in {seconds:.1f} s, "
        f"{len(right) / seconds:.0f} a second; median {statistics.median(waits):.0f} ms, "
        f"95th percentile {sorted(waits)[len(waits) * 95 // 100]:.0f} ms, slowest {max(waits):.0f} ms"
    )
    return sum(right) == len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    path = parser.parse_args().cases
    if not path.is_file():
        sys.exit(f"{path} is not there: name a file of cases, one JSON object to a line")
    with path.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in islice(filter(str.strip, lines), MOST_CASES)]
    print(f"{os.cpu_count()} processors, {platform.machine()}, Python {platform.python_version()}")
    command = [sys.executable, "-m", "revoke", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
            if port is None:
                sys.exit("revoke serve did not start")
            # Eight first, so that they meet a server that has solved nothing yet.
            passed = [run(int(port[1]), cases, clients) for clients in (8, 1)]
        finally:
            server.terminate()
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
