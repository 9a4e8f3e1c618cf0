"""Standard streams that are full or closed, and records that come down a pipe or packed."""

import gzip
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from records.samples import LIN, REVOKED, pbn

from revoke.cli import main
from revoke.wording import section

EXAMPLES = Path(__file__).parents[2] / "examples"
RECORD = pbn(REVOKED + "*\n", Result="12").encode()
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and a shell")


def shell(command, **options):
    return subprocess.run(
        ["sh", "-c", f'"$0" -m revoke {command}', sys.executable],
        capture_output=True,
        cwd=EXAMPLES,
        **options,
    )


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def ruled(data, tmp_path):
    (tmp_path / "a").write_bytes(data)
    return json.loads(CliRunner().invoke(main, ["rule", "--json", str(tmp_path / "a")]).stdout)


@linux_only
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("rule told.toml >/dev/full", "cannot write the output: no space is left on the disk"),
        ("audit record-match.pbn --csv >/dev/full", "cannot write the output: no space is left on the disk"),
        ("--help >/dev/full", "cannot write the output: no space is left on the disk"),
        ("export long-suit.toml /dev/full", "cannot write /dev/full: no space is left on the disk"),
        ("rule told.toml >&-", "cannot write the output: it is closed"),
        ("rule - <&-", "standard input: cannot be read: it is closed"),
        ("audit - <&-", "-: cannot be read: it is closed"),
    ],
)
def test_a_stream_that_fails_gets_a_message(command, message):
    result = shell(command, text=True)
    assert (result.returncode, result.stderr) == (2, f"revoke: {message}\n")


@linux_only
@pytest.mark.parametrize(
    ("command", "status"),
    [("rule told.toml 2>&- <&-", 0), ("rule absent 2>&-", 2), ("rule absent 2>/dev/full", 2)],
)
def test_the_exit_status_needs_no_standard_error(command, status):
    assert shell(command).returncode == status


@pytest.mark.parametrize(
    "data",
    [
        b"% a line of the header\n" * 600 + RECORD,
        b"% a line of the header\n" * 20_000 + RECORD,
        gzip.compress(RECORD),
        zipped(**{"a.pbn": RECORD, "readme.txt": "Hello", "__MACOSX/._a.pbn": RECORD}),
    ],
    ids=["header", "long header", "gzip", "zip"],
)
def test_a_record_is_known_by_its_content(data, tmp_path):
    assert ruled(data, tmp_path)["transfer"] == 2


@pytest.mark.skipif(os.name != "posix", reason="uses a shell")
@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, lambda data: zipped(a=data)], ids=["text", "gzip", "zip"]
)
def test_a_large_record_is_read_from_a_pipe(name, pack):
    others = (pbn(Board="1") + "{" + "chat " * 2000 + "}\n\n").encode() * 800
    result = shell(f"rule {name} --board 7 --json", input=pack(others + RECORD))
    assert len(others) > 8_000_000
    assert json.loads(result.stdout)["transfer"] == 2


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (zipped(**{"a.pbn": RECORD, "b.lin": LIN}), "holds 2 records: a.pbn, b.lin"),
        (zipped(notes="Hello"), "holds no PBN"),
        (gzip.compress(RECORD)[:-20], "gzip file is damaged"),
        (zipped(a=RECORD)[:-30], "zip file is damaged"),
        (zipped(**{"[Content_Types].xml": ""}), "spreadsheet or document"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"7z\xbc\xaf\x27\x1c", "packed archive"),
        (b"<?xml version='1.0'?><USEBIO/>", "XML or a web page"),
    ],
    ids=range(8),
)
def test_a_file_of_another_kind_is_named_for_what_it_is(data, named, tmp_path):
    error = ruled(data, tmp_path)
    assert named in error["message"]
    assert error["message"].count(str(tmp_path)) == 1


@pytest.mark.parametrize(
    ("text", "code", "path"),
    [
        ('[[revoke]]\nwon_by = "Q"', "unreadable", "revoke.1.won_by"),
        ("[claim]\nbye = 1", "unknown-key", "claim.bye"),
        ("[[revoke]]\ntrick = 13", "impossible", "revoke.1.trick"),
        ('[record]\nfile = "absent.pbn"', "cannot-open", "record"),
        ("tricks 9", "unreadable", None),
    ],
)
def test_an_error_in_json_has_its_code_and_path(text, code, path, tmp_path):
    error = ruled(text.encode(), tmp_path)
    assert error == {"status": "error", "message": error["message"], "code": code, "path": path}


def test_every_command_and_option_has_its_help_and_no_help_is_left_over():
    context = click.Context(main)
    commands = [main, *(main.get_command(context, name) for name in main.list_commands(context))]
    flags = {
        f"{command.name}-{max(option.opts, key=len).lstrip('-')}"
        for command in commands
        for option in command.params
        if isinstance(option, click.Option)
    }
    assert set(section("help")) == {"help", *(command.name for command in commands), *flags}
    assert "Print each ruling as a line of JSON." in CliRunner().invoke(main, ["rule", "-h"]).stdout
