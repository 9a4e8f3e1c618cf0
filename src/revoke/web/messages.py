"""Request bodies in, JSON out."""

import json
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from revoke.errors import InputError, UnreadableError
from revoke.formats import case_text
from revoke.formats.text import CASE_LIMIT, MEGABYTE, decode

TOO_LARGE = f"larger than the limit of {CASE_LIMIT // MEGABYTE} MB for a request"


async def _limited_body(request: Request) -> bytes:
    """Stops at the limit, whether or not the sender declared a length."""
    if int(request.headers.get("content-length", 0)) > CASE_LIMIT:
        raise UnreadableError(TOO_LARGE)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > CASE_LIMIT:
                raise UnreadableError(TOO_LARGE)
    except ClientDisconnect:
        raise UnreadableError("the request was cut short") from None
    return bytes(body)


Body = Annotated[bytes, Depends(_limited_body)]


def json_object(body: bytes) -> dict[str, Any]:
    text = decode(body).strip()
    if not text.startswith("{"):
        raise UnreadableError('the request should be a JSON object, such as {"contract": "4S", ...}')
    keys: dict[str, Any] = case_text.parse(text)
    return keys


def reply(content: object, status: int = 200) -> Response:
    # As ASCII, because a message may quote half of a surrogate pair.
    return Response(json.dumps(content), status, media_type="application/json")


def refusal(error: InputError, status: int) -> Response:
    return reply(error.to_dict(), status)
