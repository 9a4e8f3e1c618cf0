"""One rule book: each clause has one owner, in the book's order, and the manual's table names it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import revoke
from revoke.laws.findings import Point
from revoke.wording import section

LAWS = Path(revoke.__file__).parent / "laws"
MANUAL = Path(__file__).parents[2] / "docs" / "laws.md"


def findings():
    """Each place that makes a finding: its clause, its function, and the clauses cited with it."""
    for path in sorted(LAWS.glob("*.py")):
        for function in ast.parse(path.read_text(encoding="utf-8")).body:
            for call in ast.walk(function):
                if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Finding":
                    also = next((ast.literal_eval(k.value) for k in call.keywords if k.arg == "also"), ())
                    yield ast.literal_eval(call.args[0]), f"{path.stem}.{function.name}", also


def test_each_clause_is_decided_by_one_function_that_is_named_for_it():
    owners = defaultdict(set)
    for clause, function, _ in findings():
        owners[clause].add(function)
    assert {clause: functions for clause, functions in owners.items() if len(functions) > 1} == {}
    for clause, (function,) in owners.items():
        assert re.match(rf"law{clause[:2]}[a-z]?\.{clause[2:].lower()}", function), function


def test_the_clauses_come_in_the_books_order():
    clauses = list(dict.fromkeys(clause for clause, _, _ in findings()))
    assert clauses == sorted(clauses)
    assert (
        " ".join(c[2:] for c in clauses if c.startswith("64")) == "A A1 A2 B1 B2 B3 B4 B5 B6 B7 B8 C1 C2a C2b"
    )


def test_the_manuals_table_is_the_codes():
    code = defaultdict(set)
    for clause, function, also in findings():
        code[clause, function].update(also)
    rows = re.findall(
        r"^\| (\d\d\w*) \|[^|]+\| `(.+?)` \|(.*)\|$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {(clause, function): set(re.findall(r"\w+", also)) for clause, function, also in rows} == code


def test_every_point_has_words_and_all_the_words_have_a_point():
    worded = {point for name in ("step", "say", "later", "judge") for point in section(name)}
    assert worded == set(Point)
