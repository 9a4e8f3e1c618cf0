"""`revoke ask`."""

import shutil
import sys
import textwrap
from itertools import islice
from pathlib import Path
from typing import Any

import click

from revoke.cli import NEEDS_FACTS
from revoke.cli.console import echo, safe
from revoke.cli.rule import show
from revoke.cli.waiting import waiting
from revoke.engine import judge, rule
from revoke.errors import InputError
from revoke.formats.case_file import from_dict
from revoke.formats.records.save import save
from revoke.interview.ending import Endings
from revoke.interview.questions import RARITIES, Question
from revoke.interview.reference import REFERENCE
from revoke.interview.tree import covered
from revoke.interview.walk import Place, Walk

_KEYS = "w why, d don't know, u something unusual, b back, r reference, q quit"
_SCORE = {
    "contract": "Contract, for the score",
    "declarer": "Declarer's seat",
    "board": "Board number",
    "vulnerable": "Vulnerable",
    "tricks": "Declarer's tricks at the table, before any transfer",
}


@click.command("ask")
@click.option(
    "--save", "save_to", type=click.Path(path_type=Path), metavar="OUT.toml", help="Save the case here."
)
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
def command(save_to: Path | None, force: bool) -> None:
    """Ask the director's questions, one at a time, and rule."""
    walk = Walk()
    while True:
        with waiting("Working out the questions"):
            place = walk.place()
        if place.question:
            _ask(walk, place, place.question)
        elif case := _rule(walk, place):
            _save(case, save_to, force)
            return


def _say(text: str, indent: str = "") -> None:
    width = max(40, min(shutil.get_terminal_size().columns, 100))
    echo(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=" " * len(indent)))


def _read(prompt: str) -> str | None:
    """None once the input has ended."""
    click.echo(f"{prompt}> ", nl=False)
    line = sys.stdin.buffer.readline(1000)
    if not (line and sys.stdin.isatty()):
        echo()
    return (
        line.decode(sys.stdin.encoding or "utf-8", errors="replace").strip("\ufeff \t\r\n") if line else None
    )


def _assuming(walk: Walk) -> None:
    if assumed := [rarity.assumed for rarity in RARITIES if rarity.id not in walk.mode]:
        _say(f"Assuming {'; '.join(assumed)}. Type u if not.")


def _ask(walk: Walk, place: Place, question: Question) -> None:
    echo()
    if not place.asked:
        _assuming(walk)
    echo(click.style(question.text, bold=True))
    for number, answer in enumerate(place.answers, 1):
        _say(answer.label + (f" ({answer.hint})" if answer.hint else ""), f"  {number}  ")
    _say(_KEYS, "  ")
    typed = _read("")
    if typed is None or typed.lower() == "q":
        echo("Stopped before a ruling.", err=True)
        sys.exit(NEEDS_FACTS)
    typed = typed.lower()
    for number, answer in enumerate(place.answers, 1):
        short = answer.label[0].lower() if answer.label in ("Yes", "No") else None
        if typed in (str(number), answer.label.lower(), short) or (typed == answer.value and typed.isalpha()):
            walk.answer(question, answer)
            return
    if typed in ("w", "?"):
        _say(question.why)
    elif typed == "d":
        _each_way(place, question)
    elif not _steer(walk, typed):
        _say(f"Type a number from 1 to {len(place.answers)}, or one of the letters.")


def _steer(walk: Walk, typed: str) -> bool:
    if typed == "b":
        walk.back()
    elif typed == "u":
        _unusual(walk)
    elif typed == "r":
        for topic, points in REFERENCE.items():
            echo(click.style(topic, bold=True))
            for point in points:
                _say(point, "  - ")
    return typed in ("b", "u", "r")


def _unusual(walk: Walk) -> None:
    for number, rarity in enumerate(RARITIES, 1):
        echo(f"  {number}  [{'x' if rarity.id in walk.mode else ' '}] {rarity.label}")
    chosen = {str(number): rarity for number, rarity in enumerate(RARITIES, 1)}.get(
        _read("Turn on or off") or ""
    )
    if chosen and covered(walk.mode ^ {chosen.id}):
        walk.toggle(chosen)
    elif chosen:
        _say(
            "With two revokes the interview covers one other unusual thing. Write a case file for `revoke rule`."
        )


def _each_way(place: Place, question: Question) -> None:
    _say(question.find_out)
    for answer in place.answers:
        ends = islice(place.after(answer).ends(), 500)
        decisions = list(dict.fromkeys(rule(from_dict(visit.case())).decision for visit in ends))
        echo(f"If: {answer.label}" + (" (one of these, by the next answers)" if len(decisions) > 1 else ""))
        for decision in decisions[:6]:
            _say(decision, "  - ")
        if len(decisions) > 6:
            echo("  and others.")


def _rule(walk: Walk, place: Place) -> dict[str, Any] | None:
    """The finished case, or None to go on with the interview."""
    case, ending = place.visit.case(), Endings().shown(place.visit).ending
    echo()
    show(judge(from_dict(case)))
    echo()
    if ending.warning:
        _say(ending.warning)
    _assuming(walk)
    scored = ending.shift is not None and ending.status != "correct"
    offer = "p play has ended, " if ending.call_back else "s score, " if scored else ""
    while (typed := (_read(f"{offer}u unusual, b back, or Enter to finish") or "").lower()) not in ("", "q"):
        if typed == "p" and ending.call_back:
            walk.resume()
            return None
        if typed == "s" and scored:
            case = _with_score(place.visit.case())
            echo()
            show(judge(from_dict(case)))
        elif _steer(walk, typed):
            return None
    return case


def _with_score(case: dict[str, Any]) -> dict[str, Any]:
    for key, prompt in _SCORE.items():
        while not (key == "vulnerable" and "board" in case) and (typed := _read(f"{prompt} (Enter to skip)")):
            more = {key: int(typed) if typed.isascii() and typed.isdigit() else typed, **case}
            try:
                rule(from_dict(more))
            except InputError as error:
                _say(safe(str(error)))
            else:
                case = more
                break
    return case


def _save(case: dict[str, Any], path: Path | None, force: bool) -> None:
    import tomli_w

    # A [[revoke]] table is easier to add to than an inline one.
    text = tomli_w.dumps({key: value for key, value in case.items() if key != "revoke"})
    text += "".join(f"\n[[revoke]]\n{tomli_w.dumps(entry)}" for entry in case["revoke"])
    while name := path or _read("Save the case as (Enter to skip)"):
        try:
            save(Path(name), text.encode(), source="", replace=force)
        except InputError as error:
            _say(safe(str(error)))
            path = None
        else:
            echo(f"Wrote {safe(str(name))}")
            return
