"""Uses the installed release in Chromium, and keeps what it puts in the browser's storage."""

import json
import random
import shutil
import tomllib
from itertools import combinations
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright
from release import observe, pages
from release.promise import without_wording
from web.boards import DEAL, PBN, PLAY, PLAYED, TOLD, TRAVELLER


def record(address, work):
    """The rows for calls, and for cases with cards."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def opened(route):
            page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
            page.goto(address + route)
            return page

        return list(_calls(opened, work)), [_sheet(opened("/analysis"), use, work) for use in _USES]


def _calls(opened, work):
    setup = json.loads(opened("/").locator("#setup").text_content())
    labels = {rarity["id"]: rarity["label"] for rarity in setup["rarities"]}
    mixes = (mix for size in range(len(labels) + 1) for mix in combinations(labels, size))
    for mix in (mix for mix in mixes if not mix or "-".join(mix) in setup["parts"]):
        # Every mixture is finished once. Each rarity alone, and none, is also left in the other states.
        for state in ("finished", *(("half-answered", "waiting", "called-back") if len(mix) < 2 else ())):
            name = f"{'-'.join(mix) or 'ordinary'}-{state}"
            for attempt in range(1 if mix == ("claim",) and state != "finished" else 30):
                page = opened("/")
                for rarity in mix:
                    _press(page, labels[rarity])
                row = _call(page, state, random.Random(f"{name}{attempt}"), work)
                page.context.close()
                if row:
                    yield {"name": name, "state": state, **row}
                    break


def _call(page, state, chance, work):
    """None if these answers do not lead to that state."""
    if state == "half-answered":
        pages.answer(page, chance.randrange, most=3)
        if not pages.is_asking(page):
            return None
    elif state == "finished":
        pages.answer(page, chance.randrange)
        _score(page, chance)
    else:
        pages.answer(page, lambda _: 0, most=1)
        pages.answer(page, chance.randrange)
        if not page.get_by_role("button", name="Keep for later").count():
            return None
        page.get_by_role("textbox", name="Table", exact=True).fill(table := str(chance.randint(1, 20)))
        page.get_by_role("textbox", name="Board", exact=True).fill(str(chance.randint(1, 32)))
        _press(page, "Keep for later")
        if state == "called-back":
            _press(page, f"Table {table}")
    storage = pages.storage(page)
    if state == "finished":
        keys = pages.interview_case(page)
        ruling = observe.ruling_on(keys, work / "case.json")
        if ruling["status"] == "error":
            return None
        return {
            "storage": storage,
            "case": keys,
            "scores": pages.scores(page),
            "gave": without_wording(ruling),
        }
    if state == "waiting":
        _press(page, f"Table {table}")
    return {"storage": storage, "case": _facts_so_far(page, storage, lasting=state == "waiting")}


def _score(page, chance):
    if not page.get_by_text("Work out the score").count():
        return
    page.get_by_text("Work out the score").click()
    panel = page.locator("details.card", has_text="Work out the score")
    panel.get_by_label("Board").fill(str(chance.randint(1, 32)))
    chosen = {"Level": "1234567", "Suit": "CDHS", "Doubled": ("", "X", "XX"), "Declarer": "NESW"}
    for label, values in (chosen | {"Vulnerable": ("", "", "None", "NS", "EW", "All")}).items():
        panel.get_by_label(label).first.select_option(chance.choice(values))
    for tricks in chance.sample(range(14), 14):
        panel.get_by_label("Declarer's tricks").select_option(str(tricks))
        if pages.scores(page):
            return


def _facts_so_far(page, storage, lasting):
    """The keys that the stored answers set, read from the case that finishing the call gives."""
    (call,) = (json.loads(text) for name, text in storage.items() if name.startswith("revoke.call."))
    given = dict(call["lasting" if lasting else "answers"])
    graph = page.request.get(f"{page.url}interview/graph/{'-'.join(call['rare']) or 'ordinary'}").json()
    places = {"laws", "title", "board"} | {
        place
        for question in graph["questions"]
        for answer in question["answers"]
        if given.get(question["id"]) == answer["value"]
        for place in answer["keys"]
    }
    pages.answer(page, lambda _: 0)
    return {
        place: value for place, value in pages.flat(pages.interview_case(page)).items() if place in places
    }


def _press(page, name, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.click()


def _sheet(page, use, work):
    use(page)
    expect(page.locator("#cards")).to_be_visible()
    pages.settle(page)
    storage = pages.storage(page)
    pages.show_hands(page)
    controls, text = pages.controls(page), pages.analysis_file(page)
    (work / "case.toml").write_text(text, encoding="utf-8")
    return {
        "name": use.__name__.strip("_").replace("_", "-"),
        "storage": storage,
        "controls": controls,
        "text": text,
        "gave": without_wording(observe.ruling(work / "case.toml")),
    }


def _upload(page, text):
    file = {"name": "a", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Upload a record or case").set_input_files(file)


def _go(page, pane):
    page.locator(f'[data-pane="{pane}"]').click()


def _enter(page, values):
    for id, value in values.items():
        control = page.locator(f'[id="{id}"]')
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(json.dumps(value))
        else:
            control.fill(value)


def _tap(page, cards):
    for card in cards.split():
        page.locator(f'#tray[aria-busy="false"] [data-card="{card}"]').click()


def _typed_ending(page):
    _press(page, "Type the hands")
    _enter(page, {"for-contract": "4 hearts", "for-declarer": "E", "for-vulnerable": "None"})
    hands = {"N-H": "a", "N-D": "9", "E-S": "2", "E-D": "4", "S-H": "9", "S-C": "9", "W-H": "K", "W-C": "2"}
    _enter(page, {f"hand-{place}": ranks for place, ranks in hands.items()})
    _enter(page, {"for-leader": "E", "for-tricks_before": 9})
    _go(page, "play")
    _tap(page, "D4 C9 HK HA D9")
    _press(page, "Back one card")


def _from_a_record(page):
    _upload(page, PBN)
    _press(page, "Board 7")


def _from_a_record_with_notes(page):
    _upload(page, (observe.HERE / "files" / "match.pbn").read_text(encoding="utf-8"))
    _press(page, "Board 8, open")


def _trying_a_line(page):
    _upload(page, json.dumps(PLAYED))
    _press(page, "Show the hands", exact=True)
    _go(page, "equity")
    _press(page, "Try another line from the revoke")
    expect(page.locator("#outcome")).to_be_visible()
    _tap(page, "D8 D9")


def _weighted_with_a_traveller(page):
    _trying_a_line(page)
    pages.settle(page)
    _press(page, "Adopt")
    _press(page, "Weigh another result")
    _enter(page, {"equity-0-result-1": 10, "equity-0-percent-0": "70"})
    page.get_by_text("From a USEBIO").click()
    traveller = {"name": "a.csv", "mimeType": "text/csv", "buffer": f"{TRAVELLER}7,6,A6040\n".encode()}
    page.locator("#traveller-file").set_input_files(traveller)
    page.locator("#ns-pair").fill("3")
    _press(page, "Use this traveller")
    expect(page.locator('[id="for-field.scores_ns"]')).not_to_be_empty()


def _split_with_typed_scores(page):
    _upload(page, json.dumps(PLAYED))
    _press(page, "Show the hands", exact=True)
    _go(page, "equity")
    _enter(page, {"equity-0-result-0": "double-dummy"})
    page.get_by_text("A different result for the non-offenders").click()
    _enter(
        page, {"split-0-result-0": 10, "for-field.scores_ns": "620, -100 PASS", "for-field.scoring": "imps"}
    )


def _told_with_a_claim_and_a_penalty_card(page):
    _upload(page, json.dumps({**TOLD, "title": "Table <3>", "source": "Kept, with no control", "laws": 2007}))
    _go(page, "facts")
    page.locator("#claimed").check()
    _press(page, "Add a penalty card")
    _enter(page, {"for-claim.by": "S", "for-claim.response": "agreed", "for-noticed": "cards-returned"})
    _enter(page, {"penalty-0-player": "E", "penalty-0-card": "5d", "revoke-0-suit": "H"})


def _carried_from_the_interview(page):
    revoke = {"player": "defender", "trick": "early", "won_by": "offender", "later_tricks": "1+"}
    page.goto(f"{page.url}#case={quote(json.dumps({'noticed': 'end-of-play', 'revoke': [revoke]}))}")
    expect(page.locator("#ruling .decision")).to_be_visible()


def _carrying_a_traveller_file(page):
    _upload(page, json.dumps({**TOLD, "field": {"text": TRAVELLER, "ns_pair": "3", "scoring": "imps"}}))


def _needing_a_fact(page):
    _upload(page, json.dumps({"contract": "4S", "declarer": "S", "deal": DEAL, "play": PLAY, "claim": {}}))


def _example(page, name):
    keys = tomllib.loads((observe.HERE.parents[1] / "examples" / f"{name}.toml").read_text(encoding="utf-8"))
    _upload(page, json.dumps(keys))


def _disputed(page):
    _example(page, "disputed")


def _adjusted(page):
    _example(page, "adjusted")


def _half_typed(page):
    _press(page, "Type the hands")
    _enter(page, {"for-contract": "4", "for-board": "7a", "hand-N-S": "KJ4", "hand-E-H": "QJ10x"})


_USES = (
    _typed_ending,
    _from_a_record,
    _from_a_record_with_notes,
    _trying_a_line,
    _weighted_with_a_traveller,
    _split_with_typed_scores,
    _told_with_a_claim_and_a_penalty_card,
    _carried_from_the_interview,
    _carrying_a_traveller_file,
    _needing_a_fact,
    _disputed,
    _adjusted,
    _half_typed,
)
