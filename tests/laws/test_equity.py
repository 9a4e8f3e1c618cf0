"""Equity and adjusted scores (Laws 64C, 12 and 78)."""

import pytest
from boards import PLAYED, TOLD, entry, rule

import revoke

SHORT = {**TOLD, "tricks": 8}
FIELD = {"scoring": "matchpoints", "scores_ns": [420, 420, 450, -50, -50]}


def lost(**more):
    return entry("W", 4, "opponents", 4, **more)


def mix(*pairs):
    return [{"tricks": tricks, "percent": percent} for tricks, percent in pairs]


@pytest.mark.parametrize(("equity", "ruled"), [(7, 9), (9, 9), (11, 11)])
def test_equity_works_only_for_the_non_offenders(equity, ruled):
    ruling = rule(lost(equity=equity), **SHORT)
    assert (ruling["transfer"], ruling["tricks"]["ruled"], "64C1" in ruling["cites"]) == (1, ruled, True)


def test_equity_needs_the_table_result_and_double_dummy_needs_the_cards():
    assert rule(lost(equity=10), **TOLD)["missing"] == ["tricks"]
    assert rule(lost(equity="double-dummy"), **SHORT)["missing"] == ["deal"]
    assert rule(lost(equity="double-dummy"), **PLAYED, tricks=8)["missing"] == ["play"]


def test_the_earlier_debt_is_recounted_in_the_imagined_line():
    """With legal play the defenders win nothing more, so the first revoke has nothing to pay with."""
    revokes = entry("W", 8, "opponents", 2, suit="H"), entry("W", 9, "opponents", 2, suit="H", equity=11)
    assert rule(*revokes, **TOLD, tricks=9)["tricks"] == {"table": 9, "automatic": 10, "ruled": 11}


def test_2007_has_one_clause_for_equity():
    revokes = lost(suit="H"), entry("W", 5, "opponents", 4, suit="H", equity=10)
    assert [c for c in rule(*revokes, **SHORT, laws=2007)["cites"] if c.startswith("64C")] == ["64C"]


def test_with_both_sides_equity_goes_either_way_and_belongs_on_the_first_revoke():
    second = {"player": "S", "trick": 6}
    assert [rule(lost(equity=n), second, **SHORT)["tricks"]["ruled"] for n in (7, 9)] == [7, 9]
    with pytest.raises(revoke.ImpossibleError, match="first revoke"):
        rule(lost(), {**second, "equity": 9}, **SHORT)


def test_a_partners_revoke_on_the_same_trick_may_win_it_in_the_other_line():
    """West ruffs and East overruffs, both revoking. Had East followed, West's ruff would have cost two."""
    case = {**TOLD, "deal": "N:..K3.4 A3..4. ..AQ.A 2..2.K", "leader": "S", "tricks_before": 7}
    ruling = rule(**case, play="DA S2 D3 S3", tricks=7)
    assert [row["tricks"] for row in ruling["results"] if row["name"] == "double-dummy"] == [8, 9]


def test_a_weighted_score_is_compared_in_points_not_tricks():
    equity = mix((10, 40), (7, 60))
    assert rule(lost(equity=equity), **SHORT)["tricks"]["ruled"] == 9
    ruling = rule(
        lost(equity=equity), **SHORT, field={"scoring": "matchpoints", "scores_ns": [420, 420, 170]}
    )
    assert (ruling["tricks"]["ruled"], ruling["score_ns"], ruling["points_ns"]) == (None, None, 1.6)
    assert ruling["score_entry"].startswith("40% 4S S = (NS +420) + 60% 4S S -3 (NS -150) = NS 1.6 MP")


def test_with_no_field_the_ruling_says_that_it_compared_tricks():
    ruling = rule(lost(equity=mix((10, 50), (9, 50))), **SHORT)
    assert (ruling["tricks"]["ruled"], "expected tricks" in " ".join(ruling["judgement"])) == (None, True)


def test_a_weighted_score_in_a_field_needs_the_vulnerability():
    case = {"contract": "4S", "declarer": "S", "tricks": 8, "field": FIELD}
    assert rule(lost(equity=mix((10, 50), (9, 50))), **case)["missing"] == ["vulnerable"]


def test_weights_that_do_not_add_up_are_refused():
    with pytest.raises(revoke.ImpossibleError, match=r"revoke.1.equity: .* 90, not 100"):
        rule(lost(equity=mix((10, 50), (9, 40))), **SHORT)


def test_the_ruling_is_valued_for_both_sides_before_and_after():
    rows = rule(lost(equity=10), **SHORT, field=FIELD)["results"]
    assert [(row["points_ns"], row["points_ew"]) for row in rows] == [(0, 10), (2, 8), (6, 4)]
    assert [row["is_ruling"] for row in rows] == [False, False, True]


def test_artificial_scores_in_the_field_bring_in_neubergs_formula():
    field = {"scoring": "matchpoints", "scores_ns": [420, "PASS", "A6060"]}
    assert rule(lost(equity=11), **SHORT, field=field)["points_ns"] == pytest.approx(5 * 4 / 3 - 1, abs=1e-4)


def test_an_artificial_score_is_given_only_if_it_helps_the_non_offenders():
    ruling = rule(lost(equity="artificial"), **SHORT, field=FIELD)
    assert (ruling["points_ns"], ruling["points_ew"], ruling["score_entry"]) == (6, 4, "A6040")
    assert "12C1d" in ruling["cites"]
    poor = {"scoring": "matchpoints", "scores_ns": [-100, -100]}
    assert rule(lost(equity="artificial"), **SHORT, field=poor)["tricks"]["ruled"] == 9


@pytest.mark.parametrize("more", [{"non_offenders_equity": 10}, {"tricks_without_error": 9}])
def test_a_split_score_gives_each_side_its_own_result(more):
    ruling = rule(lost(equity=11, **more), **SHORT)
    sides = [ruling["adjusted"][side]["results"][0]["tricks"] for side in ("declarer", "defenders")]
    assert (sides, ruling["tricks"]["ruled"], "12C1e" in ruling["cites"]) == ([10, 11], None, True)


def test_an_error_that_cost_everything_leaves_the_non_offenders_the_automatic_result():
    ruling = rule(lost(equity=10, tricks_without_error=10), **SHORT, laws=2007)
    assert (ruling["adjusted"]["declarer"]["results"][0]["tricks"], "12C1b" in ruling["cites"]) == (9, True)


def test_a_split_score_needs_equity_to_split():
    assert rule(lost(tricks_without_error=9), **SHORT)["missing"] == ["revoke.1.equity"]


def test_at_imps_an_artificial_score_is_three_imps():
    ruling = rule(lost(equity="artificial"), **SHORT, field={"scoring": "imps", "scores_ns": [420]})
    assert (ruling["points_ns"], "+3 IMPs for North-South" in ruling["decision"]) == (3, True)
