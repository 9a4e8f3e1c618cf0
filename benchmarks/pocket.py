"""When the pocket page's first question is on screen, beside an empty page, with the processor slowed 4 times.

usage: python benchmarks/pocket.py POCKET.html
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

ROUNDS = 31
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The browser's own record of when the question was painted.
WATCH = """
new MutationObserver(() => document.querySelector("h1")?.setAttribute("elementtiming", "question"))
  .observe(document, { childList: true, subtree: true });
window.shown = new Promise((done) =>
  new PerformanceObserver((seen) => done(seen.getEntries()[0].renderTime)).observe({ type: "element" }));
"""


def milliseconds(browser: Browser, file: Path, measure: str) -> float:
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(WATCH)
    page.goto(file.absolute().as_uri())
    taken = float(page.evaluate(measure))
    page.close()
    return taken


if __name__ == "__main__":
    loaded = "performance.getEntriesByType('navigation')[0].loadEventStart"
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        empty = Path(folder, "empty.html")
        empty.write_text("<!doctype html><title>Empty</title>")
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        rounds = [
            (milliseconds(chromium, empty, loaded), milliseconds(chromium, Path(sys.argv[1]), "window.shown"))
            for _ in range(ROUNDS)
        ]
    nothing, question = (median(times) for times in zip(*rounds, strict=True))
    print(
        f"empty page loaded {nothing:.0f} ms, first question painted {question:.0f} ms, ratio {question / nothing:.2f}"
    )
    sys.exit(0 if question <= 3 * nothing else "the target was missed")
