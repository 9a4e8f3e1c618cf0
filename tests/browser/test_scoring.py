"""The event's scoring, this table's line, and the scorer's file."""

import csv
import json
from datetime import datetime

import pytest
from boards import DEAL, entry
from browser.tapping import PLAY_ON, TWO_TRICKS, shows, tap
from browser.test_analysis import Director
from playwright.sync_api import expect
from travellers.jet import bws, result

SCORES = "The other tables' North-South scores"
TOLD = {"board": 1, "revoke": [entry()]}
FULL = TOLD | {"contract": "4S", "declarer": "S", "tricks": 8}
TABLES = [(1, 2, "S,4 S,-2,HJ"), (3, 4, "S,4 S,+1"), (2, 1, "S,4 S,-1"), (4, 3, "S,4 S,+2")]
SESSION = bws(*(result(ns, played, PairEW=ew) for ns, ew, played in TABLES))


@pytest.fixture
def director(page, server):
    return Director(page, server)


def load_traveller(director):
    director.press("Equity")
    director.page.get_by_text("From a USEBIO").click()
    director.field("Traveller file").set_input_files(
        {"name": "tuesday.bws", "mimeType": "", "buffer": SESSION}
    )
    director.press("Use this traveller")
    director.press("Pair A:1: 4 S, S, -2")
    expect(director.field(SCORES)).to_have_value("450 -50 480")


def scorers_rows(page, session=None):
    page.get_by_role("button", name="Tables").first.click()
    if not page.get_by_label("Rulings of").is_visible():
        page.get_by_text("For the scorer", exact=True).click()
    if session:
        page.get_by_label("Rulings of").select_option(label=session)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the rulings").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_one_tap_takes_the_contract_lead_and_result_from_this_tables_line(director, page):
    director.open(TOLD | {"deal": DEAL})
    load_traveller(director)
    director.press("Use its contract and result")
    expect(page.locator("#own-line")).to_be_empty()
    case = director.case()
    assert (case["contract"], case["declarer"], case["tricks"], case["play"].strip()) == ("4S", "S", 8, "HJ")


def test_a_line_that_differs_is_pointed_out_and_changes_nothing(director, page):
    director.open(FULL | {"tricks": 7}, show=False)
    load_traveller(director)
    expect(page.locator("#own-line .warning")).to_contain_text("adjusted score")
    assert director.case()["tricks"] == 7


def test_choosing_teams_reads_the_file_again_and_each_scoring_keeps_only_its_own_keys(director):
    director.open(FULL, show=False)
    load_traveller(director)
    director.field("1 for a win and ½ for a tie").select_option("Yes")
    director.field("Scoring").select_option("Teams, IMPs")
    expect(director.field(SCORES)).to_have_value("-50")
    director.field("A knockout match").select_option("Yes")
    director.field(SCORES).fill("-100")
    assert director.case()["field"] == {"scoring": "teams", "scores_ns": [-100], "knockout": True}
    expect(director.page.locator("#ruling")).to_contain_text("+11 IMPs")


def test_a_board_yet_to_be_played_shows_no_line_and_exports_no_points(director, page):
    director.open(FULL | {"tricks": 7}, show=False)
    load_traveller(director)
    page.evaluate("localStorage.setItem('revoke.unplayed', JSON.stringify({ version: 1, boards: [1] }))")
    director.press("Ruling")
    director.press("Equity")
    expect(page.locator("#own-line")).to_be_empty()
    expect(page.locator("#traveller-read")).to_be_empty()
    (row,) = scorers_rows(page)
    assert (row["Status"], row["NS score"], row["NS points"]) == ("Provisional", "-50", "")


def test_calls_and_cases_are_each_exported_once(director, page, server):
    director.open(FULL | {"board": 9, "table": "=7"}, show=False)
    page.goto(server)
    tap(page, *PLAY_ON)
    page.get_by_label("Table", exact=True).fill("2")
    tap(page, "New ruling")
    tap(page, *TWO_TRICKS)
    shows(page, "Two tricks")
    tap(page, "Carry on")
    director.press("Board")
    director.field("Contract").fill("4H")
    rows = scorers_rows(page)
    assert [(row["Table"], row["Contract"], row["Status"]) for row in rows] == [
        ("'=7", "4S by South", "Final"),
        ("2", "", "Waiting"),
        ("", "4H", "Final"),
    ]


def test_a_session_runs_past_midnight_and_earlier_ones_are_left_out(page, server):
    times = {1: datetime(2026, 3, 2, 21), 2: datetime(2026, 3, 9, 23, 30), 3: datetime(2026, 3, 10, 0, 20)}
    page.clock.set_system_time(datetime(2026, 3, 10, 0, 40).timestamp())
    page.goto(server)
    for board, time in times.items():
        sheet = {"version": 1, "case": FULL | {"board": board}, "saved": time.timestamp() * 1000}
        page.evaluate(
            "([key, sheet]) => localStorage.setItem(key, sheet)",
            [f"revoke.analysis.case.{board}", json.dumps(sheet)],
        )
    assert [row["Board"] for row in scorers_rows(page, "Today's session")] == ["2", "3"]
    assert [row["Board"] for row in scorers_rows(page, "Every session")] == ["1", "2", "3"]
