"""The papers in the app, on a phone."""

import json

import pytest
from browser.tapping import PLAY_ON, TWO_TRICKS, shows, tap
from browser.test_analysis import Director
from browser.test_check import SOON, THE_REVOKE, TO_THE_LEAD, press, rule_on_it, sheet_in, storage
from papers.cases import PLAYED
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("no_print_dialog")


@pytest.fixture
def no_print_dialog(page):
    page.context.add_init_script("window.print = () => {}")


def printed(page, name):
    with page.expect_popup() as popup:
        tap(page, name)
    expect(popup.value.locator("main")).to_be_visible(**SOON)
    text = " ".join(popup.value.locator("main").inner_text().split())
    popup.value.close()
    return text


def box(page, label):
    return page.locator("#screen").get_by_label(label, exact=True)


@pytest.fixture
def director(page, server):
    director = Director(page, server)
    director.open(PLAYED)
    director.press("Ruling")
    director.press("Papers")
    return director


def test_the_event_is_typed_once_and_a_calls_table_carries_over(page, server, check_accessibility):
    page.goto(server)
    tap(page, *PLAY_ON)
    box(page, "Table").fill("4")
    tap(page, "Papers")
    expect(box(page, "Table")).to_have_value("4")
    for label, text in {"Event": "<b>Cup</b>", "Time limit for an appeal": "22:45", "North": "Ann"}.items():
        box(page, label).fill(text)
    check_accessibility(page)
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")
    text = printed(page, "Ruling for the players")
    assert all(part in text for part in ("Event <b>Cup</b>", "Table 4", "North Ann", "NOT FINAL", "22:45"))

    tap(page, "‹ Back", "New ruling", *TWO_TRICKS, "Papers")
    page.reload()
    text = printed(page, "Appeal form")
    assert ("<b>Cup</b>" in text, "Ann" in text, "without the hands" in text) == (True, False, True)

    page.evaluate(
        "localStorage['revoke.event'] = JSON.stringify({...JSON.parse(localStorage['revoke.event']), touched: 1})"
    )
    tap(page, "‹ Back", "New ruling", *TWO_TRICKS, "Papers")
    expect(box(page, "Event")).to_have_value("")


def test_an_adopted_score_is_printed_with_its_reasons_and_stays_adopted(page, server):
    rule_on_it(page, server)
    press(page, *TO_THE_LEAD, "A spade, won by South", "A diamond, won by North", *THE_REVOKE)
    press(page, "Adopt these weights")
    shows(page, "the score is adjusted")
    tap(page, "Papers")
    page.get_by_label("Why").first.fill("The suit runs.")
    text = printed(page, "Ruling for the players")
    assert ("the score is adjusted" in text, "The suit runs." in text) == (True, True)
    assert "Estimate:" in printed(page, "Appeal form")
    tap(page, "‹ Back")
    shows(page, "the score is adjusted")
    (sheet,) = (json.loads(text) for text in storage(page).values() if "adoptedOn" in text)
    assert sheet["adoptedOn"]["revoke"] == sheet["case"]["revoke"]


def test_a_poll_is_printed_and_its_answers_go_on_the_form(director, page, check_accessibility):
    assert "You are West" in printed(page, "Poll sheet")
    expect(box(page, "The play up to the decision")).to_have_value("SQ S4 S2 SA D5 D8 DA D7 DK DT D6")
    tap(page, "Add an answer")
    box(page, "Player 1").fill("Ann")
    box(page, "Choice 1").fill("The nine")
    page.get_by_text("Each side's statement").click()
    box(page, "East-West's statement").fill("It cost nothing.\nReally.")
    check_accessibility(page)
    text = printed(page, "Appeal form")
    assert all(part in text for part in ("Ann The nine", "It cost nothing. Really.", "the score is adjusted"))
    assert sheet_in(page)["dispute"]["facts_agreed"] is True
    box(page, "East-West's statement").fill("")
    tap(page, "Remove this poll")
    assert not sheet_in(page).keys() & {"dispute", "poll"}
    page.get_by_role("alert").get_by_role("button", name="Undo").click()
    expect(box(page, "Player 1")).to_have_value("Ann")


def test_a_slip_in_the_auction_is_shown_beside_it(director, page):
    page.get_by_text("Dealer and auction").click()
    auction, fault = box(page, "The calls, from the dealer's"), page.locator("#paper-auction-fault")
    for typed, said in (("1NT P 9NT", "is not a call"), ("1NT P 3NT AP", "ends in 3NT by North")):
        auction.fill(typed)
        auction.blur()
        expect(fault).to_contain_text(said)
    box(page, "Dealer").select_option("South")
    expect(fault).to_be_hidden()
    assert "1NT Pass 3NT" in printed(page, "Appeal form")


def test_the_hands_can_be_left_out(director, page):
    box(page, "Leave out the hands and the play").check()
    expect(page.get_by_role("button", name="Poll sheet")).to_have_count(0)
    text = printed(page, "Appeal form")
    assert ("printed without the hands" in text, "A K Q" in text, "80% of" in text) == (True, False, True)


def test_a_playing_director_is_shown_no_auction_reason_or_poll(page, server):
    director = Director(page, server)
    told = {"player": "W", "trick": 3, "won_by": "N", "later_tricks": 6}
    equity = [{"tricks": 10, "percent": 100, "reason": "SECRET"}]
    director.open(
        PLAYED | {"revoke": [told | {"equity": equity}], "auction": "1C", "poll": [{"question": "SECRET"}]},
        show=False,
    )
    director.press("Ruling")
    director.press("Papers")
    values = page.locator("#screen :is(input, textarea)").evaluate_all(
        "boxes => boxes.map((box) => box.value)"
    )
    text = printed(page, "Appeal form")
    assert "SECRET" not in json.dumps([values, text])
    assert ("has not looked at the cards" in text, "1♣" in text) == (True, False)
