"""`revoke audit`."""

import shutil
import sys
from collections.abc import Iterable
from contextlib import closing

import click

from revoke.audit.files import inputs
from revoke.audit.findings import Report
from revoke.audit.output import Csv, JsonLines, Output, Table
from revoke.audit.progress import Bar
from revoke.audit.run import audit
from revoke.cli.console import echo, safe
from revoke.cli.help import Command


@click.command("audit", cls=Command)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True)
@click.option("--csv", "as_csv", is_flag=True)
@click.option("--jobs", type=click.IntRange(min=1), metavar="N")
def command(paths: tuple[str, ...], as_json: bool, as_csv: bool, jobs: int | None) -> None:
    if as_json and as_csv:
        raise click.UsageError("give --json or --csv, not both")
    output: Output = (
        JsonLines() if as_json else Csv() if as_csv else Table(shutil.get_terminal_size().columns)
    )

    def write(lines: Iterable[str]) -> None:
        for line in lines:
            if as_csv:
                click.echo(line.encode(errors="replace") + b"\r\n", nl=False)
            else:
                echo(line if as_json else safe(line))

    files = list(inputs(paths))
    totals = Report()
    bar = Bar(sum(file.size for file in files))
    write(output.start())
    try:
        with closing(audit(files, jobs)) as reports:
            for report in reports:
                totals.add(report)
                if report.findings or report.unreadable:
                    bar.hide()
                for finding in report.findings:
                    write(output.finding(finding))
                for file, message in report.unreadable:
                    echo(safe(f"revoke: {file}: {message}"), err=True)
                bar.show(totals.bytes, totals.boards)
    finally:
        bar.hide()
    write(output.end(totals))
    if totals.unreadable:
        sys.exit(2)
