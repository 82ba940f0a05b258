"""Where the server stands, and so whom it trusts: on a laptop, behind a proxy, or under a hub."""

import os
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from tornado.httputil import HTTPServerRequest

from tutor.engine.errors import TutorError, quoted
from tutor.live.server.network import is_loopback

_THIS_COMPUTER = "this computer"
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip")


@dataclass
class Site:
    prefix: str  # the path under which all is served, with a slash at each end
    public: str  # the address that a proxy gives it, if one was named
    hub: bool
    may_be_proxied: bool  # a base URL of any kind is given for a proxy's sake
    key: str = ""

    @classmethod
    def at(cls, base_url: str | None) -> "Site":
        """`base_url` is a path, or a whole address."""
        hub = bool(os.environ.get("JUPYTERHUB_SERVICE_NAME"))
        given = base_url or (os.environ.get("JUPYTERHUB_SERVICE_PREFIX", "") if hub else "")
        try:
            parts = urlsplit(given)
        except ValueError:
            parts = urlsplit("?unreadable")
        whole = parts.scheme in ("http", "https") and parts.hostname
        if parts.query or parts.fragment or ((parts.scheme or parts.netloc) and not whole):
            raise TutorError(
                f"{quoted(given)} cannot be the base URL: give a path such as /room/, or an "
                "address such as https://school.example/room/"
            )
        prefix = f"/{parts.path.strip('/')}/".replace("//", "/")
        public = f"{parts.scheme}://{parts.netloc}{prefix}" if whole else ""
        return cls(prefix, public, hub, may_be_proxied=hub or bool(given))

    @property
    def behind_proxy(self) -> bool:
        return self.hub or bool(self.public)

    def is_local(self, request: HTTPServerRequest) -> bool:
        """Whether it comes from this computer. A proxy need not say that it is one."""
        return not self.may_be_proxied and _looks_local(request)

    def address(self, request: HTTPServerRequest) -> str:
        """A hub's proxy adds the sender's to what the sender claimed. Others may add nothing."""
        passed_on = request.headers.get("X-Forwarded-For", "") if self.hub else ""
        return passed_on.rpartition(",")[2].strip() or request.remote_ip or ""

    def answers_to(self, request: HTTPServerRequest) -> bool:
        """Any other name is a web site's, which has been pointed at this computer to read it."""
        name, own = _host(request.host), socket.gethostname().lower()
        try:
            return bool(ip_address(name))
        except ValueError:
            return self.hub or name in ("localhost", own, f"{own}.local", _host(self.public))

    def is_own_origin(self, request: HTTPServerRequest, origin: str) -> bool:
        own = {request.host.lower(), urlsplit(self.public).netloc.lower()} - {""}
        return origin.lower().partition("://")[2] in own

    async def teacher(self, request: HTTPServerRequest) -> str | None:
        """Who is asking, if it is a teacher. No web page is: the console runs in Python."""
        key = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not key or "Origin" in request.headers:
            return None
        if self.hub:
            return await _hub_teacher(key)
        right = secrets.compare_digest(key.encode(), self.key.encode())
        return _THIS_COMPUTER if right and _looks_local(request) else None


def _looks_local(request: HTTPServerRequest) -> bool:
    loopback = is_loopback(request.remote_ip or "") and is_loopback(_host(request.host))
    return loopback and not any(name in request.headers for name in _PROXY_HEADERS)


async def _hub_teacher(token: str) -> str | None:
    """The hub says whose token it is, and whether they may use this service."""
    from jupyterhub.services.auth import HubAuth

    hub = HubAuth.instance()
    user = await hub.user_for_token(token, sync=False)
    allowed = user and hub.check_scopes(hub.access_scopes, user)
    return f"{user['kind']} {user['name']}" if allowed else None


def _host(address: str) -> str:
    try:
        return urlsplit(address if "//" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""
