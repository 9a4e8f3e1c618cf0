"""The interview as one HTML page."""

import base64
import gzip
import os
import signal
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from multiprocessing import Pool
from typing import Literal

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from revoke.bridge.seats import SEATS, Vulnerability
from revoke.interview.graph import compact, graph, graph_json
from revoke.interview.questions import AFTER_PLAY, RARITIES
from revoke.interview.reference import reference
from revoke.interview.score_table import score_table
from revoke.interview.tree import Mode, mode_name, modes
from revoke.render.report import shared_file
from revoke.wording import section, spelt, words

Form = Literal["file", "folder", "served"]
_SCRIPTS = ("elements.js", "graph.js", "calls.js", "score.js", "tables.js", "screens.js", "main.js")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; "
_ALLOWED: dict[Form, str] = {
    "file": "img-src data:",
    "folder": "img-src 'self' data:; manifest-src 'self'; worker-src 'self'",
    "served": "img-src data:; connect-src 'self'",
}


def static(name: str) -> str:
    return (files("revoke.interview") / "static" / name).read_text(encoding="utf-8")


def parts() -> list[list[Mode]]:
    """The rarer modes, in groups that share most of their graph. The page unpacks only the one it needs."""
    groups: dict[Mode, list[Mode]] = {}
    for mode in filter(None, modes()):
        with_two = mode - {"second", "2007"} if "second" in mode else frozenset()
        groups.setdefault(with_two, []).append(mode)
    return sorted(groups.values(), key=lambda group: -len(group[0]))


def _packed(part: list[Mode]) -> str:
    return base64.b64encode(gzip.compress(compact(graph(part)).encode(), mtime=0)).decode()


def pack_parts(progress: Callable[[], object] = lambda: None) -> list[str]:
    """Rules on every path of the interview, on all cores."""
    packed = []
    # Ctrl-C is for this process, which then stops the workers.
    with Pool(min(len(parts()), os.cpu_count() or 1), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for part in pool.imap(_packed, parts()):
            packed.append(part)
            progress()
    return packed


def page(form: Form, packed: list[str]) -> str:
    setup = {
        "form": form,
        "afterPlay": AFTER_PLAY,
        "rarities": [{**one._asdict(), "label": one.label, "assumed": one.assumed} for one in RARITIES],
        "sentences": section("pocket"),
        "vulnerable": {state: words("sheet.vulnerable", state=state) for state in Vulnerability},
        "seats": [[seat, spelt(seat)] for seat in SEATS],
        "parts": {mode_name(mode): number for number, part in enumerate(parts()) for mode in part},
    }
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(static("page.html"))
    return template.render(
        form=form,
        policy=_POLICY + _ALLOWED[form],
        style=Markup(shared_file("theme.css") + static("interview.css")),
        script=Markup("\n".join([shared_file("fill.js"), *map(static, _SCRIPTS)])),
        setup=Markup(compact(setup)),
        ordinary=Markup(graph_json("ordinary")),
        scores=Markup(compact(score_table())),
        packed=packed,
        reference=reference(),
        words=words,
    )


@cache
def served_page() -> str:
    """The server starts at once, and works out a rarer part of the graph when a page asks for it."""
    return page("served", [])
