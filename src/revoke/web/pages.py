"""The two pages and their files."""

from functools import cache
from importlib.resources import files

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from revoke.app.controls import controls
from revoke.app.routes import ROUTES, answer
from revoke.bridge.cards import SUITS
from revoke.bridge.seats import SEATS
from revoke.formats.limits import CASE_LIMIT
from revoke.render.report import shared_file
from revoke.web.messages import TOO_LARGE, Body, reply
from revoke.wording import section, word, words

router = APIRouter()
ENGINE = "/page/"
_FRESH = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
# The report's styles are inline, and its window inherits this policy.
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'"
_TYPES = {"js": "text/javascript", "css": "text/css"}


@router.get("/")
def interview() -> Response:
    from revoke.front.page import served_page

    return HTMLResponse(served_page(), headers=_FRESH)


@router.get("/interview/graph/{mode}")
def interview_graph(mode: str) -> Response:
    from revoke.interview.graph import graph_json

    return Response(graph_json(mode), media_type="application/json", headers=_FRESH)


@router.post(ENGINE + "{route}")
def engine(route: str, body: Body, request: Request) -> Response:
    if route not in ROUTES:
        raise HTTPException(404)
    return reply(answer(route, body, request.query_params))


@router.get("/analysis")
def analysis() -> Response:
    templates = Environment(loader=PackageLoader("revoke.web"), autoescape=True, undefined=StrictUndefined)
    settings = {
        "controls": controls(),
        "sentences": section("analysis"),
        "seats": [[seat, words("names.seat", seat=seat)] for seat in SEATS],
        "suits": [
            [
                suit,
                {
                    "sign": words("names.suit", suit=suit, form="sign"),
                    "name": words("names.suit", suit=suit, form=""),
                },
            ]
            for suit in SUITS
        ],
        "limit": CASE_LIMIT,
        "tooLarge": word(TOO_LARGE),
    }
    page = templates.get_template("analysis.html").render(settings=settings, words=words)
    return HTMLResponse(page, headers={**_FRESH, "Content-Security-Policy": _POLICY})


@router.get("/static/{name}")
def static(name: str) -> Response:
    if name not in _static_files():
        raise HTTPException(404)
    return Response(_static_files()[name], media_type=_TYPES[name.rpartition(".")[2]], headers=_FRESH)


@cache
def _static_files() -> dict[str, str]:
    """Held by name, so that no request ever becomes a path."""
    folder = files("revoke.web") / "static"
    own = (file for file in folder.iterdir() if file.name.rpartition(".")[2] in _TYPES)
    shared = {name: shared_file(name) for name in ("theme.css", "ruling.css")}
    shared["fill.js"] = f"{shared_file('fill.js')}\nexport {{ fillIn }};\n"
    return shared | {file.name: file.read_text(encoding="utf-8") for file in own}
