"""The one way that the program writes a file."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Write all of `data`, or raise `OSError` and leave what was at `path` as it was."""
    target = path.resolve()  # Replace what a link points to, not the link.
    if target.exists():
        # Replacing needs only the folder's permission, and would walk over a file marked read-only.
        os.close(os.open(target, os.O_WRONLY | getattr(os, "O_NONBLOCK", 0)))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Makes the new name survive a power cut. Windows cannot open a folder, and need not.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
