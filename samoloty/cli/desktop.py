"""`samoloty desktop`: a menu entry and the file type, for this user of a Linux desktop."""

import os
import re
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from samoloty.cli.output import print_lines
from samoloty.cli.starting import Failure
from samoloty.core.assets import RESOURCES
from samoloty.saves.files import write_whole


def run(options: Namespace) -> int:
    if sys.platform != "linux":
        raise Failure("The menu entry and file type are for Linux desktops only.")
    share = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    command = _quoted(sys.executable) + ("" if getattr(sys, "frozen", False) else " -m samoloty")
    entry = (RESOURCES / "desktop" / "samoloty.desktop").read_text("utf-8").replace("Exec=samoloty", f"Exec={command}")
    files = {
        share / "applications" / "samoloty.desktop": entry.encode(),
        share / "mime" / "packages" / "samoloty.xml": (RESOURCES / "desktop" / "samoloty.xml").read_bytes(),
        share / "icons/hicolor/256x256/apps/samoloty.png": (RESOURCES / "icons" / "samoloty.png").read_bytes(),
    }
    for path, data in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        except OSError as error:
            raise Failure(f"Cannot write {path}: {error.strerror}.") from error
    print_lines(files)
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True, check=False)
    return 0


def _quoted(argument: str) -> str:
    """As the Desktop Entry Specification asks: escaped once for the command, and once more for the file."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%") + '"'
