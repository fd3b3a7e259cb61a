"""What every answer carries, and the one shape of every error."""

from typing import cast

import msgspec
from werkzeug import Request, Response
from werkzeug.exceptions import HTTPException

from referee.catalogue import LANGUAGES, Language, render
from referee.errors import Malformed, Refusal, TooLarge
from referee.phrase import Phrase

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_CODES = {kind.status: kind.code for kind in (Malformed, TooLarge)}


def refused(refusal: Refusal, request: Request) -> Response:
    return _error(refusal.status, refusal.code, refusal.phrase, request)


def failed(error: HTTPException, request: Request) -> Response:
    status = error.code or 500
    code = _CODES.get(status, error.name.lower().replace(" ", "_"))
    plain = Phrase("error.http", status=status, name=error.name)
    # Code that is loaded on first use may be gone after an upgrade, or be of another version.
    return _error(status, code, Phrase("error.internal") if status == 500 else plain, request)


def _error(status: int, code: str, phrase: Phrase, request: Request) -> Response:
    language = cast(Language, request.accept_languages.best_match(LANGUAGES, "en"))
    body = msgspec.json.encode({"error": code, "message": render(phrase, language)})
    return Response(body, status, HEADERS, content_type="application/json")
