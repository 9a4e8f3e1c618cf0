from pathlib import Path

import pytest

from revoke.audit.files import inputs
from revoke.audit.findings import Tally
from revoke.audit.run import audit

RECORDS = Path(__file__).parents[3] / "shared" / "records"
pytestmark = pytest.mark.skipif(not RECORDS.is_dir(), reason="the real records are not here")


def audited(*names):
    totals = Tally()
    for report in audit(list(inputs(str(RECORDS / name) for name in names)), jobs=1):
        totals.add(report)
        totals.findings += report.findings
    return totals


def test_every_real_record_is_read():
    totals = audited(".")
    whole_files = [item for item in totals.skipped if item.line is None]
    assert (totals.unreadable, len(whole_files)) == ([], 1)  # the list of sources
    assert totals.boards > 18_000


def test_the_standard_s_correct_games_are_accepted_and_east_s_marked_revokes_shown():
    totals = audited(*(f"pbn-standard/correct_{version}.pbn" for version in (10, 20, 21)))
    (finding,) = totals.findings
    assert (totals.boards, finding.verdict) == (31 + 46 + 2, "revoke")
    assert [failure[:3] for failure in finding.revokes] == [(2, "E", "S5"), (3, "E", "C6")]


def test_tricks_rotated_out_of_their_columns_are_no_finding():
    totals = audited("producers/example3.pbn")
    assert (totals.findings, totals.with_play) == ([], 7485)


def test_every_failure_to_follow_in_two_championships_is_reported():
    findings = audited("championship/EC-1998.pbn", "championship/EC-2007.pbn").findings
    assert [finding.place.line for finding in findings] == [
        *(6006, 6255, 20434, 24264, 27097),
        *(14296, 17263, 23238, 24314, 28691, 29966, 38154, 44674, 54332, 55816, 56037, 60075, 60813),
    ]


def test_revokes_in_broadcast_chat_are_listed_apart():
    totals = audited("vugraph/52362.lin", "vugraph/53260.lin")
    assert totals.findings == []
    assert [mention.place[1:3] for mention in totals.mentions] == [(21, "closed"), (23, "open"), (24, "open")]


def test_play_that_belongs_to_another_deal_accuses_no_one():
    totals = audited("vugraph")
    assert {finding.verdict for finding in totals.findings} == {"bad-record"}
