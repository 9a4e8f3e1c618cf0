"""Each computer is asked to install only a solver that has a wheel for it."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from revoke.solver.packages import ENDPLAY, OPEN_SPIEL

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
SOLVERS = [Requirement(one) for one in PROJECT["dependencies"] if one.startswith(("endplay", "open-spiel"))]


@pytest.mark.parametrize(
    ("python", "system", "machine", "package"),
    [
        ("3.11", "linux", "x86_64", ENDPLAY),
        ("3.13", "linux", "aarch64", ENDPLAY),
        ("3.13", "darwin", "x86_64", ENDPLAY),
        ("3.13", "darwin", "arm64", ENDPLAY),
        ("3.13", "win32", "AMD64", ENDPLAY),
        ("3.13", "win32", "ARM64", None),
        ("3.13", "linux", "armv7l", None),
        ("3.14", "linux", "x86_64", OPEN_SPIEL),
        ("3.14", "linux", "aarch64", OPEN_SPIEL),
        ("3.14", "darwin", "arm64", OPEN_SPIEL),
        ("3.14", "win32", "AMD64", OPEN_SPIEL),
        ("3.14", "darwin", "x86_64", None),
        ("3.14", "win32", "x86", None),
        ("3.15", "linux", "x86_64", None),
    ],
)
def test_the_solver_that_is_installed(python, system, machine, package):
    computer = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": system,
        "platform_machine": machine,
    }
    chosen = [f"{one.name}{one.specifier}" for one in SOLVERS if one.marker.evaluate(computer)]
    assert chosen == ([package] if package else [])
