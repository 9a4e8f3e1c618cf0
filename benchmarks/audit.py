"""`revoke audit` beside endplay's PBN reader, and at ten times the input.

    python benchmarks/audit.py [FOLDER] [--rounds N]

FOLDER holds the five championship files named below. Times are median processor times of interleaved runs.
Ours is the whole command, start-up included; endplay's is its reading alone, without its import.
"""

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

NAMES = ("bb-1957", "bb-1962", "Cavendish-2001", "Spingold-1997", "US-Teams-2000")
COPIES = 4
RECORDS = Path(__file__).parents[2] / "shared" / "records" / "championship"
REVOKE = str(Path(sys.executable).with_name("revoke"))
ENDPLAY = """
import sys, time
from endplay.parsers import pbn
start, boards = time.process_time(), 0
for name in sys.argv[1:]:
    with open(name, encoding="latin-1") as file:
        boards += len(pbn.load(file))
print(time.process_time() - start, boards)
"""


class Run(NamedTuple):
    processor: float  # seconds, over all its processes
    clock: float
    megabytes: float  # of its largest process
    boards: int


def audit(*arguments: str | Path) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen([REVOKE, "audit", "--json", *arguments], stdout=subprocess.PIPE)
    assert process.stdout
    summary = json.loads(process.stdout.readlines()[-1])["summary"]
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(used.ru_utime + used.ru_stime, time.perf_counter() - start, megabytes, summary["boards"])


def endplay(files: list[Path]) -> Run:
    seconds, boards = subprocess.check_output([sys.executable, "-c", ENDPLAY, *files]).split()
    return Run(float(seconds), 0, 0, int(boards))


def show(name: str, runs: list[Run]) -> float:
    processor, clock, megabytes, boards = (statistics.median(column) for column in zip(*runs, strict=True))
    spread = f"({min(runs).processor:.2f}-{max(runs).processor:.2f})"
    ours = f"{clock:6.2f} s by the clock {megabytes:4.0f} MB" if clock else ""
    print(f"{name:34}{boards:7.0f} boards {processor:6.2f} s {spread:14}{ours}")
    return processor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=RECORDS)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    files = [options.folder / f"{name}.pbn" for name in NAMES] * COPIES
    if not all(file.is_file() for file in files):
        parser.error(f"{options.folder} must hold {', '.join(NAMES)} as .pbn files")
    with tempfile.TemporaryDirectory() as scratch:
        # An installed package has its bytecode, so make it, with one run that is not timed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = scratch
        audit(*files, "--jobs", "2")
        once, tenfold = Path(scratch, "once.pbn"), Path(scratch, "tenfold.pbn")
        for path, repeats in ((once, 1), (tenfold, 10)):
            with path.open("wb") as joined:
                for file in files * repeats:
                    joined.write(file.read_bytes() + b"\n")
        trials = {
            "endplay, reading only": lambda: endplay(files),
            "revoke audit": lambda: audit(*files),
            "  as one file": lambda: audit(once),
            "  ten times that, one process": lambda: audit(tenfold, "--jobs", "1"),
            "  ten times that, every core": lambda: audit(tenfold),
        }
        rounds = [[trial() for trial in trials.values()] for _ in range(options.rounds)]
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    peer, ours, one, ten, shared = (show(name, [runs[n] for runs in rounds]) for n, name in enumerate(trials))
    print(f"revoke audit takes {ours / peer:.3f} of endplay's processor time")
    fastest = [min(runs[n].processor for runs in rounds) for n in range(2)]
    print(f"comparing the fastest run of each, {fastest[1] / fastest[0]:.3f}")
    print(f"ten times the input takes {ten / one:.1f} times as long, or {shared / one:.1f} on every core")


if __name__ == "__main__":
    main()
