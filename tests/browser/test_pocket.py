"""The interview in a real browser."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from browser.tapping import PLAY_ON, TWO_TRICKS, shows, tap
from playwright.sync_api import expect

import revoke


@pytest.fixture
def pocket(page, pocket_file):
    """Opened with the network off. Any request but for the file itself fails the test."""
    requests = []
    page.on(
        "request", lambda request: request.url.startswith(("data:", "blob:")) or requests.append(request.url)
    )
    page.context.set_offline(True)
    page.goto(pocket_file.as_uri())
    yield page
    assert set(requests) == {pocket_file.as_uri()}


@pytest.mark.parametrize(
    ("taps", "most", "ruling"),
    [
        (TWO_TRICKS, 6, "Two tricks are transferred to declarer's side"),
        (["Later than that", "The hands were back", *TWO_TRICKS[1:]], 6, "Two tricks"),
        (["Play is still going on", "A defender", "No"], 4, "major penalty card"),
        ([*PLAY_ON[:3], "Trick 12"], 4, "replay the last two tricks"),
    ],
)
def test_a_ruling_takes_a_few_taps(pocket, taps, most, ruling):
    assert len(taps) <= most
    tap(pocket, *taps)
    shows(pocket, ruling)
    assert pocket.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_shows_and_saves_exactly_the_engines_ruling_for_a_rare_case(pocket):
    tap(pocket, "Another revoke", "2007 Laws", "Penalty card", "By the end of play", "Neither")
    tap(pocket, "Not leading as", "Not following suit", "The same defender", "Trick 11")
    tap(pocket, "The defender who revoked", "Yes", "No", "Declarer or dummy", "Yes", "Two")
    shows(pocket, "Three tricks")
    with pocket.expect_download() as download:
        pocket.get_by_role("link", name="Download the case file").click()
    ruling = revoke.rule(revoke.from_dict(json.loads(download.value.path().read_text())))
    assert (ruling.laws, ruling.transfer) == (2007, 3)
    assert pocket.locator(".say p").all_inner_texts() == ruling.say
    assert pocket.locator("dt").all_inner_texts() == [f"Law {step.clause}" for step in ruling.steps]


def test_a_rarity_is_one_tap_from_the_ruling_and_keeps_the_answers(pocket):
    tap(pocket, *TWO_TRICKS)
    expect(pocket.get_by_text("Assuming only one revoke; no claim")).to_be_visible()
    tap(pocket, "A claim", "A defender")
    shows(pocket, "Two tricks")
    expect(pocket.get_by_text("Law 63A3")).to_be_visible()


def test_beyond_what_it_covers_the_page_says_so(pocket):
    tap(pocket, "Another revoke", "A claim", "Dummy spoke up")
    shows(pocket, "beyond this page")
    tap(pocket, "‹ Back")
    shows(pocket, "When was")


def test_back_works_by_the_button_and_by_the_browser(pocket):
    tap(pocket, *TWO_TRICKS, "‹ Back")
    shows(pocket, "win any trick")
    pocket.evaluate("history.back()")
    shows(pocket, "Who won")
    tap(pocket, "That defender")
    shows(pocket, "One trick")


def test_dont_know_says_how_to_find_out_and_gives_the_ruling_each_way(pocket):
    tap(pocket, *TWO_TRICKS[:4], "Don.t know")
    for text in ("66C", "66D", "85A", "Two tricks are transferred", "One trick is transferred"):
        expect(pocket.locator("main")).to_contain_text(text)


def test_the_score_is_optional_and_checked(pocket):
    tap(pocket, *TWO_TRICKS)
    pocket.get_by_text("Work out the score").click()
    for label, value in {"Level": "4", "Suit": "S", "Declarer": "S", "Declarer's tricks": "9"}.items():
        pocket.get_by_label(label).first.select_option(value)
    expect(pocket.locator("output")).to_contain_text("450 to North-South if not vulnerable")
    pocket.get_by_label("Board").fill("7")
    expect(pocket.locator("output b")).to_have_text("650 to North-South")
    pocket.get_by_label("Declarer's tricks").select_option("13")
    expect(pocket.locator("output")).to_contain_text("declarer took 0 to 11 tricks")


def test_several_tables_wait_through_a_reload_and_each_resumes(pocket):
    for table in ("3", "<b>5</b>"):
        tap(pocket, *PLAY_ON)
        pocket.get_by_label("Table", exact=True).fill(table)
        pocket.get_by_label("Board", exact=True).fill("7")
        tap(pocket, "Keep for later")
    pocket.reload()
    tap(pocket, "Table 3, Board 7", "Declarer.s own hand")
    pocket.reload()
    tap(pocket, "Yes")
    shows(pocket, "Two tricks are transferred to the defenders")
    tap(pocket, "New ruling")
    expect(pocket.get_by_role("button", name="Tap when play has ended")).to_have_text(
        ["Table <b>5</b>, Board 7Tap when play has ended"]
    )


def test_a_call_saved_by_the_first_release_still_opens(pocket):
    answers = [
        ["when", "during-play"],
        ["player.1", "defender"],
        ["played_on.1", "yes"],
        ["trick.1", "early"],
    ]
    call = {"version": 1, "id": "1", "touched": 1, "waiting": True, "rare": ["2007"], "answers": answers}
    call |= {"lasting": answers[1:], "fields": {"table": "9"}, "decision": "Play on."}
    pocket.evaluate("call => localStorage.setItem('revoke.call.1', call)", json.dumps(call))
    pocket.reload()
    tap(pocket, "Table 9", "That defender")
    shows(pocket, "One trick")


def test_it_can_be_used_from_the_keyboard(pocket):
    pocket.get_by_role("button", name="By the end of play").press("Enter")
    for _ in range(4):
        for key in ("Tab", "Tab", "Enter"):
            pocket.keyboard.press(key)
    shows(pocket, "Two tricks")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_screen_has_a_serious_accessibility_fault(pocket, check_accessibility, scheme):
    pocket.emulate_media(color_scheme=scheme)
    for taps in (
        [],
        ["Laws"],
        ["‹ Back", "Don.t know"],
        ["‹ Back", *PLAY_ON],
        ["Keep for later"],
        TWO_TRICKS,
    ):
        tap(pocket, *taps)
        pocket.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        check_accessibility(pocket)


def test_the_installed_folder_opens_with_its_site_gone(page, pocket_folder):
    site = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=pocket_folder.parent)
    )
    threading.Thread(target=site.serve_forever, daemon=True).start()
    try:
        page.goto(f"http://127.0.0.1:{site.server_port}/revoke/")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    finally:
        site.shutdown()
        site.server_close()
    page.context.set_offline(True)
    page.reload()
    tap(page, "2007 Laws", *TWO_TRICKS)
    shows(page, "Two tricks")


def test_the_server_has_the_same_interview(page, server):
    page.goto(server)
    tap(page, "2007 Laws", *TWO_TRICKS)
    shows(page, "Two tricks")
    page.get_by_role("button", name="Carry on with the cards").click()
    expect(page.locator("#ruling")).to_contain_text("2007 edition")


def test_dummys_lost_rights_are_asked_when_they_decide_the_call_back(pocket):
    tap(pocket, "Dummy spoke up", "Play is still going on", "Yes", "Declarer", "No")
    shows(pocket, "Had dummy looked at another hand")
    tap(pocket, "Yes")
    shows(pocket, "still paid for")
    expect(pocket.get_by_role("button", name="Keep for later")).to_be_visible()


def test_the_equity_warning_stays_when_a_later_revoke_wins_nothing(pocket):
    tap(
        pocket,
        "Another revoke",
        "By the end of play",
        "Neither",
        "Dummy$",
        "Declarer$",
        "Trick 11",
        "Trick 11",
    )
    tap(pocket, "A defender", "No")
    shows(pocket, "provisional")
    expect(pocket.locator(".warning")).to_contain_text("Equity needs a look")


def test_declarers_lead_options_are_one_tap_away(pocket):
    tap(pocket, "Play is still going on", "A defender", "No")
    options = pocket.get_by_text("Declarer, you may demand")
    expect(options).to_be_hidden()
    pocket.get_by_text("Say when it arises").click()
    expect(options).to_be_visible()


@pytest.mark.parametrize(
    ("taps", "ruling"),
    [
        (["A player only thinks", "No", "Play is still going on"], "There was no revoke"),
        (["Only I saw it", "Play is still going on"], "Say nothing yet"),
        (["Only I saw it", "The round has ended"], "No trick is transferred"),
        (["The card came after a claim"], "There was no revoke"),
        (["Dummy then moved", "Declarer$"], "Put it right now"),
        (["Declarer then called", "Declarer$"], "Put it right now"),
        (["The card kept back", "Play is still going on", "A defender", "Yes", "Trick 11"], "established"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_the_rarer_calls_can_be_stated(pocket, taps, ruling):
    tap(pocket, "Other$", *taps)
    shows(pocket, ruling)
