"""JSON Schemas of the case and the ruling, made from the code that reads and writes them."""

from typing import Any

from pydantic import TypeAdapter

from revoke.formats.case_keys import CASE
from revoke.ruling import Ruling

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
ERROR = {
    "title": "Error",
    "type": "object",
    "properties": {"status": {"const": "error"}, "message": {"type": "string"}},
    "required": ["status", "message"],
}


def case_schema() -> dict[str, Any]:
    about = "A case in its plainest spelling. The reader also takes the looser forms that people type."
    return {**_DIALECT, "title": "Case", "description": about, **CASE.schema}


def ruling_schema() -> dict[str, Any]:
    ruling = TypeAdapter(Ruling).json_schema(mode="serialization")
    ruling["required"] = list(ruling["properties"])
    definitions = {**ruling.pop("$defs"), "Ruling": ruling, "Error": ERROR}
    either = [{"$ref": "#/$defs/Ruling"}, {"$ref": "#/$defs/Error"}]
    return {**_DIALECT, "title": "A line of `revoke rule --json`", "oneOf": either, "$defs": definitions}
