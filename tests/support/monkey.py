"""A seeded monkey at the window. For a long run in a real one: xvfb-run python -m tests.support.monkey ACTIONS SEED"""

import faulthandler
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QTabWidget

from samoloty.airfight.ui.class_board.keeper import Keeper, keeper_of
from samoloty.airfight.ui.class_board.screen import ClassBoard
from samoloty.core.record import LEVELS
from samoloty.games import load
from samoloty.irim.rules.manoeuvres import ANGLES
from samoloty.irim.rules.orders import Pitch, Throttle
from samoloty.irim.ui.handing_over import Waiting
from samoloty.ui import preferences
from samoloty.ui.tools import computer
from samoloty.ui.tools.doodling import Doodling
from samoloty.ui.widgets.forms import Pick, SeatRow, Tick
from samoloty.window.dialogs.dialog import Dialog
from samoloty.window.dialogs.shelf import ShelfDialog
from samoloty.window.window import Window
from tests.airfight.duelling import fire
from tests.support import phones
from tests.support.player import LEFT, Player
from tests.support.shelf_watch import ShelfWatch
from tests.support.strokes import arc

KEYS = (
    "Return Return Return Esc Space Tab Up Up Down Left Right Shift+Left PgUp PgDown Home End D X Ctrl+Left Backspace "
    "R P N"
)
NUMBERS = ("0", "1", "2", "3", "5", "7", "12", "99", "4,5", "5.25", "100", "-1", ",", "x", "<b>", "1;2;3")
SIZES = ((1024, 768), (1280, 720), (960, 540), (1920, 1080), (700, 900))


