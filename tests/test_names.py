"""One name means one thing."""

import ast
from collections import defaultdict
from pathlib import Path

import revoke

SOURCE = Path(revoke.__file__).parent


def test_no_two_modules_have_a_public_class_of_one_name():
    homes = defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(str(path.relative_to(SOURCE)))
    assert "Decision" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
