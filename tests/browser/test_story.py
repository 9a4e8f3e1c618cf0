"""The players' story, typed into the analysis page on a phone."""

import json

from playwright.sync_api import expect

CASE = {
    "contract": "3NT",
    "declarer": "S",
    "board": 1,
    "tricks": 7,
    "deal": "N:74.853.AKQ432.62 8652.QJ94.T7.QT9 AK3.A762.65.A873 QJT9.KT.J98.KJ54",
}


def test_a_story_is_read_back_questioned_and_ruled_on(page, server, check_accessibility):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def answer(question, choice):
        expect(page.locator("#ruling-body")).to_have_attribute("aria-busy", "false", timeout=30_000)
        page.get_by_role("group", name=question).get_by_role("button", name=choice, exact=True).click()

    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{server}/analysis")
    file = {"name": "case.json", "mimeType": "application/json", "buffer": json.dumps(CASE).encode()}
    page.get_by_label("Upload a record or case").set_input_files(file)
    press("Show the hands")
    press("Play")
    story = page.get_by_label("What is remembered of the play")

    story.fill("SQ lead. Declarer <b>squeezed</b> West.")
    expect(page.locator("#story .fault")).to_contain_text(
        "'Declarer <b>squeezed</b> West' is not", timeout=30_000
    )

    story.fill("SQ lead, won by South. Later, on the second diamond, West showed out, and North won.")
    expect(page.locator("#story-read")).to_contain_text("West revoked. North won.", timeout=30_000)
    check_accessibility(page)

    press("Ruling")
    answer("At which trick was the revoke?", "3")
    expect(page.locator("#ruling .decision")).to_contain_text("One trick is transferred", timeout=30_000)
    expect(page.get_by_role("table", name="The likeliest play").locator(".inferred").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
