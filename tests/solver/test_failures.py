"""A solver that is missing, broken, busy or overtaxed never costs the ruling."""

import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import revoke
from revoke.cli import main
from revoke.solver import allowance, dds

LONG_SUIT = Path(__file__).parents[2] / "examples" / "long-suit.toml"
CASE = tomllib.loads(LONG_SUIT.read_text())
BOARD = {"contract": "3NT", "declarer": "S", "tricks": 7}
# Each hand is the one before with its suits moved round. DDS takes minutes over it.
CONTRIVED = BOARD | {
    "deal": "N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74",
    "play": "H3 H2 S2 C2",
}
WITH_VOIDS = BOARD | {
    "deal": "N:AKQJT9.5432.432. 8765432..765.432 .AKQJT9.AKQ.8765 .876.JT98.AKQJT9",
    "play": "CA H2 D5 C5",
}


def rule(keys, **options):
    return revoke.rule(revoke.from_dict(keys), **options)


@pytest.fixture(params=["missing", "broken"])
def no_solver(request, monkeypatch, tmp_path):
    (tmp_path / "endplay" / "_dds").mkdir(parents=True)
    (tmp_path / "endplay" / "__init__.py").touch()
    (tmp_path / "pyspiel.py").touch()
    if request.param == "broken":
        (tmp_path / "endplay" / "_dds" / "libdds.so").write_text("not a library")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "endplay", raising=False)
    caches = (dds._library_file, dds._library, dds._apart)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.usefixtures("no_solver")
def test_with_no_solver_the_ruling_has_no_figure_and_says_what_to_install(tmp_path):
    result = CliRunner().invoke(main, ["rule", str(LONG_SUIT), "--report", str(tmp_path / "a.html")])
    package = "endplay==0.5.12" if sys.version_info < (3, 14) else "open-spiel==2.0.2"
    assert (result.exit_code, package in result.stdout) == (0, True)
    for keys in (CASE, WITH_VOIDS):
        ruling = rule(keys, evidence=True)
        assert (ruling.transfer, ruling.equity.double_dummy) == (1, None)


@pytest.mark.usefixtures("no_solver")
def test_a_case_that_adopts_the_figure_is_refused_with_what_to_install():
    with pytest.raises(revoke.InputError, match="pip install") as refusal:
        rule(CASE | {"revoke": [{"equity": "double-dummy"}]})
    assert refusal.value.code == "no-solver"


def test_a_solve_that_overruns_is_stopped_and_the_next_ruling_is_solved(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(allowance, "MOST_SECONDS", 0.2)
        ruling = rule(CONTRIVED, evidence=True)
    assert (ruling.transfer, ruling.equity.double_dummy) == (1, None)
    assert any("0.2 seconds for one solve" in remark for remark in ruling.judgement)
    assert rule(WITH_VOIDS).equity.double_dummy is not None


def test_a_ruling_that_uses_up_its_allowance_keeps_the_figure_it_has(monkeypatch):
    figure = rule(CASE).equity.double_dummy
    monkeypatch.setattr(allowance, "MOST_NODES", 1)
    ruling = rule(CASE, evidence=True, probable=True)
    assert (ruling.equity.double_dummy, ruling.evidence) == (figure, None)
    assert any("past its limit" in remark for remark in ruling.judgement)
    assert not any("missing" in remark for remark in ruling.judgement)


def test_the_answers_are_the_same_in_this_process_or_another_even_after_that_is_killed(monkeypatch):
    apart = rule(WITH_VOIDS, evidence=True)
    dds._apart()._process.kill()
    assert rule(WITH_VOIDS, evidence=True) == apart
    monkeypatch.setattr(dds, "_could_be_slow", lambda _: False)
    assert rule(WITH_VOIDS, evidence=True) == apart


FORKING = f"""
import os, threading, revoke
cases = [revoke.from_dict(keys) for keys in ({CASE!r}, {WITH_VOIDS!r})]
figures = lambda: [revoke.rule(case).equity.double_dummy for case in cases]
right, done = figures(), threading.Event()
def solve():
    while not done.is_set():
        assert figures() == right
thread = threading.Thread(target=solve)
thread.start()
for _ in range(12):
    if not (child := os.fork()):
        os._exit(figures() != right)
    assert os.waitpid(child, 0)[1] == 0
done.set()
thread.join()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks")
def test_a_child_forked_while_another_thread_is_solving_can_solve():
    command = [sys.executable, "-W", "ignore", "-c", FORKING]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 0)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise


def test_searching_for_plays_draws_on_the_allowance_and_never_costs_the_transfer(monkeypatch):
    account = [
        {"led": "SQ", "won_by": "S"},
        {"led": "D", "won_by": "N"},
        {"led": "DK", "revoke": "W", "won_by": "N"},
    ]
    account += [{"led": "DQ", "won_by": "N"}, {"led": "D", "won_by": "W"}]
    case = {key: value for key, value in CASE.items() if key != "play"} | {"account": account}
    whole = rule(case)
    monkeypatch.setattr(allowance, "AN_OUTLINE", allowance.MOST_NODES)
    cut_short = rule(case)
    assert (whole.status, whole.equity.double_dummy_range is None) == ("ruled", False)
    assert (cut_short.transfer, cut_short.equity.double_dummy_range) == (whole.transfer, None)
