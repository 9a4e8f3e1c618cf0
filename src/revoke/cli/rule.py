"""`revoke rule`."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import click

from revoke.case import Case
from revoke.cli import BAD_INPUT, NEEDS_FACTS
from revoke.cli.console import echo, safe
from revoke.cli.waiting import waiting
from revoke.engine import Judged, judge
from revoke.errors import InputError
from revoke.facts.terms import Status
from revoke.formats.case_file import load, load_stream
from revoke.formats.hands import read_line
from revoke.formats.keys import within


@click.command("rule")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print each ruling as a line of JSON.")
@click.option("--board", type=int, metavar="N", help="The board to take from a record.")
@click.option("--room", type=click.Choice(["open", "closed"], case_sensitive=False), help="Its room.")
@click.option("--line", type=int, metavar="N", help="The line it starts on, where its number recurs.")
@click.option("--evidence", is_flag=True, help="Add the double-dummy evidence for equity.")
@click.option("--what-if", metavar="CARDS", help="Try a line of play from the first revoke on.")
@click.option(
    "--report", type=click.Path(path_type=Path), metavar="OUT.html", help="Write the printable ruling."
)
@click.option("--show-hands", is_flag=True, help="Show unplayed cards even if play is still going on.")
def command(
    files: tuple[str, ...],
    as_json: bool,
    board: int | None,
    room: str | None,
    line: int | None,
    evidence: bool,
    what_if: str | None,
    report: Path | None,
    show_hands: bool,
) -> None:
    """Rule on case files, or on a board of a record.

    FILE is a case (TOML or JSON), a PBN, LIN or RBN record, a handviewer link, or - for standard input.
    The exit status is 2 if any input was bad, otherwise 3 if any ruling needs facts, otherwise 0.
    """
    if report and len(files) > 1:
        raise click.UsageError("--report takes one FILE at a time")
    bad = incomplete = False
    for number, file in enumerate(files):
        name = "standard input" if file == "-" else file if len(file) < 200 else f"{file[:60]}..."
        try:
            with waiting("Solving" if len(files) == 1 else f"Ruling {number + 1} of {len(files)}"):
                if file == "-":
                    case = load_stream(sys.stdin.buffer, board=board, room=room, line=line)
                else:
                    case = load(file, board=board, room=room, line=line)
                case = _with_line(case, what_if) if what_if else case
                judged = judge(case, evidence=evidence or report is not None, show_hands=show_hands)
        except InputError as error:
            bad = True
            message = str(error) if name in str(error) else f"{name}: {error}"
            if as_json:
                echo(json.dumps({"status": "error", "message": message}))
            else:
                echo(f"revoke: {safe(message)}", err=True)
            continue
        incomplete |= judged.ruling.status is Status.NEEDS_FACTS
        if as_json:
            echo(json.dumps(judged.ruling.to_dict()))
        else:
            if len(files) > 1:
                echo("\n" * bool(number) + f"== {safe(name)}")
            show(judged, show_hands)
        if report:
            _write_report(judged, report, show_hands)
    sys.stdout.flush()
    sys.exit(BAD_INPUT if bad else NEEDS_FACTS if incomplete else 0)


def show(judged: Judged, show_hands: bool = False) -> None:
    from revoke.render.terminal import Terminal

    echo("\n".join(Terminal(shutil.get_terminal_size().columns).ruling(judged, show_hands)))


def _with_line(case: Case, cards: str) -> Case:
    return replace(case, what_if=within("--what-if", read_line, cards))


def _write_report(judged: Judged, path: Path, show_hands: bool) -> None:
    from revoke.cli.pages import write_page
    from revoke.render.report import report

    write_page(path, report(judged, show_hands))
    echo(f"Wrote {safe(str(path))}", err=True)
