"""A board of a record as a case file to edit."""

import textwrap

from revoke.formats.case_toml import toml_text, trick_to_a_line
from revoke.formats.records.board import Board
from revoke.formats.records.keys import case_keys

_HINTS = {
    "laws": "# laws = 2017",
    "play": '# play = ""  # the cards in the order played',
    "tricks": "# tricks = 9  # declarer's total at the table, before any transfer",
    "noticed": '# noticed = "end-of-play"',
}


def write_case(board: Board) -> bytes:
    """TOML, with what was assumed as comments and the play a trick to a line."""
    keys, notes = case_keys(board)
    if board.play and board.play.fault:
        notes.insert(0, f"The record's play is cut short here, because {board.play.fault.message}.")
    if isinstance(play := keys.get("play"), str) and not board.carried_keys:
        keys["play"] = trick_to_a_line(play)
    printable = ("".join(sign if sign.isprintable() else " " for sign in note) for note in notes)
    lines = [
        line
        for note in printable
        for line in textwrap.wrap(note, 100, initial_indent="# ", subsequent_indent="# ")
    ]
    lines += [hint for key, hint in _HINTS.items() if key not in keys]
    lines.append(toml_text(keys))
    return "\n".join(lines).encode(errors="replace")
