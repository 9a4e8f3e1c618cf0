"""A real Chromium, a real `revoke serve`, and the checks that every page must pass."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from web.serving import serving

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser():
    found = next(filter(None, map(shutil.which, _NAMES)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=found, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def expected_errors():
    """Append a regular expression to allow a console error that the test provokes."""
    return []


@pytest.fixture
def page(browser, expected_errors):
    """A phone-sized page. An error on it, or on any page that it opens, fails the test."""
    errors = []
    context = browser.new_context(viewport={"width": 360, "height": 740})
    context.set_default_timeout(15_000)
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda failure: errors.append(str(failure.error)))
    yield context.new_page()
    context.close()
    assert [text for text in errors if not any(re.search(allowed, text) for allowed in expected_errors)] == []


@pytest.fixture(scope="session")
def server():
    """The address, with no slash at the end."""
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def check_accessibility():
    axe = Axe()

    def check(page):
        found = [
            f"{violation['id']}: {node['target']}: {node['failureSummary']}"
            for violation in axe.run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not found, "\n".join(found)

    return check
