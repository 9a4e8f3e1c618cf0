import contextlib
import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from records.samples import LEGAL, LIN, RBN, REVOKED, pbn

from revoke.audit import pool
from revoke.cli import main
from revoke.formats.records import stream

EXAMPLE = Path(__file__).parents[2] / "examples" / "record-match.pbn"
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals and terminals")


def audit(*arguments, **options):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)], catch_exceptions=False, **options)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_a_line_for_each_finding_and_then_the_summary():
    result = audit(EXAMPLE, "--json")
    marked, suspected, slip, last = lines(result)
    assert result.exit_code == 0
    assert marked == {
        "file": str(EXAMPLE),
        "board": 7,
        "room": "closed",
        "line": 19,
        "verdict": "revoke",
        "reason": "At trick 2 South plays S2 to a diamond lead, holding DJ.",
        "revokes": [{"trick": 2, "player": "S", "card": "S2", "suit": "D", "held": ["DJ"]}],
        "transfer": 2,
        "result": 12,
        "result_includes_transfer": False,
    }
    assert (suspected["verdict"], suspected["transfer"], suspected["result_includes_transfer"]) == (
        "suspected",
        1,
        True,
    )
    assert slip["verdict"] == "bad-record"
    assert [(mention["board"], mention["room"]) for mention in last["summary"].pop("mentions")] == [
        (7, "open")
    ]
    counts = {"files": 1, "boards": 4, "with_play": 4, "revoke": 1, "suspected": 1, "bad_record": 1}
    assert last == {"summary": {**counts, "unreadable": [], "skipped": [], "skipped_count": 0}}


def test_the_table_tells_people_what_was_found():
    text = " ".join(audit(EXAMPLE).stdout.split())
    assert "19 7 closed revoke At trick 2 South plays S2" in text
    assert "Transfer: 1 trick, which the recorded 12 seems to include." in text
    assert "1 marked revoke, 1 suspected, 1 bad record, 1 mention in commentary." in text


def test_a_folder_is_read_by_content_in_order_of_name(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / ".hidden").mkdir()
    files = {
        "b/z.txt": pbn(REVOKED),
        "a.pbn": LIN.replace("pc|H2|", "pc|C2|"),
        "c": RBN,
        ".hidden/a.pbn": "",
        "d.md": "Hello",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = audit(tmp_path, "--json")
    *findings, last = lines(result)
    assert [Path(finding["file"]).name for finding in findings] == ["a.pbn", "z.txt"]
    assert (result.exit_code, last["summary"]["files"]) == (0, 3)


def test_a_file_that_cannot_be_read_is_named_and_the_rest_are_audited(tmp_path):
    (tmp_path / "noise.pbn").write_bytes(bytes(range(256)))
    result = audit(tmp_path / "absent.pbn", tmp_path, EXAMPLE, "--json")
    assert result.exit_code == 2
    assert "absent.pbn: cannot open: no such file" in result.stderr
    assert "noise.pbn: not a PBN, LIN or RBN record" in result.stderr
    summary = lines(result)[-1]["summary"]
    assert (summary["boards"], len(summary["unreadable"])) == (4, 2)


def test_standard_input_and_links_are_audited():
    result = audit("-", f"https://a.b/handviewer.html?lin={LIN}", "--json", input=pbn(REVOKED))
    finding, last = lines(result)
    assert (finding["file"], last["summary"]["with_play"]) == ("-", 2)


def test_typed_text_stays_text_in_a_spreadsheet_and_a_terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=a.pbn").write_text(pbn(REVOKED + '*\n{@SUM(1);=2 "revoke" \x1b[2J}'))
    heading, finding, mention = csv.reader(io.StringIO(audit("=a.pbn", "--csv").stdout))
    assert heading[:6] == ["file", "board", "room", "line", "verdict", "reason"]
    assert (finding[0], finding[4], finding[6]) == ("'=a.pbn", "suspected", "trick 2 S S2")
    assert mention[4:6] == ["mention", "'@SUM(1);'=2 \"revoke\"  [2J"]
    assert "\x1b" not in audit("=a.pbn", color=True).stdout


def test_several_processes_give_the_same_output_as_one(tmp_path, monkeypatch):
    monkeypatch.setattr(stream, "BLOCK", 2000)
    monkeypatch.setattr(pool, "BLOCK", 5000)
    second_table = pbn(REVOKED, Board=None, Deal=None)
    games = [
        pbn(Room="##Open"),
        *(game for n in range(1, 50) for game in (pbn(LEGAL, Board=n), second_table)),
    ]
    (tmp_path / "a.pbn").write_text("\n".join(games))
    tables = (f"qx|o{n}|" + LIN.replace("ah|Board 7|", "").replace("mb|4S|", "") for n in range(1, 40))
    (tmp_path / "b.lin").write_text("vg|a,b,I,1,40|rs|" + "4SN=,," * 40 + "|" + "\n".join(tables))
    (tmp_path / "c.rbn").write_text("\n".join([RBN, *["C 4S:S\nP D32K7:DAJ56:HQKC2H3\n"] * 90]))
    alone, shared = (audit(tmp_path, "--json", "--jobs", jobs) for jobs in (1, 3))
    assert shared.stdout == alone.stdout
    assert [(finding["board"], finding["room"]) for finding in lines(alone)[:49]] == [
        (n, "open") for n in range(1, 50)
    ]


def endless_audit(*options):
    """An audit that has begun to print, and that waits for more input."""
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "revoke", "audit", "-", "--json", *options]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
    process.stdin.write((pbn(REVOKED) + "\n" + (pbn() + "\n") * 12_000).encode())
    process.stdin.flush()
    assert b"suspected" in process.stdout.readline()
    return process


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_an_audit_quietly(jobs):
    with endless_audit("--jobs", jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when every process has gone.
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


@posix_only
def test_no_worker_outlives_an_audit_that_is_killed():
    with endless_audit("--jobs", "2") as process:
        process.kill()
        # The pipes close only when every process has gone. Where workers are not forked, Python itself
        # remarks on the semaphores that it clears up.
        assert b"Traceback" not in process.communicate(timeout=60)[1]


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_an_audit_quietly(jobs):
    with endless_audit("--jobs", jobs) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 141)


@posix_only
def test_a_terminal_sees_progress_that_stays_out_of_the_output(tmp_path):
    path = tmp_path / "a.pbn"
    path.write_text((pbn() + "\n") * 10_000)
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "revoke", "audit", path, "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        assert json.loads(process.stdout.read())["summary"]["boards"] == 10_000
    assert b"10,000 boards" in shown
