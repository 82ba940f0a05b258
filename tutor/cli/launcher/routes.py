"""What the profile's JupyterLab extension asks of the server."""

from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado import web

from tutor.cli.launcher.downloads import adopt_upload
from tutor.cli.launcher.notebooks import original_of, put_back
from tutor.cli.launcher.own_code import verdict
from tutor.engine.errors import TutorError


def add_routes(server: Any, folder: Path) -> None:
    base = url_path_join(server.base_url, "card-tutor")
    routes = {"verdict": _Verdict, "original": _Original, "adopt": _Adopt}
    server.web_app.add_handlers(
        ".*$", [(f"{base}/{name}", route, {"folder": folder}) for name, route in routes.items()]
    )


class _Route(APIHandler):
    auth_resource = "contents"

    def initialize(self, folder: Path) -> None:
        self._folder = folder

    @web.authenticated
    @authorized
    def post(self) -> None:
        try:
            self.finish(self._answer(self.get_query_argument("name", "")))
        except TutorError as error:
            self.set_status(400)
            self.finish({"message": str(error)})

    def _answer(self, name: str) -> dict[str, object]:
        raise NotImplementedError


class _Verdict(_Route):
    """Judges the cells that the browser has, as those are what it would run."""

    def _answer(self, name: str) -> dict[str, object]:
        try:
            return verdict((self.get_json_body() or {})["cells"], original_of(name))._asdict()
        except (LookupError, TypeError):
            raise TutorError("these are not a notebook's cells") from None


class _Original(_Route):
    def _answer(self, name: str) -> dict[str, object]:
        put_back(self._folder, name)
        return {}


class _Adopt(_Route):
    """`card-tutor open`, for somebody who has only a browser."""

    def _answer(self, name: str) -> dict[str, object]:
        copy = adopt_upload(name, self.request.body, self._folder)
        return {"path": copy.relative_to(self._folder).as_posix()}
