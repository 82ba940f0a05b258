"""Keep a function's machine code for the next run. The cache may be lost, but never wrong."""

import hashlib
import inspect
import os
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numba.extending import is_jitted
from platformdirs import user_cache_path

from tutor.storage.folders import require_writable

_SETTINGS: Any = numba.config
_FunctionCache: Any = FunctionCache


def keep_machine_code(dispatcher: Any, compiled_files: Collection[str]) -> None:
    """Give a numba dispatcher a cache, unless there is nowhere to write one."""
    if _SETTINGS.DISABLE_JIT:
        return
    function = dispatcher.py_func
    # numba notices an edit to a function's own file only. Its cache is filed by name, so a name
    # that depends on all that is compiled in keeps an upgrade from running stale code.
    function.__qualname__ += "_" + _digest(function, compiled_files)
    chosen = _SETTINGS.CACHE_DIR
    try:
        _SETTINGS.CACHE_DIR = _cache_folder(chosen, Path(inspect.getfile(function)))
        dispatcher._cache = _ForgivingCache(function)
    except (OSError, RuntimeError):
        pass
    finally:
        _SETTINGS.CACHE_DIR = chosen


class _ForgivingCache(_FunctionCache):  # type: ignore[misc]
    """A file that a power cut emptied, or a full disk, costs one more compilation."""

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, result: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


def _cache_folder(chosen: str, source: Path) -> str:
    """A value for numba's CACHE_DIR, where nothing means beside the source.

    numba's own search uses tempfile, which on Windows tries for ever in a read-only folder.
    """
    users = user_cache_path("card-tutor", appauthor=False)
    places = {chosen: Path(chosen)} if chosen else {}
    places |= {"": source.with_name("__pycache__"), os.fspath(users): users}
    for setting, folder in places.items():
        with suppress(OSError):
            require_writable(folder)
            return setting
    raise OSError("no folder for the cache")


def _digest(function: Callable[..., Any], compiled_files: Collection[str]) -> str:
    """Covers the compiled code that its module draws on, and the constants that this sees."""
    modules: dict[str, dict[str, Any]] = {}
    waiting = [function]
    while waiting:
        each = waiting.pop()
        if (file := inspect.getfile(each)) in compiled_files and file not in modules:
            modules[file] = dict(_visible(each.__globals__))
            values = [v.py_func if is_jitted(v) else v for v in modules[file].values()]
            waiting += filter(inspect.isfunction, values)
    digest = hashlib.sha256()
    for file, names in sorted(modules.items()):
        constants = [(name, _constant(value)) for name, value in sorted(names.items())]
        digest.update(Path(file).read_bytes() + repr(constants).encode())
    return digest.hexdigest()[:8]


def _visible(names: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """A module's names, and those that it can reach as `module.name`, numpy's aside."""
    for name, value in list(names.items()):
        if inspect.ismodule(value):
            if value is not np:
                inner = list(vars(value).items())
                yield from ((f"{name}.{key}", each) for key, each in inner if key[0] != "_")
        elif not name.startswith("__"):
            yield name, value


def _constant(value: object) -> object:
    """What numba would build into machine code, in a form that is the same in every run."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, tuple):
        return [_constant(each) for each in value]
    if isinstance(value, int | float | str | np.generic | np.dtype):
        return value
    return getattr(value, "_fields", None)
