"""BBO handviewer links, one a line. They are read as text: nothing is fetched."""

import re
from urllib.parse import parse_qsl, unquote

from revoke.errors import InputError, UnreadableError
from revoke.formats.records.board import Board, Broken
from revoke.formats.records.lin import LinReader
from revoke.formats.records.sniff import is_link

_LIN = re.compile(r"[?&]lin=(.*)", re.IGNORECASE)
_COMMENT = re.compile(r"\{([^}]*+)\}?|\([^)]*+\)?")
_CONTRACT_ONLY = re.compile(r"-([1-7](?:nt?|[shdc]))(x{0,2})([nesw])(x{0,2})")
_DEALER_DIGITS = {"s": "1", "w": "2", "n": "3", "e": "4"}


def cut_lines(text: str, final: bool) -> list[str]:
    *lines, last = text.split("\n")
    return [*(line + "\n" for line in lines), last]


class LinkReader:
    cut = staticmethod(cut_lines)

    def read(self, line: int, text: str) -> Board | Broken | None:
        link = text.strip().strip("\"'<>").replace("&amp;", "&")
        if not is_link(link):
            return None
        try:
            lin = _as_lin(link).replace("\n", " ")
            board = LinReader().read(line, lin)
            if board is None:
                raise UnreadableError("the link holds no deal")
            if sum(piece.lower().count("md|") for piece in LinReader.cut(lin, True)) > 1:
                raise UnreadableError("the link holds several boards; save its text as a .lin file")
        except InputError as error:
            return Broken(line, None, None, str(error))
        return board

    def skim(self, texts: list[str]) -> None:
        """A link takes nothing from the one before."""


def _as_lin(link: str) -> str:
    # Names and chat in `lin=` often hold a bare `&` or `#`, so it runs to the end of the link.
    if found := _LIN.search(link):
        lin = unquote(found[1])
        return lin if "|" in lin else unquote(lin)
    query = {key.lower(): value.replace("|", " ") for key, value in parse_qsl(link.partition("?")[2])}
    if not any(seat in query for seat in "nesw"):
        raise UnreadableError(
            "the link only points to a board, and nothing is fetched; "
            "open it, export the board as a handviewer link or LIN file, and give that"
        )
    remarks = [remark for key in "ap" for remark in _COMMENT.findall(query.get(key, "")) if remark]
    calls, cards = (_COMMENT.sub("", query.get(key, "")).lower().strip() for key in "ap")
    dealer = query.get("d", "").lower()[:1]
    if named := _CONTRACT_ONLY.fullmatch(calls):
        dealer, calls = named[3], f"{named[1]} {' '.join('dr'[: len(named[2] + named[4])])} ap"
    hands = ",".join(query.get(seat, "") for seat in "swne")
    pairs = {
        "md": _DEALER_DIGITS.get(dealer, "" if "b" in query else _DEALER_DIGITS["n"]) + hands,
        "ah": query.get("b", ""),
        "sv": query.get("v", ""),
        "mb": calls,
        "pc": cards,
        "mc": query.get("c", ""),
        "nt": " ".join(remarks),
    }
    return "".join(f"{key}|{value}|" for key, value in pairs.items())
