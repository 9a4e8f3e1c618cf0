"""The grammar of a story, by how it reads back."""

import json

import pytest
from boards import PLAYED
from click.testing import CliRunner

import revoke
from revoke.cli import main
from revoke.wording.account import entries_read

GAP = "Gap: Perhaps other tricks, which are not remembered."


def read(story, **keys):
    case = revoke.from_dict({**PLAYED, "story": story, **keys})
    return [f"{entry.label}: {entry.text}" for entry in entries_read(case)]


@pytest.mark.parametrize(
    "story",
    [
        "DK lead, won by West",
        "dk led. West won.",
        "KD lead won by W",
        "♦K lead — taken by West!",
        "K♦️ lead;\r\nWest won it",
        "The opening lead was the king of diamonds, which held.",
        "Diamond king lead (West won the trick)",
        "“D K lead, and it won”",
    ],
)
def test_one_trick_may_be_told_in_many_ways(story):
    assert read(story) == ["Trick 1: The ♦K was led. West won."]


@pytest.mark.parametrize(
    ("story", "reading"),
    [
        (
            "HK lead, won by West. A heart, ruffed by South. Drew two rounds of trumps. "
            "Later, on the second diamond, West showed out.",
            [
                "Trick 1: The ♥K was led. West won.",
                "Trick 2: A heart was led. South ruffed.",
                "Trick 3: A spade was led.",
                "Trick 4: A spade was led.",
                GAP,
                "Then: A diamond was led. It was the second round of the suit. West showed out, having none.",
            ],
        ),
        (
            "West led the HJ, won in dummy with the ace. Declarer cashed the ace and king of trumps, "
            "and West threw a club on the second, though he had a spade.",
            [
                "Trick 1: West led the ♥J. North played the ♥A. North won.",
                "Trick 2: North-South led the ♠A.",
                "Trick 3: The ♠K was led. West discarded a club. West revoked.",
            ],
        ),
        (
            "DK, D4, 2, D3. DQ, East discarded the H3 on it",
            [
                "Trick 1: The ♦K was led. The ♦4, ♦2 and ♦3 were in it.",
                "Trick 2: The ♦Q was led. East discarded the ♥3.",
            ],
        ),
        (
            "Heart to the ace, king of clubs",
            ["Trick 1: A heart was led. The ♥A was in it.", "Trick 2: The ♣K was led."],
        ),
        (
            "A diamond to East's ace. He returned a heart, declarer won and played a club",
            [
                "Trick 1: A diamond was led. East played the ♦A.",
                "Trick 2: East led a heart. North-South won.",
                "Trick 3: A club was led.",
            ],
        ),
        (
            "A club to the ace. On the king East revoked by ruffing with the jack",
            [
                "Trick 1: A club was led. The ♣A was in it.",
                "Trick 2: A club was led. East ruffed with the ♠J. The ♣K was in it. East revoked.",
            ],
        ),
        (
            "Three rounds of diamonds, all followed. East won the third",
            [f"Trick {n}: A diamond was led. Everyone followed.{' East won.' * (n == 3)}" for n in (1, 2, 3)],
        ),
        (
            "DK lead, ducked. Two tricks later declarer ruffed a heart in dummy, overruffed by East",
            [
                "Trick 1: The ♦K was led. East-West won.",
                "Trick 2: Not remembered.",
                "Trick 3: A heart was led. North ruffed. East ruffed. East won.",
            ],
        ),
        (
            "A club. Drew trumps. Crossed to the HA … West didn't follow suit at trick 9",
            [
                "Trick 1: A club was led.",
                "Trick 2: A spade was led.",
                "Gap: Perhaps more like this: A spade was led.",
                "Then: A heart was led. The ♥A was in it.",
                GAP,
                "Trick 9: West showed out, having none.",
            ],
        ),
        (
            "A heart. Then West revoked. East won the first trick",
            ["Trick 1: A heart was led. East won.", "Trick 2: West revoked."],
        ),
    ],
)
def test_a_story_is_read_trick_by_trick(story, reading):
    assert read(story) == reading


@pytest.mark.parametrize(
    ("story", "refusal"),
    [
        ("DK lead. Declarer squeezed West, and won.", "'Declarer squeezed West' is not understood"),
        ("DK lead, West did not win", "'West did not win' is not understood"),
        ("DK lead, maybe West won?", "'maybe West won\\?' is not understood"),
        ("A heart or a club", "'A heart or a club' is not understood"),
        ("West sat", "'West sat' is not understood"),
        ("Two rounds of trumps, West showed out", "'West showed out' follows more than one round"),
        ("HJ lead won by South. North won.", "'North won' gives a second winner"),
        ("West won with the ace", "does not say which suit"),
        ("DK lead, the defence revoked", "does not say which player"),
        ("A heart. A club, which held", "'which held' does not show who won"),
        (", . and", "it tells of no trick"),
        ("Twelve hearts. " * 4, "more tricks than a board has"),
        ("A heart. " * 300, "the limit is 2,000"),
    ],
)
def test_a_phrase_that_is_not_understood_is_refused_by_name(story, refusal):
    with pytest.raises(revoke.InputError, match=refusal) as caught:
        read(story)
    assert caught.value.path == "story"


def test_trumps_need_a_trump_suit():
    with pytest.raises(
        revoke.InputError, match="'Drew trumps' speaks of trumps, but the contract is in notrump"
    ):
        read("A heart. Drew trumps.", contract="3NT")


def test_a_story_does_not_go_with_an_account():
    with pytest.raises(revoke.InputError, match="give `account` or `story`, not both"):
        read("DK lead", account=[{"led": "DK"}])


@pytest.mark.parametrize("key", ["deal", "contract", "declarer"])
def test_a_story_waits_for_what_it_is_read_against(key):
    assert revoke.rule(revoke.from_dict({**PLAYED, key: None, "story": "DK lead"})).missing == [key]


def test_the_flag_takes_the_place_of_the_cases_story():
    case = json.dumps({**PLAYED, "tricks": 8, "story": "DK lead"})
    story = "DK lead. Another diamond, and East ruffed."
    result = CliRunner().invoke(main, ["rule", "-", "--story", story], input=case)
    assert result.stdout.startswith("Two tricks are transferred")
    assert (
        "How the story was read\n  Trick 1  The ♦K was led.\n  Trick 2  A diamond was led. East ruffed. East revoked."
        in result.stdout
    )
