"""A fact is asked for when it could change the ruling, and only then."""

import pytest
from boards import ENDING, PLAYED, TOLD, entry, rule


@pytest.mark.parametrize(
    ("revoke", "keys", "missing"),
    [
        ({"player": "defender", "trick": 4}, {}, ["revoke.1.won_by", "revoke.1.later_tricks"]),
        (entry("defender", None, "partner", None), {}, ["revoke.1.trick"]),
        (entry(None), {}, ["revoke.1.player"]),
        (entry("W"), {}, ["declarer"]),
        (entry("defender", won_by="W"), TOLD, ["revoke.1.player"]),
        ({"player": "dummy", "trick": "early"}, {}, []),
        ({"player": "defender"}, {"noticed": "round-ended"}, []),
        ({}, {"noticed": "after-correction-period"}, []),
        ({"player": "W", "trick": "early"}, {**TOLD, "tricks": 13}, []),
        (entry(won_by=None), {**TOLD, "contract": "3NT"}, []),
        (entry(won_by=None, suit="S"), TOLD, []),
        (entry(later_tricks="1+"), TOLD, []),
    ],
)
def test_what_a_told_case_is_asked(revoke, keys, missing):
    ruling = rule(revoke, **keys)
    assert (ruling["missing"], len(ruling["questions"])) == (missing, len(missing))
    assert (ruling["status"] == "needs-facts") == bool(missing)


@pytest.mark.parametrize(
    ("keys", "missing"),
    [
        ({"deal": PLAYED["deal"], "play": "DK"}, ["contract", "declarer"]),
        (PLAYED, ["play"]),
        ({**TOLD, "play": "DK"}, ["deal"]),
        ({**TOLD, "tricks": 9}, ["revoke"]),
        ({**PLAYED, "play": "DK D4 SJ D3", "noticed": "end-of-play"}, ["tricks"]),
        ({**PLAYED, "play": "DK D4 H3 D3", "noticed": "end-of-play"}, []),
        ({**PLAYED, "play": "DK S3", "tricks": 10}, []),
        ({**PLAYED, "play": "DK D4 H3", "tricks": 9}, []),
        ({**ENDING, "tricks_before": None, "play": "D4 C9 HK HA D9 S2 H9 C2"}, ["tricks_before"]),
        (
            {**ENDING, "tricks_before": None, "leader": None, "tricks": 9, "play": "D4 C9 HK HA D9 S2 H9 C2"},
            [],
        ),
    ],
)
def test_what_a_played_case_is_asked(keys, missing):
    assert rule(**keys)["missing"] == missing


def test_a_trick_that_the_record_leaves_open_is_asked_about():
    """West ruffs a diamond, and North may or may not overruff."""
    case = {**TOLD, "deal": "N:A.32.. .654.. ..A32. 2..4.A", "leader": "S", "tricks_before": 8, "tricks": 9}
    assert rule(**case, play="DA S2")["missing"] == ["revoke.1.won_by"]
    assert rule({"trick": 11, "won_by": "W"}, **case, play="DA S2")["transfer"] == 2


def test_a_case_with_many_revokes_and_no_facts_still_gets_an_answer():
    assert "revoke.1.player" in rule(*[{"trick": "early"}] * 8)["missing"]


def test_a_default_is_declared():
    assert any("when play ended" in line for line in rule(entry(), **TOLD)["assumed"])
    assert rule(entry(), **TOLD, noticed="end-of-play", laws=2017)["assumed"] == []
