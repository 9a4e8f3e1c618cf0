"""The page's own endpoints. Each request carries the whole case."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, ValidationError

from revoke.engine import Judged
from revoke.errors import InputError, UnreadableError
from revoke.message import Message
from revoke.render.report import report
from revoke.web.analysis import diagram, uploads
from revoke.web.analysis.draft import read_draft, revokes
from revoke.web.analysis.rulings import judged_for_page, ruling_view
from revoke.web.analysis.spelling import case_file
from revoke.web.messages import Body, json_object, reply

router = APIRouter(prefix="/page")


class _Work(BaseModel):
    case: dict[str, Any]
    notes: list[str] = []
    show_hands: bool = False
    probable: bool = False
    line: int | None = None  # the turn of the revoke from which another line is being tried


def _read_work(body: Body) -> _Work:
    try:
        return _Work.model_validate(json_object(body))
    except ValidationError as error:
        raise UnreadableError(Message("web.bad-field", field=error.errors()[0]["loc"][0])) from None


Work = Annotated[_Work, Depends(_read_work)]


def _judged(work: _Work) -> Judged:
    return judged_for_page(work.case, work.notes, work.show_hands, work.probable)


@router.post("/open")
def open_upload(body: Body) -> Response:
    return reply({"boards": uploads.boards_in(body)})


@router.post("/traveller")
def traveller(
    body: Body, board: str = "", ns_pair: str = "", scoring: str = "", vulnerable: str = ""
) -> Response:
    return reply(uploads.traveller(body, board, ns_pair, scoring, vulnerable))


@router.post("/table")
def table(work: Work) -> Response:
    draft = read_draft(work.case)
    play = None
    if draft.played and work.show_hands:
        if draft.board and work.line is not None:
            play = diagram.other_line(draft.case, draft.played, draft.board, work.line)
        play = play or diagram.table_play(draft.case, draft.played, draft.board)
    fault = draft.fault.to_dict() if draft.fault else None
    return reply({"revokes": list(revokes(draft)), "play": play, "wants": draft.wants, "fault": fault})


@router.post("/ruling")
def ruling(work: Work) -> Response:
    try:
        return reply(ruling_view(_judged(work), work.show_hands))
    except InputError as error:
        # The cause goes beside the control that `path` names, where the key's name would only be noise.
        return reply({**error.to_dict(), "cause": error.cause})


@router.post("/report")
def printable(work: Work) -> Response:
    return reply({"text": report(_judged(work), work.show_hands)})


@router.post("/file")
def file(work: Work) -> Response:
    return reply({"text": case_file(work.case, work.notes)})
