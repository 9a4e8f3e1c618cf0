"""Marks the probable result against what really happened, and draws how well its weights are calibrated.

usage: python -m benchmarks.calibration PLOT.png CASES.jsonl...

Each case has `expect`, with the `real` result, the `double_dummy` figure and a `baseline` forecast. The
rulings are kept in build/forecasts and used again; delete them after a change. If they cover only the first cases of a
file, those are marked.
"""

import json
import sys
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import revoke
from training.trials import brier, calibration

KEPT = Path("build/forecasts")


def forecasts(path: Path, cases: list[dict]) -> np.ndarray:
    kept = KEPT / path.name
    if not kept.exists():
        rulings = [revoke.rule(revoke.from_dict(case), probable=True).to_dict() for case in cases]
        KEPT.mkdir(parents=True, exist_ok=True)
        kept.write_text("".join(json.dumps(ruling) + "\n" for ruling in rulings), encoding="utf-8")
    each = (json.loads(line)["equity"]["probable"] for line in kept.read_text(encoding="utf-8").splitlines())
    return np.array([by_tricks({one["tricks"]: one["percent"] for one in weights}) for weights in each])


def by_tricks(percents: dict) -> list[float]:
    return [percents.get(tricks, percents.get(str(tricks), 0)) / 100 for tricks in range(14)]


def main(plot: Path, paths: list[Path]) -> None:
    figure = Figure(figsize=(5.2, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot((20, 100), (20, 100), color="0.7", linestyle=":", label="perfectly calibrated")
    for path, marker in zip(paths, "osD^v<>", strict=False):
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        truths = [case.pop("expect") for case in cases]
        chances = forecasts(path, cases)
        cases, truths = cases[: len(chances)], truths[: len(chances)]
        real = np.array([truth["real"] for truth in truths])
        ours, baseline = (
            brier(chances, real),
            brier(np.array([by_tricks(t["baseline"]) for t in truths]), real),
        )
        share = ours.mean() / baseline.mean()
        # Tables that played one deal are not independent, so each deal counts as one draw.
        deals = np.unique([case["deal"] for case in cases], return_inverse=True)[1]
        error = np.sqrt((np.bincount(deals, ours - share * baseline) ** 2).sum()) / baseline.sum()
        solver = np.mean(real == [truth["double_dummy"] for truth in truths])
        given, right = calibration(chances, real).T
        print(
            f"{path.stem}: {len(real)} cases; double dummy right {solver:.1%}; "
            f"Brier {ours.mean():.3f}, {share:.3f} ± {error:.3f} of the baseline's {baseline.mean():.3f}; "
            f"first choice given {given.mean():.1%}, right {right.mean():.1%}; "
            f"calibration error {np.abs(given - right).mean():.3f}"
        )
        spread = 2 * np.sqrt(right * (1 - right) / (len(real) / len(right)))
        axes.errorbar(100 * given, 100 * right, 100 * spread, marker=marker, elinewidth=0.6, label=path.stem)
    axes.set(xlabel="Weight given to the first choice (%)", ylabel="How often it was right (%)", aspect=1)
    axes.legend(frameon=False)
    figure.savefig(plot, dpi=110, metadata={"Software": None})


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
