"""Live rooms as a JupyterHub service. Load it from the hub's settings, as school.md says."""

import os
import sys
from pathlib import Path

from jupyterhub.app import JupyterHub
from traitlets.config import Config

address = os.environ["HUB_ADDRESS"]  # as pupils reach it, such as https://hub.school.example
may_open_rooms = "access:services!service=room"
room = {
    "name": "room",
    "url": "http://127.0.0.1:8765",
    "command": [str(Path(sys.executable).with_name("card-tutor")), "room"],
    "user": "card-tutor",  # an account of its own, in whose home the rooms are kept
    "display": False,
}
added = Config()
added.JupyterHub.services.append(room)
added.JupyterHub.load_roles.append(
    {"name": "room-teacher", "scopes": [may_open_rooms], "groups": ["teachers"]}
)
# A notebook's token gets this only if its owner has it.
added.Spawner.server_token_scopes.extend(
    [may_open_rooms, "users:activity!user", "access:servers!server"]
)
added.Spawner.environment.update({"CARD_TUTOR_ROOM_URL": f"{address}/services/room/"})


def add_last(settings):
    """The hub calls this with all that it has read, so no later line can replace the above."""
    del hub.update_config
    settings.merge(added)
    hub.update_config(settings)


hub = JupyterHub.instance()
hub.update_config = add_last
