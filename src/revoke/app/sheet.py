"""What the front end asks about a case. Each request carries the whole of it."""

from revoke.app import diagram
from revoke.app.draft import read_draft, revokes
from revoke.app.request import Answer, Request
from revoke.app.rulings import judged_for_page, ruling_view
from revoke.app.spelling import case_file
from revoke.engine import Judged


def _hands_shown(request: Request) -> bool:
    return request.optional("show_hands", bool, False)


def _notes(request: Request) -> list[str]:
    return list(map(str, request.optional("notes", list, ())))


def _judged(request: Request) -> Judged:
    probable = request.optional("probable", bool, False)
    return judged_for_page(request.field("case", dict), _notes(request), _hands_shown(request), probable)


def table(request: Request) -> Answer:
    draft = read_draft(request.field("case", dict))
    line = request.optional(
        "line", int, None
    )  # the turn of the revoke from which another line is being tried
    play = None
    if draft.played and _hands_shown(request):
        if draft.board and line is not None:
            play = diagram.other_line(draft.case, draft.played, draft.board, line)
        play = play or diagram.table_play(draft.case, draft.played, draft.board)
    fault = draft.fault.to_dict() if draft.fault else None
    return {"revokes": list(revokes(draft)), "play": play, "wants": draft.wants, "fault": fault}


def ruling(request: Request) -> Answer:
    return ruling_view(_judged(request), _hands_shown(request))


def printable(request: Request) -> Answer:
    from revoke.render.report import report

    return {"text": report(_judged(request), _hands_shown(request))}


def file(request: Request) -> Answer:
    return {"text": case_file(request.field("case", dict), _notes(request))}
