"""A case from a file, from keys, or from a board of a record."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

from revoke.bridge.field import Field
from revoke.case import Case
from revoke.errors import UnreadableError
from revoke.formats import case_text
from revoke.formats.case_keys import CASE, CASE_KEYS, RECORD
from revoke.formats.keys import tidy_keys, within
from revoke.formats.records.sniff import is_link, looks_like_record
from revoke.formats.text import CASE_LIMIT, decode, open_file, read_limited

_HERE = Path()


def load(
    source: str | Path, *, board: int | None = None, room: str | None = None, line: int | None = None
) -> Case:
    """Read a case file, or one board of a record file or handviewer link."""
    keys, folder = _keys_of(source, {"board": board, "room": room, "line": line})
    return read_case(keys, folder)


def from_dict(keys: Mapping[str, Any]) -> Case:
    """Read a case from its keys. It may come from anywhere, so no file that it names is opened."""
    return read_case(keys, folder=None)


def load_stream(stream: BinaryIO, **choice: object) -> Case:
    data = read_limited(stream, CASE_LIMIT, "a case file")
    if looks_like_record(data):
        return read_case({"record": {"text": decode(data), **choice}})
    return read_case(_choosing(case_text.parse(decode(data)), choice))


def read_keys(source: str | Path) -> dict[str, Any]:
    """A case file's keys as typed, with its record merged in and its traveller's path made whole."""
    given, folder = _keys_of(source, {})
    keys = with_record(tidy_keys(given), folder)[0]
    if "field" in keys and isinstance((field := tidy_keys(keys["field"])).get("file"), str):
        keys["field"] = {**field, "file": str(_path(folder, field["file"]).absolute())}
    return keys


def read_case(given: Mapping[str, Any], folder: Path | None = _HERE) -> Case:
    """Files that the case names are found from `folder`. With None, no file is ever opened."""
    typed, notes = with_record(tidy_keys(given), folder)
    keys = CASE.read(typed)
    keys.pop("expect", None)
    if not keys.keys() - {"title", "source"}:
        raise UnreadableError("the case gives no facts: it needs a [[revoke]] table, or a deal and its play")
    if "field" in keys:
        if not keys["field"].keys() & {"scores_ns", "ns_pair"}:
            notes.append("Every line of the traveller counts as another table, since no ns_pair is given.")
        keys["field"] = within("field", lambda field: _field(field, keys.get("board"), folder), keys["field"])
    return Case(**keys, notes=tuple(notes))


def _keys_of(source: str | Path, choice: Mapping[str, object]) -> tuple[Any, Path]:
    if isinstance(source, str) and is_link(source):
        return {"record": {"file": source, **choice}}, _HERE
    path = Path(source)
    with open_file(path) as stream:
        data = stream.read(CASE_LIMIT + 1)
    if looks_like_record(data):
        # A pipe cannot be read a second time.
        whole = {"file": str(path)} if path.is_file() or len(data) > CASE_LIMIT else {"text": decode(data)}
        return {"record": {**whole, **choice}}, _HERE
    if len(data) > CASE_LIMIT:
        raise UnreadableError("larger than the limit of 1 MB for a case file")
    return _choosing(case_text.parse(decode(data)), choice), path.parent


def _choosing(keys: Any, choice: Mapping[str, object]) -> Any:
    if any(value is not None for value in choice.values()):
        raise UnreadableError("this is a case file; a board, room or line is chosen only from a record")
    return keys


def _path(folder: Path, name: str) -> Path:
    # A case written on Windows names its files with backslashes.
    path = folder / name
    return folder / name.replace("\\", "/") if "\\" in name and not path.exists() else path


def _source(keys: Mapping[str, Any], folder: Path | None) -> Path | bytes:
    if "file" in keys and folder is None:
        raise UnreadableError("`file` is refused here, where no path is opened; send the content as `text`")
    if ("file" in keys) == ("text" in keys):
        raise UnreadableError("give either `file` or `text`")
    return _path(folder, keys["file"]) if folder and "file" in keys else keys["text"].encode(errors="replace")


def with_record(keys: dict[str, Any], folder: Path | None) -> tuple[dict[str, Any], list[str]]:
    if "record" not in keys:
        return keys, []
    from revoke.formats.records.select import case_keys, find_board

    choice = within("record", RECORD.read, keys.pop("record"))
    number = within("board", CASE_KEYS["board"].read, keys["board"]) if "board" in keys else None
    choice.setdefault("board", number)
    replayed = "keep" in choice or "play" in keys

    def find(choice: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        source = _source(choice, folder)
        link = choice["file"] if is_link(choice.get("file", "")) else None
        place = {key: choice.get(key) for key in ("board", "room", "line", "keep")}
        board = find_board(link or source, **place)
        recorded, notes = case_keys(board._replace(result=None) if replayed else board)
        # What was assumed about the record's result is beside the point once the case gives its own.
        return recorded, case_keys(board._replace(result=None))[1] if "tricks" in keys else notes

    recorded, notes = within("record", find, choice)
    if number and number != recorded.get("board", number):
        recorded.pop("vulnerable", None)  # it went with the record's own number
    if replayed:
        more = keys.get("play", "")
        within("play", CASE_KEYS["play"].read, more)
        kept = _first_cards(recorded.get("play", ""), choice.get("keep"))
        keys["play"] = " ".join([*kept, *(more if isinstance(more, list) else [more])])
        recorded = {key: value for key, value in recorded.items() if key not in ("tricks", "claim")}
    return {**recorded, **keys}, notes


def _first_cards(play: str, keep: int | None) -> list[str]:
    cards = play.replace("^L ", "^L").split()
    if keep is not None and keep > len(cards):
        raise UnreadableError(f"record.keep: {keep} is more than the {len(cards)} cards that the record has")
    return cards[:keep]


def _field(keys: dict[str, Any], board: int | None, folder: Path | None) -> Field:
    if "scores_ns" not in keys and keys.keys() & {"file", "text"}:
        from revoke.formats.travellers import read_field

        return read_field(_source(keys, folder), board, keys.get("ns_pair"), keys.get("scoring"))
    if keys.keys() & {"file", "text"} or "scores_ns" not in keys:
        raise UnreadableError("give either `scores_ns` or a traveller's `file`")
    if "scoring" not in keys:
        raise UnreadableError("give `scoring`, matchpoints or imps")
    played = tuple(score for score in keys["scores_ns"] if isinstance(score, int))
    if not played:
        raise UnreadableError("`scores_ns` has no played result to compare with")
    return Field(keys["scoring"], played, len(keys["scores_ns"]) - len(played))
