"""A JupyterHub that opens card-tutor for each learner. school.md explains it."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)

# Learners sign in with their accounts on this machine.
c.Authenticator.allowed_groups = {"learners"}
c.Spawner.cmd = [str(Path(sys.executable).with_name("card-tutor")), "hub"]

# A whole class signs in at once.
c.Spawner.start_timeout = 180
c.Spawner.http_timeout = 180

# Only this machine can reach the hub until you give it a certificate and a public address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Stop a learner's server an hour after they leave.
c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
        "services": ["culler"],
    }
]
