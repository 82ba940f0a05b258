"""The teacher's side of a room, which runs in the notebook and talks to the server."""
