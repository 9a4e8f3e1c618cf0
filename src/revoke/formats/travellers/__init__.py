"""The other tables' results on a board, from USEBIO XML, a PBN ScoreTable, CSV, Excel or a Bridgemate file."""

from revoke.formats.travellers.field import as_the_event_scores, read_field, typed_field
from revoke.formats.travellers.score import read_score

__all__ = ["as_the_event_scores", "read_field", "read_score", "typed_field"]
