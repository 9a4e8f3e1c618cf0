"""Reads the two pages without relying on their words. When a page's markup changes, only this file follows it."""

import json
import re

from playwright.sync_api import expect

_ANSWERS, _CASE_FILE = ".answers button:not([inert] *)", "a[download]:not([inert] *)"


def storage(page):
    return dict(sorted(page.evaluate("({ ...localStorage })").items()))


def flat(keys, path=""):
    """A case as `revoke.1.player` and so on."""
    if isinstance(keys, list) and keys and isinstance(keys[0], dict):
        keys = dict(enumerate(keys, 1))
    if not isinstance(keys, dict):
        return {path[:-1]: keys}
    return {place: value for key in keys for place, value in flat(keys[key], f"{path}{key}.").items()}


def is_asking(page):
    page.locator(f"{_ANSWERS}, {_CASE_FILE}").first.wait_for(state="attached")
    return page.locator(_ANSWERS).count() > 0


def answer(page, choose, most=40):
    """Answers questions until there is a ruling. `choose` is given the number of answers on offer."""
    for _ in range(most):
        if not is_asking(page):
            return
        button = page.locator(_ANSWERS).nth(choose(page.locator(_ANSWERS).count())).element_handle()
        button.click()
        button.wait_for_element_state("hidden")


def interview_case(page):
    with page.expect_download() as download:
        page.locator(_CASE_FILE).click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def scores(page):
    return [int(re.search(r"\d+", text)[0]) for text in page.locator("output b").all_text_contents()]


def settle(page):
    expect(page.locator("#ruling-body")).to_have_attribute("aria-busy", "false", timeout=30_000)


def show_hands(page):
    page.locator('[data-pane="board"]').click()
    if (button := page.locator('#board [data-hands="show"]')).is_visible():
        button.click()
    settle(page)


def controls(page):
    """What each control that edits the case holds, by its id."""
    every = "all => all.filter(one => one.value).map(one => [one.id, one.value])"
    return dict(page.locator("input.live, select.live, textarea.live").evaluate_all(every))


def analysis_file(page):
    page.locator('[data-pane="ruling"]').click()
    with page.expect_download() as download:
        page.locator("#download").click()
    return download.value.path().read_text(encoding="utf-8")
