"""Request bodies in, JSON out."""

import json
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from revoke.errors import Code, InputError, UnreadableError
from revoke.formats.limits import CASE_LIMIT, MEGABYTE
from revoke.message import Message

TOO_LARGE = Message("web.too-large", megabytes=CASE_LIMIT // MEGABYTE)


async def _limited_body(request: Request) -> bytes:
    """Stops at the limit, whether or not the sender declared a length."""
    if int(request.headers.get("content-length", 0)) > CASE_LIMIT:
        raise UnreadableError(TOO_LARGE, code=Code.OVER_LIMIT)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > CASE_LIMIT:
                raise UnreadableError(TOO_LARGE, code=Code.OVER_LIMIT)
    except ClientDisconnect:
        raise UnreadableError(Message("web.cut-short")) from None
    return bytes(body)


Body = Annotated[bytes, Depends(_limited_body)]


def reply(content: object, status: int = 200) -> Response:
    # As ASCII, because a message may quote half of a surrogate pair.
    return Response(json.dumps(content), status, media_type="application/json")


def refusal(error: InputError, status: int) -> Response:
    return reply(error.to_dict(), status)
