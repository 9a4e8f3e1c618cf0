"""Tapping through the interview."""

import re

from playwright.sync_api import expect

TWO_TRICKS = ["By the end of play", "A defender", "Trick 11 or earlier", "The defender who revoked", "Yes"]
PLAY_ON = ["Play is still going on", "Declarer", "Yes", "Trick 11 or earlier"]


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=re.compile(f"^(✓ )?{label}")).first.click()


def shows(page, text):
    expect(page.get_by_role("heading", level=1)).to_contain_text(text)
