from pathlib import Path

import pytest

from revoke.bridge.field import Field, Scoring
from revoke.errors import InputError
from revoke.formats.travellers import read_field

EXAMPLE = Path(__file__).parents[2] / "examples" / "traveller.csv"
MP, IMPS = Scoring.MATCHPOINTS, Scoring.IMPS


def line(pair, score, contract="4S"):
    return (
        f"<TRAVELLER_LINE><NS_PAIR_NUMBER>{pair}</NS_PAIR_NUMBER><CONTRACT>{contract}</CONTRACT>"
        f"<SCORE>{score}</SCORE></TRAVELLER_LINE>"
    )


def board(number, *lines):
    return f"<BOARD><BOARD_NUMBER>{number}</BOARD_NUMBER>{''.join(lines)}</BOARD>"


def usebio(body, kind="MP_PAIRS"):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE USEBIO SYSTEM "usebio_v1_2.dtd">\n'
        f'<USEBIO><EVENT EVENT_TYPE="{kind}"><TITLE>Café</TITLE>{body}</EVENT></USEBIO>'
    )


PAIRS = usebio(
    board(1, line("1NS", 420), line("2NS", -50), line("3NS", "A6060", ""), line("4NS", 0, "PASS"))
    + board(2, line("1NS", "nonsense"), line("2NS", 140))
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("pair", ["1NS", "1", "01", "ns 1"])
def test_usebio_gives_the_other_tables(encoding, pair):
    assert read_field(PAIRS.encode(encoding), 1, pair, None) == Field(MP, (-50, 0), 1)


def test_the_case_s_scoring_wins_over_the_file_s():
    assert read_field(PAIRS.encode(), 1, "1", IMPS).scoring is IMPS


def test_a_zero_with_no_pass_out_is_an_assigned_score():
    text = usebio(board(1, line(1, 420), line(2, 0, ""), line(3, 450)), "BUTLER_PAIRS")
    assert read_field(text.encode(), 1, "1", None) == Field(IMPS, (450,), 1)


def test_sections_are_one_field_and_a_pair_is_named_with_its_section():
    text = usebio(
        f'<SECTION SECTION_ID="A">{board(1, line(1, 420), line(2, 450))}</SECTION>'
        f'<SECTION SECTION_ID="B">{board(1, line(1, -50))}</SECTION>'
    ).encode()
    assert read_field(text, 1, "B:1", None).scores_ns == (420, 450)
    with pytest.raises(InputError, match="2 lines on board 1: A:1, B:1"):
        read_field(text, 1, "1", None)


def test_two_sessions_are_never_mixed():
    text = usebio(
        f"<SESSION>{board(1, line(1, 420), line(2, 450))}</SESSION>"
        f"<SESSION>{board(1, line(1, 90), line(3, 120))}</SESSION>"
    ).encode()
    assert read_field(text, 1, "3", None).scores_ns == (90,)
    with pytest.raises(InputError, match="2 different travellers"):
        read_field(text, 1, "1", None)


@pytest.mark.parametrize(
    ("text", "number", "pair", "message"),
    [
        (PAIRS, 9, "1", "no results for board 9; it has 1-2"),
        (PAIRS, None, "1", "boards 1-2: give the case's `board`"),
        (PAIRS, 1, "7", "these did: 1NS, 2NS, 3NS, 4NS"),
        (PAIRS, 2, "2", "board 2, traveller line 1: 'nonsense' is not a score"),
        (PAIRS[:-20], 1, "1", "not well-formed XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><USEBIO>&b;</USEBIO>', 1, "1", "entities"),
        ("<html/>", 1, "1", "not USEBIO"),
        ("", 1, "1", "empty"),
        ("PK\x03\x04", 1, "1", "save the sheet as CSV"),
        ("name,town\nx,y\n", 1, "1", "heading such as Score"),
        ("pair,score\n1,420\n2,450\n", 1, "1", "give `scoring`"),
        ("pair,score\n1,420\n", 1, "1", "no other table"),
        ("pair,score\n1,420\n2,1,430\n", 1, "1", "line 3: it has more cells"),
        ("pair,NS score,EW score\n1,420,\n2,50,50\n", 1, "1", "line 3: North-South's score of 50"),
        ("420\n450\n", 1, "1", "names no pairs"),
        ('[Board "1"]\n[ScoreTable "PairId_NS;Score_NS"]\n1 420\n2\n', 1, "1", "do not fill"),
    ],
)
def test_a_bad_traveller_is_refused_with_its_cause(text, number, pair, message):
    with pytest.raises(InputError, match=message):
        read_field(text.encode(), number, pair, None)


def test_a_score_table_has_multiplicity_artificial_scores_and_an_inherited_header():
    text = b"""[Board "1"]
[Scoring "MP"]
[ScoreTable "+Score_NS\\5R;Names_NS;Multiplicity\\2L"]
{a remark}
420 "a [b]; c" 2 -50 "d" 1
^100 - 3

[Board "2"]
[Scoring "#"]
[ScoreTable "#"]
90 - 2
"""
    assert read_field(text, 1, None, None) == Field(MP, (420, 420, -50), 3)
    assert read_field(text, 2, None, None) == Field(MP, (90, 90), 0)


def test_a_score_table_without_scores_is_scored_from_its_contracts():
    text = b"""[Board "2"]
[Vulnerable "NS"]
[ScoreTable "PairId_NS;Contract;Declarer;Result;IMP_NS"]
1 4S N 10 3
2 3N S 8 -9
3 4HX W 8 0
4 Pass - - -4
"""
    assert read_field(text, 2, "1", None) == Field(IMPS, (-100, 300, 0), 0)


def test_the_example_spreadsheet_is_read():
    assert read_field(EXAMPLE, 7, "2", None) == Field(MP, (620, 650, 170, 620, -1100, 0), 1)


@pytest.mark.parametrize(
    "text",
    [
        "Board,NS pair,Score\n3,1,620\n3,2,-100\n3,3,1430\n",
        "sep=;\r\nTuesday;;\r\n;;\r\nBD NO.;Pair N/S;N-S score\r\n3;1;620,00\r\n3;2;−100\r\n3;3;1.430\r\n",
        'Bd\tNS\tEW\tScore\n3.0\t1.0\t4\t620\n\t2.0\t5\t(100)\n\t3.0\t6\t"1,430"\nTotal\t\t\t1950\n',
        "NS,EW,Contract,NS,EW\n1,4,4S,620,\n2,5,4S,,100\n3,6,6S,1430,\n4,7,,,\n\nPrinted on Tuesday\n",
        "Pair,+,-\n1,620,\n2,,100\n3,1430,\n",
        "NS pair,Vul,Contract,By,Result\n1,NS,4♠,N,=\n2,NS,4S,S,-1\n3,NS,6H,S,12\n",
    ],
)
def test_a_spreadsheet_is_read_however_it_was_saved(text):
    assert read_field(text.encode("utf-8-sig"), 3, "1", MP) == Field(MP, (-100, 1430), 0)


def test_a_bare_column_of_scores_is_a_field():
    assert read_field(b"620\n-100\nPASS\nAve\n", None, None, MP) == Field(MP, (620, -100, 0), 1)
