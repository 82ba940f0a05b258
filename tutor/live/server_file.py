"""Where a computer's room server is, and the teacher's key to it, in a file for its owner alone."""

import json
import os
import secrets
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import TutorError, quoted
from tutor.storage.failures import cause
from tutor.storage.folders import home
from tutor.storage.writing import write_atomically

USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"
_FORMAT = 1


class ServerFile(NamedTuple):
    """It outlasts the server, so that the next one is found at the same address."""

    port: int
    base_url: str
    key: str


def rooms_folder() -> Path:
    return home() / "rooms"


def private_rooms_folder() -> Path:
    folder = rooms_folder()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise TutorError(f"{quoted(folder, 300)} cannot be made: {cause(error, folder)}") from None
    return folder


def read_server_file() -> ServerFile | None:
    """None if there is none to read. It holds nothing that cannot be made again."""
    try:
        content = json.loads((rooms_folder() / "server.json").read_bytes())
        return ServerFile(int(content["port"]), str(content["base_url"]), str(content["key"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write_server_file(port: int, base_url: str) -> ServerFile:
    """With a new key, as a stranger may have held the port and been sent the old one."""
    written = ServerFile(port, base_url, secrets.token_hex(24))
    content = {"format": _FORMAT, "pid": os.getpid(), **written._asdict()}
    write_atomically(private_rooms_folder() / "server.json", json.dumps(content))
    return written
