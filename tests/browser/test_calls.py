"""On the phone nothing is lost, or answered by accident."""

import json

import pytest
from browser.tapping import PLAY_ON, TWO_TRICKS, shows, tap
from playwright.sync_api import expect

import revoke

SCORE = {"Level": "4", "Suit": "S", "Declarer": "S"}


@pytest.fixture
def phone(page, pocket_file):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(pocket_file.as_uri())
    return page


def saved(page):
    return page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('revoke.call.')).sort()"
    )


def keep(page, table, board="7", taps=PLAY_ON):
    tap(page, *taps)
    page.get_by_label("Table", exact=True).fill(table)
    page.get_by_role("textbox", name="Board", exact=True).fill(board)
    tap(page, "Keep for later")


def score(page, tricks, **more):
    page.get_by_text("Work out the score").click()
    for label, value in (SCORE | {"Declarer's tricks": tricks} | more).items():
        page.get_by_label(label).first.select_option(value)


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the case file").click()
    return revoke.rule(revoke.from_dict(json.loads(download.value.path().read_text())))


def test_a_waiting_table_that_is_only_looked_at_is_still_waiting(phone):
    keep(phone, "3")
    before = saved(phone)
    tap(phone, "Table 3")
    shows(phone, "Who won")
    tap(phone, "‹ Back")
    expect(phone.get_by_role("button", name="Table 3, Board 7")).to_be_visible()
    assert saved(phone) == before


def test_a_half_answered_call_is_set_aside_and_taken_up_from_the_list(phone):
    tap(phone, *TWO_TRICKS[:3], "Tables", "New ruling")
    shows(phone, "When was")
    tap(phone, "Tables", "Call 1")
    shows(phone, "Who won")


def test_going_back_changes_nothing_and_shows_the_answer_given(phone):
    tap(phone, *TWO_TRICKS)
    before = saved(phone)
    tap(phone, "‹ Back", "‹ Back")
    expect(phone.locator(".answers [aria-current]")).to_have_text("The defender who revoked")
    tap(phone, "‹ Back", "‹ Back", "‹ Back")
    shows(phone, "When was")
    expect(phone.locator(".answers [aria-current]")).to_have_count(0)
    assert saved(phone) == before


def test_an_earlier_ruling_is_unchanged_by_a_look_and_lends_nothing_to_the_next(phone):
    tap(phone, *TWO_TRICKS)
    score(phone, "9")
    tap(phone, "New ruling")
    before = saved(phone)
    tap(phone, "Tables", "Call 1", "‹ Back")
    shows(phone, "Tables to go back to")
    assert saved(phone) == before
    tap(phone, "‹ Back", *TWO_TRICKS)
    expect(phone.get_by_label("Level")).to_have_value("")


def test_an_answer_is_changed_from_the_ruling(phone):
    tap(phone, *TWO_TRICKS, "Who won the revoke trick", "That defender")
    shows(phone, "One trick")


def test_two_touches_in_quick_succession_are_one_answer(phone):
    tap(phone, *TWO_TRICKS[:3])
    expect(phone.locator(".shield")).to_have_count(0)
    box = phone.get_by_role("button", name="Declarer or dummy").bounding_box()
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 5"))
    for _ in range(2):
        phone.mouse.click(box["x"] + 50, box["y"] + 20)
        phone.clock.run_for(120)
    shows(phone, "win any trick")


def test_a_second_revoke_on_a_waiting_board_is_joined_to_the_first(phone):
    keep(phone, "3")
    keep(phone, " 3", "07")
    expect(phone.get_by_role("button", name="Tap when play has ended")).to_have_count(1)
    tap(phone, "Table 3")
    shows(phone, "Has either revoke been put right")
    tap(phone, "‹ Back")
    keep(phone, "3")
    tap(phone, "Table 3")
    shows(phone, "beyond this page")


def test_unnamed_tables_can_be_told_apart_and_their_names_are_asked_in_view(phone):
    for _ in range(2):
        tap(phone, *PLAY_ON)
        expect(phone.get_by_label("Table", exact=True)).to_be_in_viewport(ratio=1)
        tap(phone, "New ruling")
    rows = phone.get_by_role("button", name="Tap when play has ended")
    expect(rows).to_contain_text(["Call 1", "Call 2"])
    for answer in phone.locator(".answers button").all():
        expect(answer).to_be_in_viewport(ratio=1)


def test_another_revoke_on_and_off_brings_the_ruling_back(phone):
    tap(phone, *TWO_TRICKS, "Another revoke")
    shows(phone, "Has either revoke")
    tap(phone, "Another revoke")
    shows(phone, "Two tricks")


def test_a_table_finished_in_one_tab_stays_finished_in_another(phone):
    keep(phone, "3")
    other = phone.context.new_page()
    other.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    other.goto(phone.url)
    tap(phone, "Table 3", "Declarer.s own hand", "Yes")
    before = saved(phone)
    tap(other, "Table 3")
    shows(other, "Two tricks")
    assert saved(other) == before


def test_a_dropped_table_can_be_put_back(phone):
    keep(phone, "3")
    tap(phone, "Tables \\(1\\)", "Drop")
    expect(phone.get_by_text("No table is waiting")).to_be_visible()
    tap(phone, "Put back", "Table 3")
    shows(phone, "Who won")


def test_a_trick_12_ruling_is_downloaded_with_its_score(phone):
    tap(phone, *TWO_TRICKS[:2], "Trick 12")
    score(phone, "10", Vulnerable="None")
    expect(phone.locator("output b")).to_have_text("420 to North-South")
    assert downloaded(phone).score_ns == 420


@pytest.mark.parametrize("refused", [{"Declarer's tricks": "13"}, {"Suit": "NT"}], ids=["count", "contract"])
def test_what_the_page_refused_is_left_out_of_the_file(phone, refused):
    tap(phone, *TWO_TRICKS)
    score(phone, "9", **refused)
    expect(phone.locator("output .warning")).to_be_visible()
    ruling = downloaded(phone)
    assert (ruling.transfer, ruling.score_ns) == (2, None)


def test_a_board_number_is_read_or_refused_and_the_vulnerability_is_shown(phone):
    tap(phone, *TWO_TRICKS)
    score(phone, "9")
    output = phone.locator("output")
    phone.get_by_label("Board").fill("07")
    expect(output).to_contain_text("650 to North-SouthScored with both sides vulnerable.")
    phone.get_by_label("Vulnerable").select_option("None")
    expect(output).to_contain_text("nobody vulnerable, as you chose. Board 7 normally has both sides")
    phone.get_by_label("Board").fill("7a")
    expect(output).to_contain_text("“7a” is not a board number")


def test_the_edition_is_remembered(phone):
    tap(phone, "2007 Laws", *TWO_TRICKS, "New ruling")
    phone.reload()
    expect(phone.get_by_role("button", name="2007 Laws")).to_have_attribute("aria-pressed", "true")


def test_dont_know_says_which_answers_give_which_ruling(phone):
    tap(phone, *TWO_TRICKS[:3], "Don.t know")
    two = phone.get_by_role("listitem").filter(has_text="Two tricks")
    expect(two).to_contain_text("win any trick after that one? Yes.")
