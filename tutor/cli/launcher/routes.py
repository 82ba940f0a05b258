"""What the profile's JupyterLab extension asks of the server."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado import web

from tutor.cli.launcher.downloads import adopt_upload
from tutor.cli.launcher.own_code import verdict
from tutor.engine.errors import TutorError


def add_routes(server: Any, folder: Path) -> None:
    base = url_path_join(server.base_url, "card-tutor")
    routes = [(f"{base}/verdict", _Verdict), (f"{base}/adopt", _Adopt, {"folder": folder})]
    server.web_app.add_handlers(".*$", routes)


class _Verdict(APIHandler):
    """Judges the cells that the browser has, as those are what it would run."""

    auth_resource = "contents"

    @web.authenticated
    @authorized
    def post(self) -> None:
        try:
            self.finish(verdict((self.get_json_body() or {})["cells"])._asdict())
        except (LookupError, TypeError):
            raise web.HTTPError(400, "these are not a notebook's cells") from None


class _Adopt(APIHandler):
    """`card-tutor open`, for somebody who has only a browser."""

    auth_resource = "contents"

    def initialize(self, folder: Path) -> None:
        self._folder = folder

    @web.authenticated
    @authorized
    def post(self) -> None:
        try:
            copy = adopt_upload(self.get_query_argument("name"), self.request.body, self._folder)
        except TutorError as error:
            self.set_status(400)
            self.finish({"message": str(error)})
        else:
            self.finish({"path": copy.relative_to(self._folder).as_posix()})
