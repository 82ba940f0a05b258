"""The former home of these names, until the last of its users has moved."""

from tutor.storage.file_names import as_path, safe_name, unused_path
from tutor.storage.folders import home, newest_files
from tutor.storage.reading import decode, holds, read_bytes, read_limited
from tutor.storage.writing import set_aside_if_possible as set_aside
from tutor.storage.writing import write_atomically

__all__ = [
    "as_path",
    "decode",
    "holds",
    "home",
    "newest_files",
    "read_bytes",
    "read_limited",
    "safe_name",
    "set_aside",
    "unused_path",
    "write_atomically",
]
