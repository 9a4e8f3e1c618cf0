"""Past the graph's limits, the engine in the browser asks the questions."""

from browser.tapping import shows, tap
from browser.test_live import THREE_RUFFS, revokes


def test_three_revokes_are_ruled_on_with_no_network_and_after_a_reload(offline_page):
    revokes(offline_page, 3)
    shows(offline_page, "When was")
    tap(offline_page, "By the end of play", *THREE_RUFFS)
    shows(offline_page, "Six tricks")
    offline_page.reload()
    shows(offline_page, "Six tricks")
