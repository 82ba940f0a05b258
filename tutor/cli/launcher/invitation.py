"""Open the browser without a file to redirect it, and without showing the server's token.

Jupyter's redirect file is in a folder that a snap or a Flatpak browser cannot see. An address on
a command line can be read by other users of the computer, so the one given there works only once.
"""

import secrets
import threading
import webbrowser
from typing import Any

from jupyter_server.auth.identity import PasswordIdentityProvider


class Invitations(PasswordIdentityProvider):
    _unused: str | None = None

    def open_browser(self, page: str) -> None:
        self._unused = secrets.token_hex(24)
        address = f"{page}?token={self._unused}"
        # A browser that runs in the terminal would keep the server waiting.
        threading.Thread(target=webbrowser.open_new_tab, args=(address,), daemon=True).start()

    def get_token(self, handler: Any) -> str | None:
        given = super().get_token(handler)
        if given and self._unused and secrets.compare_digest(given.encode(), self._unused.encode()):
            self._unused = None
            return str(self.token)
        return given
