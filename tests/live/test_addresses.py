"""Which address the QR code gives. The interfaces are made up, and nothing listens on them."""

import asyncio
import socket
from types import SimpleNamespace

import psutil
import pytest

from tutor.live.server import network
from tutor.live.server.running import Server

WSL = {"vEthernet (WSL (Hyper-V firewall))": "172.24.16.1"}


@pytest.fixture
def interfaces(monkeypatch):
    found = {}

    def addresses():
        every = {"lo": "127.0.0.1"} | found
        return {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in every.items()}

    def add(listeners, address, _port):
        listeners.port, listeners._servers[address] = 8765, SimpleNamespace(stop=lambda: None)

    up = SimpleNamespace(isup=True)
    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(addresses(), up))
    monkeypatch.setattr(network.Listeners, "add", add)
    return found


@pytest.mark.parametrize(
    ("others", "best"),
    [
        (WSL | {"vEthernet (Default Switch)": "172.17.0.1"}, {"Ethernet": "10.1.2.3"}),
        (WSL | {"Ethernet 2": "192.168.56.1"}, {"vEthernet (External Switch)": "10.1.2.3"}),
        ({"Ethernet": "10.1.2.3"}, {"Wi-Fi": "172.20.10.2"}),
        ({"Wi-Fi": "10.1.2.3"}, {"Local Area Connection* 2": "192.168.137.1"}),
        ({"vEthernet (Internal)": "192.168.137.1"}, {"Ethernet": "10.1.2.3"}),
        ({"en0": "10.1.2.3"}, {"bridge100": "192.168.2.1"}),
        ({"bridge100": "192.168.64.1", "utun3": "10.8.0.2"}, {"en5": "10.1.2.3"}),
        ({"docker0": "172.17.0.1", "wlan0": "169.254.3.4"}, {"eth0": "10.1.2.3"}),
        ({"wlan0": "10.1.2.3"}, {"wlan1": "10.42.0.1"}),
    ],
)
def test_the_network_that_phones_are_likeliest_on_comes_first(interfaces, others, best):
    interfaces.update(others | best)
    assert next(iter(network.own_addresses())) in best.values()


def test_a_later_network_is_ranked_afresh_and_the_teachers_choice_is_kept(interfaces):
    async def lesson():
        async def do(command, **arguments):
            return await server._command(
                "teacher", {"do": command, "room": code, "with": arguments}
            )

        async def first():
            server._follow_network()
            return next(iter((await do("state", after=0, watched=None))["addresses"]))

        interfaces.update(WSL)
        server, code = Server(None, None, None), ""
        server.listen(None)
        code = (await do("open", title=""))["code"]
        await do("switch", name="network", on=True)
        assert await first() == "http://172.24.16.1:8765/"
        interfaces["Wi-Fi"] = "10.1.2.3"
        assert await first() == "http://10.1.2.3:8765/"
        interfaces["Local Area Connection* 2"] = "192.168.137.1"
        assert await first() == "http://192.168.137.1:8765/"

        await do("address", address="http://10.1.2.3:8765/")
        server = Server(None, None, None)
        server.listen(None)
        assert await first() == "http://10.1.2.3:8765/"
        del interfaces["Wi-Fi"]
        assert await first() == "http://192.168.137.1:8765/"

    asyncio.run(lesson())
