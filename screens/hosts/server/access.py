"""Who may do what. A token arrives in a link, and from then on travels in a cookie."""

import hashlib
import re
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from banker.storage import data_folder
from banker.storage.data_folder import SideFile

BANKER, PLAYERS = "banker", "players"
_PHONE = "phone"
_A_YEAR = 365 * 24 * 3600


class Access:
    """The Banker's token and the players', and the checks of a request against them."""

    def __init__(self, renew: bool) -> None:
        """Load the saved tokens, so that a restart needs no new scan; or make new ones."""
        file = SideFile(data_folder.folder("tokens.json"), dict[str, str], private=True)
        kept = file.read() or {}
        self.tokens = {
            role: kept[role] for role in (BANKER, PLAYERS) if re.fullmatch(r"[\w-]{22}", kept.get(role, ""))
        }
        if renew or len(set(self.tokens.values())) < 2:
            self.tokens = {role: secrets.token_urlsafe(16) for role in (BANKER, PLAYERS)}
            file.write(self.tokens)

    def _cookie(self, role: str, request: web.Request) -> str:
        # Cookies ignore ports, and two servers may share a machine.
        return f"{role}-{request.url.port}"

    def holds(self, role: str, request: web.Request) -> bool:
        offered = (request.query.get("token", ""), request.cookies.get(self._cookie(role, request), ""))
        expected = self.tokens[role].encode()
        return any(secrets.compare_digest(token.encode(errors="replace"), expected) for token in offered)

    def require(self, request: web.Request, *roles: str) -> str:
        for role in roles:
            if self.holds(role, request):
                return role
        raise web.HTTPForbidden(
            text="This link is missing its token, or is out of date. Scan the QR code again."
        )

    def page(self, request: web.Request, file: Path, *roles: str) -> web.Response:
        role = self.require(request, *roles)
        response = web.Response(body=file.read_bytes(), content_type="text/html", charset="utf-8")
        self._set(role, self.tokens[role], request, response)
        return response

    def _set(self, name: str, value: str, request: web.Request, response: web.Response) -> None:
        response.set_cookie(
            self._cookie(name, request), value, max_age=_A_YEAR, httponly=True, samesite="Lax"
        )

    def name_the_phone(self, request: web.Request, response: web.Response) -> None:
        if not self.phone(request):
            self._set(_PHONE, secrets.token_urlsafe(16), request, response)

    def phone(self, request: web.Request) -> str:
        """The id of a request's phone, or empty. It depends on the players' token, and ends with it."""
        secret = request.cookies.get(self._cookie(_PHONE, request), "")
        return (
            secret and hashlib.sha256(f"{self.tokens[PLAYERS]} {secret}".encode(errors="replace")).hexdigest()
        )


def require_own_origin(request: web.Request) -> None:
    """Refuse a request from another site's page, for which a browser may still send our cookies."""
    with suppress(ValueError):
        if urlsplit(request.headers.get("Origin", "")).netloc.lower() == request.host.lower():
            return
    raise web.HTTPForbidden(text="Banker can be reached only from its own pages.")
