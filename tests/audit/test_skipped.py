"""An audit reads what it is given, or says what it passed over."""

import csv
import gzip
import io
import json
import os
import zipfile
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner
from records.samples import DEAL, LIN, RBN, REVOKED, boards, pbn

from revoke.audit import pool
from revoke.cli import main
from revoke.formats.records import stream

MATCH = (Path(__file__).parents[2] / "examples" / "record-match.pbn").read_text()
REVOKED_RBN = RBN.replace("DAJ56:HQK23:SA543", "DAS256:SA543")
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses links and pipes")


def run(*arguments, **options):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)], catch_exceptions=False, **options)


def audit(path="-", **options):
    *findings, last = map(json.loads, run(path, "--json", **options).stdout.splitlines())
    return findings, last["summary"]


def without_lines(findings, summary):
    return [{**row, "line": 0} for row in [*findings, *summary.pop("mentions")]], summary


@pytest.mark.parametrize("text", [MATCH, f"{RBN}\n{REVOKED_RBN}\n{RBN}", f"{LIN}\n{LIN}"], ids=range(3))
@pytest.mark.parametrize("block", [211, 2**18])
@pytest.mark.parametrize(
    "spaced",
    [
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n", "\r\n \r\n"),
        lambda text: "".join(line + "\n\n" for line in text.split("\n") if line),
        lambda text: text.replace("[Play", "\n[Play"),
        lambda text: text.replace("D7\n", "D7\n\n"),
    ],
    ids=range(5),
)
def test_blank_lines_inside_a_board_change_no_finding(text, spaced, block, monkeypatch):
    tidy = without_lines(*audit(input=text))
    monkeypatch.setattr(stream, "BLOCK", block)
    assert without_lines(*audit(input=spaced(text))) == tidy
    assert (tidy[1]["with_play"] > 1, tidy[1]["skipped"]) == (True, [])


def test_a_double_spaced_board_keeps_its_own_line():
    assert [board.line for board in boards(MATCH.replace("\n", "\n\n"))] == [5, 37, 65, 111]


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        (pbn() + "\nSouth then claimed\n", 15, "South then claimed"),
        (pbn("D3 D2 DK D7\n*\nD5 D6 DA S2\n"), 11, "D5 D6 DA S2"),
        (pbn(REVOKED).replace("[Play", "[Paly"), 9, "D3 D2 DK D7"),
        (pbn() + "\n" + LIN, 15, "pn|s,w,n,e"),
        (pbn() + LIN, 14, "pn|s,w,n,e"),
        (LIN + "\n" + pbn(), 2, "[Event"),
        (RBN.replace(":HQK23", "\nHQK23"), 7, "HQK23"),
        (f"http://a.b/handviewer.html?lin={LIN}\n{LIN}\n", 2, "pn|s,w,n,e"),
        (pbn("D3 D2 - -\nD5 D6 DA S2\n"), 1, "from trick 2 on is not checked"),
        (pbn(Deal=" ".join([DEAL.split()[0], "-", DEAL.split()[2], "-"])), 1, "Not all four hands"),
    ],
    ids=range(10),
)
def test_what_is_not_checked_in_a_record_is_named_with_its_line(text, line, reason):
    _, summary = audit(input=text)
    ((skipped,), count) = summary["skipped"], summary["skipped_count"]
    assert (skipped["line"], reason in skipped["reason"], count) == (line, True, 1)
    assert f"-, line {line}: {skipped['reason']}" in run("-", input=text).stdout
    *_, row = csv.reader(io.StringIO(run("-", "--csv", input=text).stdout))
    assert row[3:5] == [str(line), "skipped"]


def test_a_play_tag_in_small_letters_is_read():
    assert audit(input=pbn(REVOKED).replace("[Play", "[play"))[1]["suspected"] == 1


def test_play_with_no_contract_is_a_bad_record():
    findings, _ = audit(input=pbn(Contract="Pass"))
    assert [(row["verdict"], "play but no contract" in row["reason"]) for row in findings] == [
        ("bad-record", True)
    ]


def test_past_a_thousand_the_skipped_things_are_only_counted():
    text = pbn() + "\nnoise\n" * 1500
    assert [len(summary["skipped"]) for summary in audit(input=text)[1:]] == [1000]
    assert "And 1,480 more." in run("-", input=text).stdout


@posix_only
def test_a_linked_folder_is_followed_once_and_all_that_is_left_out_is_named(tmp_path):
    top, elsewhere = tmp_path / "top", tmp_path / "elsewhere"
    for folder in (top, elsewhere, top / ".old"):
        folder.mkdir()
    for path in (elsewhere / "a.pbn", top / ".b.pbn", top / ".old" / "c.pbn"):
        path.write_text(pbn(REVOKED))
    (top / "notes.txt").write_text("Hello")
    os.mkfifo(top / "pipe.pbn")
    for link, target in (("first", elsewhere), ("second", elsewhere), ("up", tmp_path), ("first/back", top)):
        (top / link).symlink_to(target)
    findings, summary = audit(top)
    assert [row["file"] for row in findings] == [str(top / "first" / "a.pbn")]
    names = [Path(row["file"]).name for row in summary["skipped"]]
    assert sorted(names) == [".b.pbn", ".old", "back", "notes.txt", "pipe.pbn", "second", "up"]


def test_the_records_in_gzip_and_zip_files_are_audited(tmp_path):
    (tmp_path / "a.pbn.gz").write_bytes(gzip.compress(pbn(REVOKED).encode()))
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        for name, text in {"x/c.pbn": pbn(REVOKED), "d.rbn": REVOKED_RBN, "e.txt": "Hello"}.items():
            archive.writestr(name, text)
    findings, summary = audit(tmp_path)
    names = [row["file"].removeprefix(f"{tmp_path}{os.sep}") for row in [*findings, *summary["skipped"]]]
    assert (names, summary["files"]) == (["a.pbn.gz", "b.zip/d.rbn", "b.zip/x/c.pbn", "b.zip/e.txt"], 3)


def test_a_worker_that_dies_ends_the_audit_with_a_message_and_no_summary(monkeypatch):
    monkeypatch.setattr(pool, "_start_worker", partial(os._exit, 9))
    result = run("-", "--jobs", 2, input=MATCH)
    assert (result.exit_code, result.stdout, "the audit is incomplete" in result.stderr) == (2, "", True)
