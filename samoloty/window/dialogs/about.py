"""The keys, and the credits."""

from PySide6.QtWidgets import QFormLayout, QWidget

from samoloty import __version__, games
from samoloty.ui.key_places import CTRL
from samoloty.ui.widgets.labels import plain_label
from samoloty.window.dialogs.dialog import Dialog, scrolling
from samoloty.words.language import tr


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        body = QWidget()
        rows = QFormLayout(body, horizontalSpacing=20, verticalSpacing=10)
        for when, keys in (
            (tr("Any time"), tr("Enter takes the filled button, and Tab reaches the others. Esc cancels.")),
            (tr("Flying"), tr("Up adds a square, Left and Right bend it, Down removes it. Page keys slide the doll.")),
            (
                tr("Shooting"),
                tr("Left and Right swing the dot (finely with Shift), Up arms the other gun, Space fires."),
            ),
            (tr("A hit"), tr("Left and Right point at a zone. D disputes.")),
            (
                games.titles()["irim"],
                tr("Up and Down set the throttle, the Page keys the pitch, Left and Right the turn."),
            ),
            (
                tr("The sheet"),
                tr("The wheel or a pinch zooms. The right button, two fingers or {ctrl} with the arrows pan.").format(
                    ctrl=CTRL
                ),
            ),
        ):
            rows.addRow(when, plain_label(keys))
        for game in games.GAMES:
            rows.addRow(plain_label(games.named(game).manual().book.credit, quiet=True))
        rows.addRow(
            plain_label(
                tr("The lettering is Pangolin with a dotted zero, under the SIL Open Font License."), quiet=True
            )
        )
        super().__init__(parent, f"Samoloty {__version__}", scrolling(body), 50, 26)
