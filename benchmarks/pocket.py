"""When the pocket page's first question is on screen, beside an empty page, with the processor slowed 4 times.

usage: python benchmarks/pocket.py POCKET.html
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

ROUNDS = 21
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# The time of the first frame drawn after the question exists.
WATCH = """
window.shown = new Promise((done) => {
  const afterFrame = () => setTimeout(() => done(performance.now()));
  const look = () => document.querySelector("h1") ? afterFrame() : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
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
        f"empty page loaded {nothing:.0f} ms, first question drawn {question:.0f} ms, ratio {question / nothing:.2f}"
    )
    sys.exit(0 if question <= 3 * nothing else "the target was missed")
