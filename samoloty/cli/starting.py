"""Loading Qt, with one sentence for each reason that it cannot start. In English alone: translating needs Qt."""

import os
import re
import sys
lazy import ctypes

lazy from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

# Debian's packages for the libraries that Qt's wheels leave to the system.
_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
}


class Failure(Exception):
    """Its text is what the user sees: one line for each thing that is wrong."""


def need_display() -> None:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise Failure(_no_display("neither DISPLAY nor WAYLAND_DISPLAY is set"))


def missing_library(error: Exception) -> str | None:
    if not (found := re.search(r"(lib[\w.+-]+\.so[.\d]*): cannot open shared object", str(error))):
        return None
    package = _PACKAGES.get(found[1], found[1].lower().replace(".so.", ""))
    return f"Samoloty needs the system library {found[1]}: install it (Debian, Ubuntu: sudo apt install {package})."


def load_bindings() -> None:
    """Before anything else that needs Qt.

    PySide reads and keeps the source of every module imported after it, for its `__feature__` switches, which we never
    use. That costs 10 MiB. It is told what it finds in any frozen program, where there is no source to read.
    """
    import shiboken6  # noqa: F401

    if feature := sys.modules.get("shibokensupport.feature"):
        vars(feature)["_mod_uses_pyside"] = lambda module: False


def explain_start_failures() -> None:
    """Qt aborts when its platform plug-in fails, and blames libxcb-cursor0 whatever the cause."""

    def handle(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in message:
            print(_why_no_platform(), file=sys.stderr, flush=True)
            os._exit(1)
        if not re.search(r"platform plugin|connect to display|xcb-cursor|wl_display", message):
            print(message, file=sys.stderr)

    qInstallMessageHandler(handle)


def _why_no_platform() -> str:
    try:
        ctypes.CDLL(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/platforms/libqxcb.so")
    except OSError as error:
        if sentence := missing_library(error):
            return sentence
    if platform := os.environ.get("QT_QPA_PLATFORM"):
        return _no_display(f"Qt's platform {platform!r}, named in QT_QPA_PLATFORM, does not start")
    return _no_display(f"the display {os.environ.get('DISPLAY') or os.environ.get('WAYLAND_DISPLAY')} does not answer")


def _no_display(cause: str) -> str:
    return f"Samoloty cannot open its window, because {cause}: start it from a desktop, or see samoloty --help."