class Monkey:
    def __init__(self, player, seed, folder):
        self.player, self.rng, self.folder = player, random.Random(seed), folder
        self.window = player.window
        self.kept = {}  # The last record seen at each place of the shelf.
        self.seen, self.done = Counter(), 0
        self.shelf_watch, self._at_the_shelf = ShelfWatch(self.window.autosave.shelf), False

    # It must not come upon any address but 127.0.0.1.
    @mock.patch("samoloty.irim.web.seating.networks", list)
    @mock.patch.object(Window, "close", lambda window: False)  # A stray finger can find Quit in a menu.
    def run(self, actions):
        acts = {self.choice: 22, self.stroke: 22, self.key: 25, self.click: 10, self.undo: 4, self.command: 5}
        acts |= {self.wait: 3, self.resize: 0.7, self.switch: 0.7, self.measure: 0.7, self.watch: 0.3}
        acts |= {self.phone: 4, self.give_up: 0.2}
        for count in range(1, actions + 1):
            self.player.device = self.rng.choice(("mouse", "mouse", "pen", "finger"))
            if popup := QApplication.activePopupWidget():
                popup.close()
            elif self.player.dialog:
                self.answer(self.player.dialog)
            else:
                self.rng.choices(list(acts), list(acts.values()))[0]()
            self.settle()
            self.done += 1
            if count % 250 == 0:
                self.check_no_dead_end()
        self.check_nothing_is_lost()

    def settle(self):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        desk = self.player.desk
        self.seen[type(desk.tool if desk else self.window.game_screen).__name__] += 1
        if self.window.games.path:
            self.kept[self.window.games.path, self.window.games.record.seed] = self.window.games.record
        assert self.window.autosave.flush() is None
        self.shelf_watch.check(self.window.games.record if self.window.games.path else None, self._at_the_shelf)
        self._at_the_shelf = isinstance(self.player.dialog, ShelfDialog)

    def choice(self):
        buttons = [b for b in self.window.game_screen.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()]
        if buttons:
            button = self.rng.choice(buttons)
            self.player.tap_widget(button, button.rect().center())

    def stroke(self):
        if isinstance(board := self.window.game_screen, ClassBoard) and board.field.isVisible():
            QTest.keyClicks(board.field, " ".join(self.rng.choices(NUMBERS, k=self.rng.randint(1, 6))))
        if not (desk := self.player.desk):
            return
        rng, paper = self.rng, desk.canvas.view.paper
        if getattr(desk.tool, "gun", None) and rng.random() < 0.8:
            fire(self.player)
        elif hasattr(desk.tool, "limits") and rng.random() < 0.85:
            length = rng.uniform(0.5, 7)
            self.player.draw(arc(desk.tool.nose, length, rng.uniform(-35, 35) * length, samples=6))
        else:
            spots = [(rng.uniform(0, paper.width), rng.uniform(0, paper.height)) for _ in range(rng.randint(1, 4))]
            self.player.draw(spots)

    def key(self):
        self.player.keys(self.rng.choice(KEYS.split()))

    def click(self):
        at = QPoint(self.rng.randrange(1, self.window.width()), self.rng.randrange(40, self.window.height()))
        self.rng.choice((QTest.mouseClick, QTest.mouseDClick))(self.window.windowHandle(), LEFT, pos=at)

    def undo(self):
        self.window.menus.named[self.rng.choice(("undo", "undo", "redo"))].trigger()

    def command(self):
        if self.rng.random() < 0.04:
            self.window.teach(*self.rng.choice([("airfight", n) for n in range(6)] + [("irim", 0), ("irim", 1)]))
        else:
            self.window.menus.named[self.rng.choice(sorted(set(self.window.menus.named) - {"quit"}))].trigger()

    def wait(self):
        QTest.qWait(20)

    def resize(self):
        if not self.window.isFullScreen():
            self.window.resize(*self.rng.choice(SIZES))

    def measure(self):
        """Chance alone seldom takes out an instrument, and hardly ever finds its knob or its edge."""
        if self.player.desk and not isinstance(self.player.desk.tool, Doodling):
            self.window.menus.named["pen"].trigger()
        if not (desk := self.player.desk) or not isinstance(tool := desk.tool, Doodling):
            return
        desk.setFocus()
        for key in self.rng.sample("RP", self.rng.randint(1, 2)):
            self.player.keys(key)
        for instrument in list(tool.instruments.out.values()):
            aside = self.rng.choice((-2, -0.5, 2)) * instrument.type_size
            start = self.rng.choice((instrument.knob, instrument.pose.to_page((1, aside))))
            view = desk.canvas.view
            if view.visible.contains(*start):
                end = QPointF(self.rng.randrange(view.width), self.rng.randrange(view.height))
                self.player.draw([start, view.to_page(end)])
                self.seen[type(instrument).__name__] += 1

    def phone(self):
        """An order from a seat's phone, legal or not, where the window listens for any."""
        switchboard = getattr(self.player.desk, "switchboard", None)
        if not (switchboard and switchboard.phones and switchboard.table.keys):
            self.stroke()
            return
        link = switchboard.phones.link(self.rng.choice(sorted(switchboard.table.keys)))
        told = phones.request(link, "news")
        if told.status != 429:
            picks = (
                self.rng.choice(ANGLES[1:-1]),
                *(self.rng.choice([*kind, kind.STEADY]) for kind in (Throttle, Pitch)),
            )
            given = phones.fly(*picks) if self.rng.random() < 0.97 else {"order": "resign"}
            answer = phones.order(link, given, told.json["news"]["turn"], told.json["news"]["sealed"])
            assert answer.status in (200, 409, 422, 429), answer
            self.seen[f"phone {answer.status}"] += 1

    def give_up(self):
        """Few of its games would end otherwise."""
        self.window.menus.named["resign"].trigger()
        self.settle()
        self.choice()

    def watch(self):
        """Only a game of computers alone has single steps and a speed."""
        self.switch(pilots=("rookie",))
        for act in (*self.rng.choices((self.choice, self.key, self.wait), k=8), self.switch):
            self.settle()
            if not self.player.dialog and not QApplication.activePopupWidget():
                act()

    def switch(self, pilots=(None,) * 6 + LEVELS + ("phone",) * 3):
        self.player.command("new")
        dialog = self.player.dialog
        dialog.tabs.setCurrentIndex(self.rng.choice((0, 0, 0, 1, 1, 2)))
        self.fiddle(dialog.tabs.currentWidget(), 0.3)
        for row in dialog.tabs.currentWidget().findChildren(SeatRow):
            pilot = self.rng.choice(pilots)
            row.pilot.value = None if pilot == "phone" and dialog.tabs.currentIndex() != 1 else pilot
        dialog.choices.take_primary()

    def fiddle(self, form, chance):
        for pick in form.findChildren(Pick):
            if self.rng.random() < chance:
                pick.setCurrentIndex(index := self.rng.randrange(pick.count()))
                pick.activated.emit(index)
        for tick in form.findChildren(Tick):
            if self.rng.random() < chance:
                tick.click()

    def answer(self, dialog):
        if isinstance(dialog, QFileDialog) and self.rng.random() < 0.5:
            files = sorted(self.folder.iterdir())
            opening = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen
            if files or not opening:
                self.player.choose_file(self.rng.choice(files) if opening else self.folder / self.rng.choice("abc"))
                return
        if isinstance(dialog, Dialog) and self.rng.random() < 0.7:
            for tabs in dialog.findChildren(QTabWidget):
                tabs.setCurrentIndex(self.rng.randrange(tabs.count()))
            self.fiddle(dialog, 0.1)
            self.rng.choice([choice for choice in dialog.choices.choices if choice.enabled]).act()
        else:
            dialog.reject()

    def check_no_dead_end(self):
        """Whatever the monkey has done, plain keys and the buttons on show get the game going again."""
        while dialog := QApplication.activePopupWidget() or self.player.dialog:
            dialog.close()
        if not (desk := self.player.desk):
            return
        self.player.device = "mouse"
        self.window.activateWindow()
        self.window.game_screen.setFocus()
        before = desk.record.played
        for _ in range(300):
            if self.player.dialog or self.player.desk is not desk or desk.record.played != before:
                return
            assert self.player.prompt, "nothing says what to do"
            if isinstance(desk.tool, computer.ComputerTurn):
                desk.background.wait()  # qWait holds Python's lock, which would starve a pilot that is thinking.
                self.wait()  # Its buttons would only hold it up.
            elif isinstance(desk.tool, Waiting) and self.rng.random() < 0.5:
                self.phone()
            else:
                self.rng.choice((self.choice, self.wait, lambda: self.player.keys("Up", "Right", "Return")))()
            self.settle()
        raise AssertionError(f"stuck at {self.player.prompt!r}, {self.player.note!r}, {self.window.preferences}")

    def check_nothing_is_lost(self):
        assert self.window.autosave.flush() is None
        shelf = self.window.autosave.shelf
        saved = [load(path) for path in shelf.paths() + shelf.paths(deleted=True)]
        for record in self.kept.values():
            assert any((found.seed, found.steps) == (record.seed, record.steps) for found in saved)
        board_file = preferences.home() / "class-board.json"
        (on_disk := Keeper(board_file)).catch_up()
        assert on_disk.boards == keeper_of(board_file).boards


def main(actions, seed):
    faulthandler.enable()
    troubles = []
    sys.excepthook = lambda *error: troubles.append("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(lambda kind, context, text: "This plugin does not" in text or troubles.append(text))
    computer.PACE_MS = 0
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as files:
        os.environ.update(SAMOLOTY_HOME=home, SAMOLOTY_LISTEN="127.0.0.1:0")
        QApplication(["monkey", "-style", "Fusion"])
        monkey = Monkey(Player(Window()), seed, Path(files))
        monkey.window.show()
        try:
            monkey.run(actions)
        except Exception:
            troubles.append(traceback.format_exc())
        monkey.window.close()
    print(f"{monkey.done} actions, at: {dict(monkey.seen)}")
    print(f"{len(monkey.kept)} games kept; {len(monkey.shelf_watch.seen)} ends, rounds and positions watched")
    for trouble, count in Counter(troubles).items():
        print(f"{count} times: {trouble}")
    return bool(troubles)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
