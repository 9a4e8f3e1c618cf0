"""PBN's ScoreTable."""

import re
from collections.abc import Iterator

from revoke.formats.records.pbn_games import Game, GameReader, cut_games
from revoke.formats.travellers.traveller import Line, Traveller, scoring_named, whole_number

_CELL = re.compile(r'\^?"(?:[^"\\\n]|\\.)*+"?|\S+')
_COLUMNS = {
    "PAIRID_NS": "ns_pair",
    "SECTION": "section",
    "SCORE_NS": "score_ns",
    "SCORE_EW": "score_ew",
    "CONTRACT": "contract",
    "DECLARER": "declarer",
    "RESULT": "tricks",
    "MULTIPLICITY": "tables",
}
_POINTS = ("SCORE_", "IMP_", "MP_", "PERCENTAGE_")


def read_score_tables(text: str) -> Iterator[Traveller]:
    reader = GameReader(("Board", "Deal", "Vulnerable", "Scoring", "ScoreTable"))
    line = 1
    for piece in cut_games(text, True):
        game = reader.read(line, piece)
        line += piece.count("\n")
        if game and game.tags.get("ScoreTable"):
            yield _traveller(game)


def _traveller(game: Game) -> Traveller:
    header = [name.partition("\\")[0].strip("+- ").upper() for name in game.tags["ScoreTable"].split(";")]
    header = [name for name in header if name]
    cells = _CELL.findall(game.section("ScoreTable")[1])
    lines: list[Line] = []
    for start in range(0, len(cells), len(header) or 1):
        place = f"the game at line {game.line}, ScoreTable row {len(lines) + 1}"
        row = dict(zip(header, cells[start : start + len(header)], strict=False))
        known = {_COLUMNS[name]: row[name].strip('^"') for name in row if name in _COLUMNS}
        lines.append(
            Line(
                place,
                vulnerable=game.tags.get("Vulnerable", ""),
                artificial=_artificial(row),
                fault=""
                if start + len(header) <= len(cells)
                else "the table's cells do not fill its columns",
                **known,
            )
        )
    signs = (game.tags.get("Scoring", "").partition(";")[0], *header)
    scoring = next(filter(None, map(scoring_named, signs)), None)
    return Traveller(whole_number(game.tags.get("Board", "")), scoring, lines)


def _artificial(row: dict[str, str]) -> bool:
    """Marked `^`, or given points with neither score nor contract."""
    points = {name: cell.strip('"') for name, cell in row.items() if name.startswith(_POINTS)}
    if any(cell.startswith("^") for cell in points.values()):
        return True
    played = (row.get(name, "").strip('"-?') for name in ("SCORE_NS", "SCORE_EW", "CONTRACT"))
    return "SCORE_NS" in row and not any(played) and any(cell.strip("-?") for cell in points.values())
