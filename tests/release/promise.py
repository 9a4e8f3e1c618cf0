"""What is kept of a release's JSON, and what counts as breaking it.

A later release may add keys, cites, results and columns, and reword any sentence. It may not lose or change a value.
"""

import json
from pathlib import Path

RECORDINGS = sorted(path for path in (Path(__file__).parent / "recorded").glob("*") if path.is_dir())
_SENTENCE = {"decision", "label", "message", "mix", "reason", "score_entry", "substitute", "text"}
_SENTENCES = {"assumed", "judgement", "notes", "questions", "say"}
_WORDS, _STEP = "…", {"clause", "text", "also"}
_BLANKS = (("null", None), ("[]", []))


def read(recording, name):
    return [
        json.loads(line) for line in (recording / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    ]


def without_wording(value, key=""):
    """Sentences become a mark. So that a recording stays small, a table's nulls are listed in one string."""
    if isinstance(value, dict):
        kept = {
            name: without_wording(inner, name) for name, inner in value.items() if inner not in (None, [])
        }
        blanks = {mark: " ".join(name for name in value if value[name] == blank) for mark, blank in _BLANKS}
        return kept | {mark: names for mark, names in blanks.items() if names}
    if key in _SENTENCE or key in _SENTENCES or key == "steps":
        return _WORDS
    if not isinstance(value, list):
        return value
    items = [without_wording(item) for item in value]
    if len(items) > 3 and all(isinstance(item, dict) and item.keys() == items[0].keys() for item in items):
        return {"*": list(items[0]), "rows": [list(item.values()) for item in items]}
    return items


def unpacked(value):
    if isinstance(value, list):
        return [unpacked(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "*" in value:
        return [unpacked(dict(zip(value["*"], row, strict=True))) for row in value["rows"]]
    blanks = {name: blank for mark, blank in _BLANKS for name in value.get(mark, "").split()}
    return blanks | {name: unpacked(inner) for name, inner in value.items() if name not in dict(_BLANKS)}


def broken(recorded, now):
    """For each key that is lost or changed, such as `tricks.ruled` or `revokes.1.player`, what happened to it."""
    return dict(_differences(unpacked(recorded), now, ()))


def _differences(was, now, path):
    key, place = path[-1] if path else "", ".".join(path)
    if key in _SENTENCES or key == "steps":
        sound = isinstance(now, list) and all(
            item.keys() >= _STEP if key == "steps" else isinstance(item, str) for item in now
        )
        # Remarks come and go with the wording, but a script or its reasoning must not vanish.
        if not sound or (was and not now and key in ("say", "steps", "questions")):
            yield place, f"is now {now!r}"
    elif key in _SENTENCE:
        if was and not (isinstance(now, str) and now):
            yield place, f"was a sentence, and is now {now!r}"
    elif key == "cites" and isinstance(now, list):
        yield from ((f"{place}.{cite}", "is no longer cited") for cite in was if cite not in now)
    elif key == "columns" and isinstance(now, list):
        yield from _differences(dict(enumerate(was, 1)), dict(enumerate(now, 1)), path)
    elif key == "results" and isinstance(was, list) and isinstance(now, list) and "adjusted" not in path:
        yield from _differences(*({row["name"]: row for row in rows} for rows in (was, now)), path)
    elif isinstance(was, dict) and isinstance(now, dict):
        for name, inner in was.items():
            if name in now:
                yield from _differences(inner, now[name], (*path, str(name)))
            else:
                yield ".".join((*path, str(name))), "is lost"
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for number, pair in enumerate(zip(was, now, strict=True), 1):
            yield from _differences(*pair, (*path, str(number)))
    elif was != now or isinstance(was, bool) != isinstance(now, bool):
        yield place, f"was {was!r}, and is now {now!r}"


def unexplained(name, differences, corrected):
    """The differences that no row of `corrected` covers, and the rows for this case that cover nothing."""
    left = dict(differences)
    for case, keys, _reason in corrected:
        for key in keys.split() if case == name else ():
            covered = [place for place in differences if key == "*" or f"{place}.".startswith(f"{key}.")]
            for place in covered:
                left.pop(place, None)
            if not covered:
                left[key] = "is listed as corrected, but has not changed"
    return left
