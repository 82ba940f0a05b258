"""The server's kernels: one is kept ready for the next lesson, and none is stopped too soon."""

import asyncio
import posixpath
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import zmq
from jupyter_client.kernelspec import NoSuchKernel
from jupyter_client.manager import KernelManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.services.sessions.sessionmanager import SessionManager
from jupyter_server.utils import ApiPath
from tornado import web

from tutor.cli.launcher.own_code import verdict

PRELOAD = "__import__('tutor.cli.launcher.warm_up', fromlist=['']).load_lessons()"
PAUSE = 1.5  # seconds before the next spare starts, which would slow the lesson that is opening
PATIENCE = 60  # seconds for a spare to answer


class Kernels(AsyncMappingKernelManager):
    _spare: asyncio.Task[str] | None = None
    _spare_id: str | None = None

    def encrypt_if_possible(self) -> None:
        """Newer kernels print a warning without this, and it would alarm a learner."""
        # The server hands the setting on to jupyter_client, and either may be too old for it.
        known = all(hasattr(each, "transport_encryption") for each in (self, KernelManager))
        if known and zmq.has("curve"):
            self.transport_encryption = "auto"

    def notify_disconnect(self, kernel_id: str) -> None:
        """Jupyter counts idleness from the last message, so a short drop could end a long think."""
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id != self._spare_id:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def keep_spare(self) -> None:
        self._spare = self._spare or asyncio.create_task(self._start_spare())

    async def take_spare(self, folder: str, env: dict[str, str]) -> str | None:
        """The spare's id, now that it works in `folder`; None if there is none fit to use."""
        spare, self._spare = self._spare, None
        asyncio.get_running_loop().call_later(PAUSE, self.keep_spare)
        if spare is None:
            return None
        with suppress(Exception):  # It may have been shut down from JupyterLab's list.
            kernel_id = await spare
            self._spare_id = None if self._spare_id == kernel_id else self._spare_id
            move = f"get_ipython().folder.enter({folder!r}, {env['JPY_SESSION_NAME']!r})"
            await self._execute(kernel_id, move)
            kernel: Any = self.get_kernel(kernel_id)
            kernel._launch_args.update(cwd=folder, env=env)  # for a restart
            return kernel_id
        return None

    async def _start_spare(self) -> str:
        kernel_id = self._spare_id = await self.start_kernel(path=ApiPath(""))
        await self._execute(kernel_id, PRELOAD)
        return kernel_id

    async def _execute(self, kernel_id: str, code: str) -> None:
        client: Any = self.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            reply = await client.execute(code, silent=True, reply=True, timeout=PATIENCE)
        finally:
            client.stop_channels()
        if reply["content"]["status"] != "ok":
            raise RuntimeError(reply["content"])


class Sessions(SessionManager):
    """Gives the spare to the tutor's own notebooks. Any other starts its kernel as usual."""

    async def start_kernel_for_session(
        self, session_id: str, path: str | None, name: Any, *others: Any, **options: Any
    ) -> str:
        kernels: Any = self.kernel_manager
        # JupyterLab starts a session under a made-up name in the notebook's folder.
        folder = posixpath.dirname(path or "")
        if not options.get("kernel_id") and await self._is_own(posixpath.join(folder, name or "")):
            env = self.get_kernel_env(path, name)
            if kernel_id := await kernels.take_spare(kernels.cwd_for_path(folder), env):
                return str(kernel_id)
        try:
            return await super().start_kernel_for_session(
                session_id, path, name, *others, **options
            )
        except (NoSuchKernel, web.HTTPError):
            raise
        except Exception as error:  # Jupyter would tell the page only "Unhandled error".
            raise web.HTTPError(500, "%s: %s", type(error).__name__, error) from error

    async def _is_own(self, path: str) -> bool:
        with suppress(Exception):
            model = await ensure_async(self.contents_manager.get(path, type="notebook"))
            return verdict(model["content"]["cells"]).own
        return False
