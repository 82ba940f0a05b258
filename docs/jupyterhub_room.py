"""Live rooms as a JupyterHub service. Load it from the hub's settings, as room.md says."""

import os
import sys
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)
hub = os.environ["HUB_ADDRESS"]  # as pupils reach it, such as https://hub.school.example
may_open_rooms = "access:services!service=room"

c.JupyterHub.services.append(
    {
        "name": "room",
        "url": "http://127.0.0.1:8765",
        "command": [str(Path(sys.executable).with_name("card-tutor")), "room"],
        "user": "card-tutor",  # an account of its own, in whose home the rooms are kept
        "display": False,
    }
)
c.JupyterHub.load_roles.append(
    {"name": "room-teacher", "scopes": [may_open_rooms], "groups": ["teachers"]}
)
# A notebook's token gets this only if its owner has it.
c.Spawner.server_token_scopes = [may_open_rooms, "users:activity!user", "access:servers!server"]
c.Spawner.environment.update({"CARD_TUTOR_ROOM_URL": f"{hub}/services/room/"})
