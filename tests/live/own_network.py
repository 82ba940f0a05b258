"""Run inside a new network namespace, whose only addresses are those that it gives itself."""

import asyncio
import subprocess
import time
from http.client import HTTPConnection

import psutil

from tests.live import crowd
from tutor.live.server_file import read_server_file


def ip(*words):
    subprocess.run(["ip", *words], check=True)


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return sorted(each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN)


async def join(url, code):
    tasks = []
    await crowd.gather(url, code, 1, tasks)


def main():
    assert list(psutil.net_if_addrs()) in ([], ["lo"]), "this is no namespace of its own"
    ip("link", "set", "lo", "up")
    ip("address", "add", "10.77.0.1/32", "dev", "lo")
    with crowd.RoomServer() as server:
        code = server.open_room()

        def state():
            return server.call("state", code, after=0, watched=None)

        assert listening(server) == ["127.0.0.1"]
        server.call("switch", code, name="network", on=True)
        assert list(state()["addresses"]) == [f"http://10.77.0.1:{server.port}/"]
        assert not state()["reached"]
        asyncio.run(join(next(iter(state()["addresses"])), code))
        assert state()["reached"]

        outside = HTTPConnection("10.77.0.1", server.port)
        key = {"Authorization": f"Bearer {read_server_file().key}", "Host": "127.0.0.1"}
        outside.request("POST", "/teacher", "", key)
        assert outside.getresponse().status == 403

        ip("address", "delete", "10.77.0.1/32", "dev", "lo")
        ip("address", "add", "10.78.0.1/32", "dev", "lo")
        deadline = time.monotonic() + crowd.PATIENCE
        while list(state()["addresses"]) != [f"http://10.78.0.1:{server.port}/"]:
            assert time.monotonic() < deadline
            time.sleep(0.2)
        server.call("close", code)
        assert listening(server) == ["127.0.0.1"]


if __name__ == "__main__":
    main()
