"""What the keyboard's layout has at each place. Qt tells that only of a key being pressed, so the system is asked."""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import c_int32, c_void_p
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QGuiApplication

if TYPE_CHECKING:
    from PySide6.QtGui import QNativeInterface  # Each system has its own.

_CODES = range(1, 128)
_LAYOUT_IN_EFFECT = 1 << 7


def characters() -> dict[int, str]:
    """By place. Empty on Wayland and macOS, which have no such simple call."""
    ask = {"windows": _of_windows, "xcb": _of_x11}.get(QGuiApplication.platformName(), dict)
    return {code: text for code, text in ask().items() if text.isprintable() and text.strip()}


def _of_windows() -> dict[int, str]:
    found: dict[int, str] = {}
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(64)
        for code in _CODES:
            found[code] = name.value if ctypes.windll.user32.GetKeyNameTextW(code << 16, name, len(name)) else ""
    return found


def _of_x11() -> dict[int, str]:
    xkb, x11 = ctypes.CDLL("libxkbcommon.so.0"), ctypes.CDLL("libxkbcommon-x11.so.0")  # Qt's plug-in has loaded both.
    for making in (xkb.xkb_context_new, x11.xkb_x11_keymap_new_from_device, x11.xkb_x11_state_new_from_device):
        making.restype = c_void_p
    application = cast(QGuiApplication, QGuiApplication.instance())
    server = c_void_p(cast("QNativeInterface.QX11Application", application.nativeInterface()).connection())
    device = c_int32(x11.xkb_x11_get_core_keyboard_device_id(server))
    with ExitStack() as afterwards:
        context = c_void_p(xkb.xkb_context_new(1))
        afterwards.callback(xkb.xkb_context_unref, context)
        if not (keymap := c_void_p(x11.xkb_x11_keymap_new_from_device(context, server, device, 0))):
            return {}
        afterwards.callback(xkb.xkb_keymap_unref, keymap)
        if not (state := c_void_p(x11.xkb_x11_state_new_from_device(keymap, server, device))):
            return {}
        afterwards.callback(xkb.xkb_state_unref, state)
        layout = xkb.xkb_state_serialize_layout(state, _LAYOUT_IN_EFFECT)
        xkb.xkb_state_update_mask(state, 0, 0, 0, 0, 0, layout)  # As if no Shift or Ctrl were held.
        return {code: chr(xkb.xkb_state_key_get_utf32(state, code)) for code in _CODES}
