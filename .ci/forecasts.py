"""Runs a small sample of the forecast check. Its own targets need whole sets: on so few, calibration is all noise."""

import re
import subprocess
import sys

EACH = 30
MOST_SHARE = 0.95  # of the baseline's Brier score, as a mean over the sets

run = subprocess.run([sys.executable, sys.argv[1], "--limit", str(EACH)], stdout=subprocess.PIPE, text=True)
print(run.stdout, end="")
sets = re.findall(r"(\d+) unanswered; Brier [\d.]+, ([\d.]+) of the baseline", run.stdout)
if len(sets) != 4 or any(int(unanswered) for unanswered, _ in sets):
    sys.exit("not every case got a forecast")
if (share := sum(float(share) for _, share in sets) / len(sets)) > MOST_SHARE:
    sys.exit(f"the Brier score is {share:.2f} of the baseline's; it must be at most {MOST_SHARE}")
