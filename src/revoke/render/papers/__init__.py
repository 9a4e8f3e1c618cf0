"""What a director prints: the ruling for the players, the appeal form and the poll sheet."""

from revoke.render.papers.appeal import appeal_form
from revoke.render.papers.page import Printing
from revoke.render.papers.players import players_ruling
from revoke.render.papers.poll import poll_sheet

PAPERS = {"ruling": players_ruling, "appeal": appeal_form, "poll": poll_sheet}

__all__ = ["PAPERS", "Printing", "appeal_form", "players_ruling", "poll_sheet"]
