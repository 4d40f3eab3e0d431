"""The one way that the program reads or writes a file, and finding names that overwrite nothing."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

_DRAFTS = "." + "[0-9a-f]" * 12 + ".part"
_STALE_SECONDS = 60  # No write takes this long, so an older draft is not another window's.
# Windows refuses a file while anyone has it open: a virus scanner, a cloud drive, our own shelf. That soon passes.
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5) if sys.platform == "win32" else ()


def patiently[Result](act: Callable[[], Result]) -> Result:
    for seconds in _WAITS:
        with suppress(PermissionError):
            return act()
        time.sleep(seconds)
    return act()


def read_start(path: Path, size: int) -> bytes:
    """At most so many bytes. Raises `OSError`."""
    if path.is_dir():  # Windows would say that permission is denied.
        raise _refusal(errno.EISDIR)
    with patiently(lambda: path.open("rb")) as file:
        return file.read(size)


def write_whole(path: Path, data: bytes) -> None:
    """Write all of `data`, or raise `OSError` and leave what was at `path` as it was."""
    target = Path(os.path.realpath(path))  # Replace what a link points to, not the link.
    replacing = _may_replace(target)
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            shutil.copymode(target, draft)
        patiently(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Makes the new name survive a power cut. Windows cannot open a folder, and need not.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_beside(path: Path, data: bytes) -> Path:
    """Write under `path`, or under its first numbered name that holds nothing else. Returns the name used."""
    for place in numbered(path):
        if not os.path.lexists(place):
            write_whole(place, data)
            break
        if place.is_file() and place.stat().st_size == len(data) and place.read_bytes() == data:
            break
    return place


def numbered(path: Path) -> Iterator[Path]:
    """The path itself, and then with -2, -3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def sweep_drafts(folder: Path) -> None:
    """Remove what writes have left behind that were cut short by a kill or a power cut."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            with suppress(OSError):
                if abs(time.time() - draft.stat().st_mtime) > _STALE_SECONDS:
                    draft.unlink()


def _may_replace(target: Path) -> bool:
    """False if nothing is there. Raises for a folder, a device, a loop of links or a file marked read-only."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return False
    if not stat.S_ISREG(mode):
        raise _refusal(errno.EISDIR if stat.S_ISDIR(mode) else errno.EACCES)
    os.close(patiently(lambda: os.open(target, os.O_WRONLY)))  # Replacing needs only the folder's permission.
    return True


def _refusal(number: int) -> OSError:
    return OSError(number, os.strerror(number))
