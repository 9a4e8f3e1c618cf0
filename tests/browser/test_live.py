"""Past the graph's limits, the engine asks the questions."""

import json

import pytest
from browser.tapping import PLAY_ON, TWO_TRICKS, shows, tap
from playwright.sync_api import expect

import revoke

ENGINE = "**/page/interview"
# Declarer ruffs in three suits, and wins each of those tricks and more.
THREE_RUFFS = ["None has", "Declarer$", "Declarer$", "Declarer$", "Trick 11", "Declarer's own", "Yes"]
THREE_RUFFS += [
    "No$",
    "Declarer's own",
    "Yes",
    "No$",
    "Declarer's own",
    "Yes",
    "Five or more",
    "Three or more",
]


@pytest.fixture
def phone(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(server)
    return page


def revokes(page, count):
    tap(page, "Another revoke")
    page.get_by_label("How many revokes").select_option(str(count))


def saved(page):
    return page.evaluate("Object.entries(localStorage).sort()")


def test_three_revokes_get_the_engines_ruling_a_score_and_a_case_file(phone, check_accessibility):
    revokes(phone, 3)
    tap(phone, "By the end of play")
    shows(phone, "Has any revoke been put right")
    check_accessibility(phone)
    for answer in phone.locator(".answers button").all():
        expect(answer).to_be_in_viewport(ratio=1)
    tap(phone, *THREE_RUFFS)
    shows(phone, "Six tricks")
    phone.get_by_text("Work out the score").click()
    for label, value in {"Level": "4", "Suit": "S", "Declarer's tricks": "12"}.items():
        phone.locator("#screen").get_by_role("combobox", name=label).select_option(value)
    expect(phone.locator("output")).to_contain_text("6 tricks")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the case file").click()
    ruling = revoke.rule(revoke.from_dict(json.loads(download.value.path().read_text())))
    assert (len(ruling.revokes), ruling.transfer, ruling.tricks.ruled) == (3, 6, 6)
    assert set(phone.locator(".say p").all_inner_texts()) <= set(ruling.say)  # which has the result too
    assert phone.locator("dt").all_inner_texts() == [f"Law {step.clause}" for step in ruling.steps]


def test_going_back_and_reloading_change_nothing_and_each_count_keeps_its_answers(phone):
    revokes(phone, 3)
    tap(phone, "By the end of play", *THREE_RUFFS)
    shows(phone, "Six tricks")
    before = saved(phone)
    tap(phone, "‹ Back")
    shows(phone, "after the trick of the second revoke")
    expect(phone.locator(".answers [aria-current]")).to_contain_text("Three or more")
    phone.reload()
    shows(phone, "Six tricks")
    assert saved(phone) == before
    phone.get_by_label("How many revokes").select_option("2")
    shows(phone, "Has either revoke")
    phone.get_by_label("How many revokes").select_option("3")
    shows(phone, "Six tricks")
    tap(phone, "Another revoke")
    shows(phone, "Who revoked?")
    tap(phone, "Another revoke")
    shows(phone, "Six tricks")


def test_mixed_rarities_are_not_refused(phone):
    tap(phone, "Another revoke", "A claim", "Dummy spoke up", "By the end of play", "Neither")
    shows(phone, "Has either revoke been put right")
    tap(phone, "Neither", "A defender", "Declarer$")
    shows(phone, "Who claimed")
    tap(phone, "‹ Back")
    shows(phone, "Who made the later revoke")


def test_three_calls_to_one_board_are_ruled_on_together(phone):
    for _ in range(3):
        tap(phone, *PLAY_ON)
        phone.get_by_role("textbox", name="Table").fill("3")
        phone.get_by_role("textbox", name="Board").fill("7")
        tap(phone, "Keep for later")
    tap(phone, "Table 3")
    expect(phone.get_by_label("How many revokes")).to_have_value("3")
    tap(phone, *THREE_RUFFS)
    shows(phone, "Six tricks")
    expect(phone.get_by_role("button", name="Tables", exact=True)).to_be_visible()


def test_after_play_only_the_remaining_questions_are_asked(phone):
    revokes(phone, 3)
    tap(phone, "Play is still going on", "None has", "Declarer$", "Declarer$", "Declarer$", "Yes", "Trick 11")
    tap(phone, "Keep for later", "Call 1", "None has")
    shows(phone, "Who won the trick of the first revoke")


def test_dont_know_shows_the_rulings_each_way_or_says_that_they_are_too_many(phone, check_accessibility):
    revokes(phone, 3)
    tap(phone, "Don't know")
    expect(phone.get_by_text("Too much is still unknown")).to_be_visible()
    tap(phone, "Go with “By the end", *THREE_RUFFS[:-1], "Don't know")
    expect(phone.locator("section.card").last).to_contain_text("Six tricks")
    check_accessibility(phone)


def test_while_the_engine_is_slow_nothing_can_be_answered_twice_and_leaving_loses_nothing(phone):
    revokes(phone, 3)
    tap(phone, "Play is still going on", "None has", "Declarer$", "Declarer$", "Declarer$", "Yes")
    shows(phone, "Which trick")
    held = []
    phone.route(ENGINE, lambda route: held.append(route))
    tap(phone, "Trick 11")
    assert phone.evaluate(
        "[...document.querySelectorAll('.answers button')].every((b) => b.closest('[inert]'))"
    )
    shows(phone, "One moment")
    phone.unroute(ENGINE)
    phone.reload()
    expect(phone.get_by_role("button", name="Tables (1)")).to_be_visible()


def test_when_the_engine_does_not_answer_the_page_says_so_and_tries_again(phone, expected_errors):
    expected_errors.append("ERR_FAILED")
    tap(phone, *TWO_TRICKS[:1])
    phone.route(ENGINE, lambda route: route.abort())
    revokes(phone, 4)
    expect(phone.get_by_text("Your answers are kept. The server did not answer")).to_be_visible()
    phone.unroute(ENGINE)
    tap(phone, "Try again")
    shows(phone, "Has any revoke been put right")
