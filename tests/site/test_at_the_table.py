"""What a director does with no signal, by taps."""

from browser.tapping import shows, tap
from browser.test_check import THE_REVOKE, TO_THE_LEAD, TRICKS, press, rule_on_it
from browser.test_live import THREE_RUFFS, revokes
from playwright.sync_api import expect


def test_a_story_is_told_through_to_an_adopted_score_and_its_report(offline_phone, offline_page):
    page, screen = offline_page, offline_page.locator("#screen")
    rule_on_it(page, offline_phone.host.address)
    press(page, *TO_THE_LEAD, *TRICKS, *THE_REVOKE)
    expect(screen.locator(".advice")).to_contain_text("Estimate: The transfer is not enough")
    press(page, "Adopt these weights")
    shows(page, "the score is adjusted")
    entry = screen.locator(".score-entry").inner_text()

    page = offline_phone.start(offline=True)
    tap(page, "Tables")
    expect(page.locator("#screen")).to_contain_text(f"Adjusted for equity. {entry}")
    tap(page, "Board 7")
    press(page, "Back to the story", "Cards and case file")
    tap(page, "Papers")
    with page.expect_popup() as report:
        tap(page, "Appeal form")
    expect(report.value.locator("body")).to_contain_text("West revoked")
    report.value.close()


def test_three_revokes_are_ruled_on_past_the_graph(offline_page):
    offline_page.evaluate("localStorage.clear(), sessionStorage.clear()")
    offline_page.reload()
    revokes(offline_page, 3)
    tap(offline_page, "By the end of play", *THREE_RUFFS)
    shows(offline_page, "Six tricks")
