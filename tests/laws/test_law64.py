"""The transfer and its exceptions."""

import pytest
from boards import TOLD, entry, rule


@pytest.mark.parametrize(
    ("won_by", "later", "moved", "clause"),
    [
        ("offender", 3, 2, "64A1"),
        ("offender", 0, 1, "64A1"),
        ("partner", 0, 1, "64A2"),
        ("opponents", 1, 1, "64A2"),
        ("opponents", 0, 0, "64B1"),
    ],
)
def test_a_single_revoke(won_by, later, moved, clause):
    ruling = rule(entry(won_by=won_by, later_tricks=later), **TOLD)
    assert (ruling["transfer"], [c for c in ruling["cites"] if c.startswith("64")]) == (moved, [clause])


def test_tricks_are_shared_so_that_the_most_move():
    ruling = rule(entry("W", 3, "opponents", 3, suit="H"), entry("W", 6, "offender", 2, suit="D"), **TOLD)
    assert (ruling["transfer"], "64A" in ruling["cites"]) == (3, True)


def test_a_repeat_needs_the_same_player_and_the_same_suit():
    first = entry("W", 3, "opponents", 5, suit="H")
    assert rule(first, entry("W", 5, "W", 3, suit="H"), **TOLD)["transfer"] == 1
    assert rule(first, entry("E", 5, "E", 3, suit="H"), **TOLD)["transfer"] == 3
    assert rule(first, entry("W", 5, "W", 3), **TOLD)["missing"] == ["revoke.2.suit"]


@pytest.mark.parametrize(("laws", "moved"), [(2017, 2), (2007, 0)])
def test_a_repeat_of_a_corrected_revoke_differs_by_edition(laws, moved):
    first = {"player": "W", "trick": 2, "suit": "H", "corrected": True}
    assert rule(first, entry(suit="H"), **TOLD, laws=laws)["transfer"] == moved


@pytest.mark.parametrize(("laws", "moved"), [(2017, 2), (2007, 0)])
def test_a_faced_card_that_is_no_penalty_card_differs_by_edition(laws, moved):
    assert rule(entry("S", kept_faced=True), **TOLD, laws=laws)["transfer"] == moved


@pytest.mark.parametrize(
    ("noticed", "status", "moved", "clause"),
    [
        ("cards-returned", "ruled", 2, "64A1"),
        ("offenders-called", "ruled", 2, "64B4"),
        ("non-offenders-called", "ruled", 0, "64B4"),
        ("round-ended", "ruled", 0, "64B5"),
        ("after-correction-period", "too-late", 0, "79C"),
    ],
)
def test_each_deadline(noticed, status, moved, clause):
    ruling = rule(entry(), **TOLD, noticed=noticed)
    assert (ruling["status"], ruling["transfer"], clause in ruling["cites"]) == (status, moved, True)


def test_each_revoke_has_its_own_deadline():
    late = entry("E", 7, "E", 1, noticed="round-ended")
    assert rule(entry(), late, **TOLD)["transfer"] == 2


def test_a_revoke_raised_too_late_does_not_cancel_the_other_sides():
    late = {"player": "S", "trick": 7, "noticed": "after-correction-period"}
    assert rule(entry(), late, **TOLD)["transfer"] == 2


@pytest.mark.parametrize("other", [{"player": "N", "trick": 7}, {"player": "S", "trick": 12}])
def test_any_established_revoke_by_the_other_side_cancels_the_transfer(other):
    corrected = {"corrected_tricks": 9} if other["trick"] == 12 else {}
    ruling = rule(entry(), other, **TOLD, tricks=9, **corrected)
    assert (ruling["transfer"], "64B7" in ruling["cites"]) == (0, True)


def test_with_no_vulnerability_both_scores_are_shown():
    ruling = rule(entry(), contract="4S", declarer="S", tricks=9)
    row = ruling["results"][-1]
    assert (ruling["score_ns"], row["score_ns_not_vulnerable"], row["score_ns_vulnerable"]) == (
        None,
        450,
        650,
    )


def test_vulnerable_wins_over_the_board_number():
    assert rule(entry(), **TOLD, board=7, tricks=9)["score_ns"] == 450


@pytest.mark.parametrize(
    ("faced", "moved", "missing"),
    [
        ({"card": "H3", "since": 2}, 0, []),
        ({"card": "H3", "since": 2, "kind": "minor"}, 0, []),
        ({"card": "H3", "since": 6}, 2, []),
        ({"card": "H3", "since": 2, "until": 4}, 2, []),
        ({"card": "D3"}, 2, []),
        ({"card": "H3"}, None, ["penalty_card.1.since"]),
    ],
)
def test_no_trick_moves_when_the_suit_was_there_to_see_as_a_penalty_card(faced, moved, missing):
    ruling = rule(entry(suit="H"), **TOLD, penalty_card=[{"player": "W", **faced}])
    assert (ruling["transfer"], ruling["missing"]) == (moved, missing)


def test_the_clause_counts_later_tricks_in_the_corrected_play():
    ruff, twelfth = entry("W", 10, "W", 1, suit="H"), entry("W", 12, "W", 0, suit="D")
    ruling = rule(ruff, twelfth, **TOLD, tricks=9, corrected_tricks=10)
    assert (ruling["transfer"], "won nothing after it" in str(ruling["steps"])) == (1, True)
    discard = entry("W", 10, "opponents", 1, suit="H")
    assert "64B1" in rule(discard, twelfth, **TOLD, tricks=9, corrected_tricks=10)["cites"]
