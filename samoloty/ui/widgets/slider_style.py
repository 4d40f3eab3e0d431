"""Sliders that go where they are pressed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProxyStyle, QStyle


class GoWherePressed(QProxyStyle):
    def styleHint(self, hint: QStyle.StyleHint, *args: object, **keywords: object) -> int:
        if hint == QStyle.StyleHint.SH_Slider_AbsoluteSetButtons:
            return int(Qt.MouseButton.LeftButton.value)
        return self.baseStyle().styleHint(hint)
