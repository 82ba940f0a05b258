"""This computer's addresses, and listening on just those that are wanted."""

import logging
import socket
import sys
from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_address

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from tutor.live.limits import LARGEST_COMMAND

EVERYWHERE = ("0.0.0.0", "::")
_LOG = logging.getLogger("tutor")
# Networks inside the computer, and tunnels, which no phone in the room is on.
_UNLIKELY = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "wg", "zt")
_UNLIKELY_WORDS = ("virtual", "vmware", "vpn", "tailscale", "bridge", "wsl", "default switch")
_VIRTUALBOX = "192.168.56.1"  # Windows calls its adapter just "Ethernet 2"
# The interface and address of a hotspot of the computer's own: on Windows, macOS and Linux.
_HOTSPOTS = (("", "192.168.137.1"), ("bridge", "192.168.2.1"), ("wl", "10.42.0.1"))
_WIRELESS = ("wl", "wi-fi", "wifi", "en0")
_OPEN_FILES = 10240  # the most that macOS grants; each connection takes one
_BACKLOG = 1024  # a whole school comes back at once after a restart


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def own_addresses() -> dict[str, str]:
    """IPv4 addresses with their interfaces' names, the likeliest first. Nothing is sent."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not is_loopback(each.address)
    }
    return dict(sorted(found.items(), key=lambda each: _rank(each[0], each[1].lower())))


def _rank(address: str, name: str) -> int:
    if name.startswith("vethernet") and "external" in name:
        return 2  # Hyper-V moves the real network's address to such a switch
    if any(name.startswith(start) and address == own for start, own in _HOTSPOTS):
        return 4 if name.startswith(_UNLIKELY) else 0
    if name.startswith(_UNLIKELY) or any(word in name for word in _UNLIKELY_WORDS):
        return 4
    if ip_address(address).is_link_local or address == _VIRTUALBOX:
        return 3
    return 1 if name.startswith(_WIRELESS) else 2


def allow_many_connections() -> None:
    """macOS starts a program with 256 open files, and Linux with 1024. Windows sets none."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class Listeners:
    """One port, on a set of addresses that can change."""

    def __init__(self, application: Application, *, behind_proxy: bool) -> None:
        self.port = 0
        self._application, self._behind_proxy = application, behind_proxy
        self._servers: dict[str, HTTPServer] = {}

    @property
    def addresses(self) -> list[str]:
        return list(self._servers)

    def add(self, address: str, port: int) -> None:
        """Port 0 is any that is free. Raises OSError."""
        sockets = bind_sockets(port, address, backlog=_BACKLOG)
        self.port = sockets[0].getsockname()[1]
        self._servers[address] = HTTPServer(
            self._application,
            max_header_size=16 << 10,
            # Only a teacher sends a body, and only a proxy brings one from another computer.
            max_body_size=LARGEST_COMMAND if self._takes_commands(address) else 0,
            idle_connection_timeout=30,
            body_timeout=30,
        )
        self._servers[address].add_sockets(sockets)

    def keep_only(self, wanted: Collection[str]) -> None:
        for address in self._servers.keys() - set(wanted):
            self._servers.pop(address).stop()
        for address in [each for each in wanted if each not in self._servers]:
            try:
                self.add(address, self.port)
            except OSError as error:
                _LOG.debug("Cannot listen on %s: %s", address, error)

    def _takes_commands(self, address: str) -> bool:
        return self._behind_proxy or is_loopback(address) or address in EVERYWHERE
