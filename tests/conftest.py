import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from revoke.cli import main
from revoke.front import parts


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


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
