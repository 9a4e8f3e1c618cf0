"""DUP, BRI, DGE, DLM and USEBIO."""

import gzip
import io
import json
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from records import dealt, samples
from records.dealt import WRITERS, bri, dge, dlm, dup, usebio

import revoke
from revoke.bridge.cards import deal_text
from revoke.cli import main
from revoke.errors import InputError
from revoke.formats.records.board import Board, Broken
from revoke.formats.records.glance import day_of
from revoke.formats.records.read import read_boards
from revoke.formats.records.select import find_board
from revoke.formats.records.sniff import looks_like_record

DEALS = dealt.deals(5)
ALL = dict(enumerate(DEALS, 1))
CLUB = Path(__file__).parents[3] / "shared" / "club"
every_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
real_files = pytest.mark.skipif(not CLUB.is_dir(), reason="the real files are not here")


def read(data):
    """The deals by number, and the cause for each broken board."""
    boards = list(read_boards(data))
    return (
        {board.number: board.deal for board in boards if isinstance(board, Board)},
        {board.number: str(board.error) for board in boards if isinstance(board, Broken)},
    )


def zipped(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def changed(data, place, new, length=None):
    return data[:place] + new + data[place + (len(new) if length is None else length) :]


@every_format
@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped(a=data, notes="Hello")])
@pytest.mark.parametrize("count", [1, 5])
def test_the_deals_are_read_by_content(write, pack, count):
    assert read(pack(write(DEALS[:count]))) == (dict(enumerate(DEALS[:count], 1)), {})


@pytest.mark.parametrize("write", [bri, dge, dup, usebio])
def test_a_file_of_many_blocks_loses_no_board(write):
    deals = dealt.deals(50) * 90
    assert read(write(deals)) == (dict(enumerate(deals, 1)), {})


@real_files
@pytest.mark.parametrize("writer", ["big-deal", "deal-convert"])
@pytest.mark.parametrize("ending", ["bri", "dge", "dup", "dlm"])
def test_a_real_file_gives_the_boards_of_its_pbn_twin(writer, ending):
    twin, boards = (
        [(board.number, board.deal, board.vulnerable) for board in read_boards(CLUB / f"{writer}.{kind}")]
        for kind in ("pbn", ending)
    )
    assert boards == twin
    assert len(boards) > 1


@real_files
def test_a_real_usebio_file_gives_its_hands():
    board = find_board(CLUB / "butler_howell.xml", 1)
    assert deal_text(board.deal) == "N:K93.97.AT2.97543 84.QT865.963.862 AQT52.A2.875.AKT J76.KJ43.KQJ4.QJ"
    assert read(CLUB / "butler_howell.xml")[1] == {}


@pytest.mark.parametrize("write", [dup, dlm])
def test_a_set_may_start_at_any_board(write):
    assert read(write(DEALS, first=17)) == (dict(enumerate(DEALS, 17)), {})


@pytest.mark.parametrize(
    "data",
    [
        bri(DEALS).replace(b"\0", b" "),
        bri(DEALS).rstrip(b"\0 "),
        bri(DEALS).replace(b"\0" * 18, b"\0" * 18 + b"\r\n"),
        b"\xef\xbb\xbf" + bri(DEALS).replace(b"\0", b" "),
        dge(DEALS).replace(b"\0", b" ") + b"\x1a",
        b"\xef\xbb\xbf" + dup(DEALS) + b"\r\n",
        dup(DEALS, repeated=True),
        dup(DEALS) + bytes(156 * 30),
        dlm(DEALS).decode().upper().replace("=", " = ").encode("utf-16"),
        b"Tonight\n\n" + dlm(DEALS).replace(b"From board=1\r\n", b""),
        usebio(DEALS).replace(b"\n", b""),
        usebio(DEALS).replace(b"<USEBIO ", b'<USEBIO xmlns="urn:x" ').replace(b"HEARTS", b"hearts"),
        usebio(DEALS).replace(b"<HANDSET>", b"<HANDSET><!-- <BOARD><HAND> -->"),
        dealt.handset(DEALS).encode(),
    ],
    ids=range(14),
)
def test_a_file_that_has_been_through_an_editor_gives_the_same_deals(data):
    assert read(data) == (ALL, {})


SECOND_LINE = dlm(DEALS).index(b"Board 02=") + 9


