"""Establishment."""

import pytest
from boards import PLAYED, TOLD, entry, rule


@pytest.mark.parametrize(
    ("play", "status"),
    [("DK D4 D2 H2", "correct"), ("DK D4 D2 H2 DQ", "correct"), ("DK D4 D2 H2 DQ D5", "play-on")],
)
def test_only_the_offending_sides_card_establishes(play, status):
    assert rule(**PLAYED, play=play)["status"] == status


def test_naming_a_card_establishes_though_the_record_does_not_show_it():
    ruling = rule({"trick": 1, "played_on": True}, **PLAYED, play="DK D4 D2 H2 DQ")
    assert (ruling["status"], {"63A2", "63B"} <= set(ruling["cites"])) == ("play-on", True)


def test_during_play_establishment_is_asked_and_nothing_else():
    assert rule({"player": "declarer", "trick": 3}, noticed="during-play")["missing"] == [
        "revoke.1.played_on"
    ]


def test_a_later_revoke_shows_that_the_offender_played_on():
    first, second = {"player": "defender", "trick": "early"}, {"player": "defender", "played_on": False}
    ruling = rule(first, second, noticed="during-play")
    assert [r["established"] for r in ruling["revokes"]] == [True, False]


@pytest.mark.parametrize(
    ("laws", "claim", "noticed", "status", "clause"),
    [
        (2017, {"by": "E"}, "end-of-play", "ruled", "63A3"),
        (2017, {"by": "S"}, "end-of-play", "correct", "63A4"),
        (2017, {"by": "S", "response": "agreed", "final": True}, "end-of-play", "ruled", "63A4"),
        (2017, {"by": "S", "response": "agreed"}, "offenders-called", "ruled", "69A"),
        (2017, {"by": "S", "response": "none"}, "offenders-called", "ruled", "63A4"),
        (2017, {"by": "S", "response": "disputed"}, "offenders-called", "correct", "70A"),
        (2007, {"by": "S", "response": "agreed"}, "end-of-play", "ruled", "63A3"),
        (2007, {"by": "S", "response": "none"}, "end-of-play", "correct", "62A"),
    ],
)
def test_a_claim_establishes_as_each_edition_says(laws, claim, noticed, status, clause):
    ruling = rule(entry(played_on=False), **TOLD, tricks=9, laws=laws, claim=claim, noticed=noticed)
    assert (ruling["status"], clause in ruling["cites"]) == (status, True)
    assert laws == 2017 or "63A4" not in ruling["cites"]


def test_after_a_claim_only_what_matters_is_asked():
    assert rule(entry(), **TOLD, claim={"by": "W"})["status"] == "ruled"
    assert rule(entry(), **TOLD, claim={"by": "S"})["missing"] == ["revoke.1.played_on"]
    assert rule(entry(played_on=False), **TOLD, claim={"by": "S"}, laws=2007)["missing"] == ["claim.response"]
    assert rule(entry(played_on=False), **TOLD, claim={})["missing"] == ["claim.by"]


def test_a_revoke_noticed_during_play_by_its_own_entry_is_played_on():
    assert (
        rule({"player": "W", "trick": 5, "noticed": "during-play", "played_on": True}, **TOLD)["status"]
        == "play-on"
    )
