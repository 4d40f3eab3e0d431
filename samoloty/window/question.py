"""A question that must be answered before something is lost."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask(parent: QWidget, text: str, answers: dict[str, Callable[[], object]], way_out: str) -> None:
    """Enter, Esc and closing the question all take the way out, which does nothing."""
    question = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    question.setText(text)
    acts = {question.addButton(label, QMessageBox.ButtonRole.ActionRole).text(): act for label, act in answers.items()}
    nothing = question.addButton(way_out, QMessageBox.ButtonRole.RejectRole)
    question.setDefaultButton(nothing)
    question.setEscapeButton(nothing)
    # Once it has closed, so that an answer may open another dialog or close the window.
    question.finished.connect(lambda: (button := question.clickedButton()) and acts.get(button.text(), bool)())
    question.open()