@pytest.mark.parametrize(
    ("data", "number", "cause"),
    [
        (changed(bri(DEALS), 128, bri(DEALS)[130:132]), 2, "more than once"),
        (changed(bri(DEALS), 130, b"77"), 2, "from 01 to 52"),
        (changed(bri(DEALS), 4, b"x"), 1, "from 01 to 52"),
        (changed(bri(DEALS), 140, b"", 3), 2, "from 01 to 52"),
        (bri(DEALS)[:-70], 5, "cut short"),
        (changed(dge(DEALS), 3, b"?"), 1, "not four hands"),
        (changed(dge(DEALS), 128 + 67, b"\0"), 2, "wrong number of cards"),
        (changed(dge(DEALS), 140, b"????", 0), 2, "not four hands"),
        (changed(dup(DEALS), 156 + 78, dealt.spelt(DEALS[0]).encode()), 2, "copies of the deal differ"),
        (changed(dup(DEALS), 10, b"", 1), 1, "from 01 to 52"),
        (dup(DEALS)[:-156], 5, "cut short"),
        (changed(dlm(DEALS), SECOND_LINE + 26, b"999"), 2, "checksum is wrong"),
        (changed(dlm(DEALS), SECOND_LINE, b"z"), 2, "not 26 letters"),
        (changed(dlm(DEALS, status="Sealed"), SECOND_LINE + 28, b"999", 3), 2, "sealed"),
        (
            changed(dlm(DEALS), SECOND_LINE - 9, dealt.dlm_line(2, "a" * 26).encode()),
            2,
            "wrong number of cards",
        ),
        (changed(dlm(DEALS), SECOND_LINE - 9, dealt.dlm_line(2, dealt.FILLER).encode()), 2, "filler"),
        (dlm(DEALS).partition(b"Board 05")[0], 5, "cut short"),
        (usebio(DEALS)[:-60], 5, "cut short"),
        (usebio(DEALS).replace(b"</HAND>", b"", 1), 1, "damaged at line 16"),
        (usebio(DEALS).replace(b"West", b"East", 1), 1, "two hands have the DIRECTION 'East'"),
        (usebio(DEALS).replace(b"<SPADES>", b"<SPADES>&x;", 1), 1, "damaged at line 12"),
    ],
    ids=range(21),
)
def test_a_damaged_board_names_its_cause_and_costs_no_other(data, number, cause):
    deals, broken = read(data)
    assert deals == {other: deal for other, deal in ALL.items() if other != number}
    assert broken.keys() == {number}
    assert cause in broken[number]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (changed(dup(DEALS), 160, b"x"), r"byte 156 \(board 2\): the board's cards"),
        (changed(dlm(DEALS), SECOND_LINE + 26, b"999"), r"line 12 \(board 2\): the board's checksum"),
        (dlm(DEALS, key=81), "encrypted"),
        (zipped(a=dlm(DEALS, key=81)), "a: the DLM file is encrypted"),
        (dlm(DEALS).replace(b"To board=5", b"To board=0"), "not a range"),
        (usebio([]), r"holds no hands.*\[field\]"),
        (zipped(a=dup(DEALS), b=dup(DEALS[1:])), "holds 2 records: a, b"),
    ],
    ids=range(7),
)
def test_an_error_names_the_place(data, message):
    with pytest.raises(InputError, match=message):
        find_board(data, 2)


@pytest.mark.parametrize("write", [bri, dge, dup])
@pytest.mark.parametrize("lost", [30, 70, 100])
def test_no_deal_takes_another_s_number_when_much_is_lost(write, lost):
    deals, broken = read(changed(write(DEALS), 170, b"", lost))
    assert deals == {1: DEALS[0]}
    assert broken.keys() >= {2, 3, 4}


def test_a_zip_of_one_set_in_several_formats_is_one_record():
    twins = {name: write(DEALS) for name, write in WRITERS.items()}
    assert read(zipped(**twins)) == (ALL, {})
    assert find_board(zipped(**twins, played=samples.pbn())).contract


@every_format
def test_a_case_may_hold_the_record_as_text(write):
    case = {"record": {"text": write(DEALS).decode(), "board": 3}}
    assert not looks_like_record(json.dumps(case).encode())
    assert {seat: hand.cards for seat, hand in revoke.from_dict(case).deal.items()} == DEALS[2]


@pytest.mark.parametrize("text", [dlm(DEALS), usebio(DEALS), b"1" * 78])
def test_a_case_file_that_quotes_a_record_is_still_a_case(text):
    assert not looks_like_record(b"# Tuesday\n[record]\ntext = '''\n" + text + b"'''")


@every_format
def test_every_command_takes_a_hand_record(write, tmp_path):
    deal = samples.DEAL
    (record := tmp_path / "to night.dat").write_bytes(
        write([*DEALS, DEALS[0], find_board(samples.pbn().encode()).deal])
    )
    asked = run("rule", record, "--board", 7)
    assert (asked.exit_code, "What was the contract?" in asked.output) == (3, True)
    assert "--board 7 -o board.toml" in asked.output
    piped = run("rule", "-", "--board", 7, "--json", input=record.read_bytes())
    assert json.loads(piped.output)["status"] == "needs-facts"
    assert f'deal = "{deal}"' in run("case", record, "--board", 7).output
    assert "7 boards, 0 with play" in run("audit", tmp_path).output
    (case := tmp_path / "case.toml").write_text(
        'contract = "4S"\ndeclarer = "S"\ntricks = 11\nplay = "D3 D2 DK D7 DA S2 D5 D6 SA S5 S4 S3"\n'
        '[record]\nfile = "to night.dat"\nboard = 7\n'
    )
    assert json.loads(run("rule", case, "--json").output)["transfer"] == 2
    assert deal_text(find_board(run("export", case, "-").stdout_bytes).deal) == deal


def test_an_audit_lists_a_damaged_board_and_an_encrypted_file(tmp_path):
    (tmp_path / "a.dup").write_bytes(changed(dup(DEALS), 160, b"x"))
    (tmp_path / "b.dlm").write_bytes(dlm(DEALS, key=7))
    result = run("audit", tmp_path, "--json")
    finding = json.loads(result.stdout.splitlines()[0])
    assert (finding["board"], finding["verdict"], result.exit_code) == (2, "bad-record", 2)
    assert "encrypted" in result.output


@pytest.mark.parametrize(
    ("written", "day"),
    [
        *((text, "2026-03-09") for text in ("2026.03.09", "20260309", "2026-3-9", "2026-03-09T19:30")),
        ("1997.00.00", "1997"),
        ("1997.10.??", "1997-10"),
        ("200008", "2000-08"),
        ("????.??.??", ""),
        ("28/07/2022", "2022-07-28"),
        ("07/28/2022", "2022-07-28"),
        ("09/03/2026", "09/03/2026"),
        ("2026.13.40", "2026.13.40"),
    ],
)
def test_a_date_is_never_guessed(written, day):
    assert day_of(written) == day
