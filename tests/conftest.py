import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from revoke.cli import main
from revoke.front import parts

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def pocket_folder(tmp_path_factory):
    """Making the graph rules on every path, so it is done once."""
    folder = tmp_path_factory.mktemp("site") / "revoke"
    subprocess.run([sys.executable, "-m", "revoke", "pocket", "--folder", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def pocket_file(pocket_folder, tmp_path_factory):
    packed = re.findall(
        r'id="part-\d+" value="([^"]*)"', (pocket_folder / "index.html").read_text(encoding="utf-8")
    )
    file = tmp_path_factory.mktemp("pocket") / "pocket.html"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "pack_parts", lambda _: packed)
        assert CliRunner().invoke(main, ["pocket", str(file)]).exit_code == 0
    return file


@pytest.fixture(scope="session")
def chromium():
    """How to launch it."""
    found = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    return {"executable_path": found, "args": _FLAGS}


@pytest.fixture(scope="session")
def playwright(chromium):
    """A thread can have only one."""
    with sync_playwright() as playwright:
        yield playwright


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


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
