"""Times everything that a user waits for, in a real window.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.waits

Each figure runs from the input to the end of the repaint that it causes.
"""

import gc
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEventLoop, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from samoloty.airfight.pilots import decide
from samoloty.airfight.rules.flight import crash_site, fly
from samoloty.airfight.rules.orders import Fly
from samoloty.airfight.ui import sights
from samoloty.airfight.ui.aiming import Aiming
from samoloty.core.match import Match
from samoloty.drawing.exports import pdf
from samoloty.drawing.report import report
from samoloty.games import decode, load, sheet_of
from samoloty.irim import pilots as irim_pilots
from samoloty.irim import rules as irim_rules
from samoloty.irim.rules import setup as irim_setup
from samoloty.irim.rules.model import Hits
from samoloty.irim.rules.model import Options as IrimOptions
from samoloty.irim.rules.orders import Overrule as Mend
from samoloty.irim.ui import sights as irim_sights
from samoloty.saves.format import encode
from samoloty.ui.sheet.framing import framed
from samoloty.ui.tools.replay import Timeline
from samoloty.window.window import Window
from tests.airfight.duelling import dot_for
from tests.airfight.duels import SEATS, aimed, long_duel
from tests.support.player import MOVE, PRESS, RELEASE, Player

USUAL = 140  # Steps; a duel between veterans has about as many.
RUNS = 25
FRAMES = {"airfight": sights.frame, "irim": irim_sights.frame}


class Stopwatch:
    def __init__(self, player):
        self.player, self.times = player, {}

    def __call__(self, name, act, rest=True):
        if rest:
            self.rest()
        began = time.perf_counter()
        act()
        QApplication.processEvents()
        self.times.setdefault(name, []).append(1000 * (time.perf_counter() - began))

    def rest(self):
        self.player.desk.canvas.skip_animation()
        self.player.desk.follower.arrive()
        self.player.window.autosave.flush()
        QApplication.processEvents()


def time_turns(watch, player):
    rng, desk = random.Random(1), player.desk
    while len(watch.times.get("shot to suggestion", ())) < RUNS:
        state, options = player.state, player.record.options
        if state.ending:
            player.window.play(
                replace(player.record, steps=player.record.steps[:-40], cursor=player.record.cursor - 40)
            )
            desk = player.desk
            continue
        order = decide("veteran", options, state, desk.awaited[0], rng)
        desk.follower.arrive()
        if isinstance(order, Fly) and not crash_site(flight := fly(state.plane.nose, order.course), options.paper):
            watch.rest()
            player.point(PRESS, flight.points[0])
            for point in flight.points[1:]:
                watch("pen move", lambda point=point: player.point(MOVE, point), rest=False)
            watch("pen-up to inked flight", lambda flight=flight: player.point(RELEASE, flight.points[-1]))
            if player.state.flown:
                watch("undo", lambda: player.command("undo"))
                player.command("redo")
            if player.state.flown and isinstance(desk.tool, Aiming):
                dot = dot_for(player, aimed(player.state, desk.tool.gun).bearing)
                player.point(PRESS, dot)
                watch("shot to suggestion", lambda dot=dot: player.point(RELEASE, dot))
        else:
            desk.give(desk.awaited[0], order)


def time_views(watch, player):
    canvas, window = player.desk.canvas, player.window
    for run in range(RUNS):
        watch(
            "zoom",
            lambda run=run: canvas.look_at(canvas.view.zoomed(1.2 if run % 10 < 5 else 1 / 1.2, QPointF(700, 400))),
        )
    for run in range(RUNS):
        watch("pan", lambda run=run: canvas.look_at(canvas.view.panned(QPointF(20 if run < 12 else -20, 5))))
    canvas.look_at(canvas.view.fitted())
    for run in range(RUNS):
        watch("resize", lambda run=run: window.resize(1920 - 8 * (run % 2), 1080 - 8 * (run % 2)))
    whole = canvas.view.fitted()
    close = framed(whole, FRAMES[player.record.game](player.record))
    for run in range(RUNS):
        start, end = (whole, close) if run % 2 else (close, whole)
        for share in (0.2, 0.5, 0.8):
            watch("a frame of the view's glide", partial(canvas.show_view, start.towards(end, share)))
        watch("the sharp picture", partial(canvas.show_view, end, at_rest=True))
        watch("then all its old ink too", partial(wait_until, lambda: canvas.at_rest), rest=False)
    player.command("replay")
    slider = player.desk.dock(Timeline).slider
    for name, stride in (("scrubbing, a step", 1), ("scrubbing, 2% of the duel", max(1, slider.maximum() // 50))):
        slider.setValue(slider.maximum())
        for run in range(2 * RUNS):
            watch(
                name,
                lambda run=run, stride=stride: slider.setValue(slider.value() + (-stride if run < RUNS else stride)),
            )
    player.keys("Esc")


def time_tools(watch, player):
    canvas = player.desk.canvas
    player.command("pen")
    player.keys("P")
    watch.rest()
    (protractor,) = player.desk.tool.instruments.out.values()
    for name, (x, y) in (
        ("turning the protractor", protractor.knob),
        ("doodling", canvas.view.to_page(QPointF(30, 30))),
    ):
        player.point(PRESS, (x, y))
        for run in range(RUNS):
            watch(name, partial(player.point, MOVE, (x + run / 10, y + run / 10)), rest=False)
        player.point(RELEASE, (x + RUNS / 10, y + RUNS / 10))
    player.command("pen")


def wait_until(done):
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def time_files(watch, player, record, folder):
    file = folder / "duel.samoloty"
    file.write_bytes(encode(record))
    shelf = player.window.autosave.shelf.folder
    for number in range(1000):
        os.link(file, shelf / f"{record.cursor}-{number}.samoloty")
    for _ in range(5):
        watch("reading a file", lambda: load(file))
        watch("opening a file", lambda: player.window.games.open_file(file))
        watch("shelf of 1,000", lambda: (player.command("shelf"), player.dialog.grab()))
        player.dialog.reject()
        watch("export to PDF", lambda: pdf(report(sheet_of(record)), "duel"))
    if record.cursor < 2 * USUAL:
        player.command("shelf")
        watch("reading all 1,000 for search", lambda: wait_until(lambda: player.dialog.index.is_complete))
        for words in ("o", "ola", "ola fuel", ""):
            watch("searching 1,000", partial(player.dialog.search.setText, words))
        player.dialog.reject()
    shutil.rmtree(shelf)
    file.unlink()


def time_commands(watch, record, folder):
    file = folder / "game.samoloty"
    file.write_bytes(encode(record))
    for name, arguments in (("export", ["-o", folder / "game.pdf"]), ("log", ["--json"])):
        command = [sys.executable, "-m", "samoloty", name, file, *arguments]
        for _ in range(5):
            watch(f"samoloty {name}", partial(subprocess.run, command, check=True, capture_output=True))


def time_printing(watch, record, folder):
    """A small order beside the usual game, and the largest beside the long one."""
    pairs, groups = (1, 2) if record.cursor < 2 * USUAL else (20, 26)
    commands = {"samoloty kit, 1 or 20 pairs": ["kit", "--game", record.game, "--pairs", str(pairs)]}
    if record.game == "airfight":
        commands["samoloty worksheets, 2 or 26 groups"] = ["worksheets", "--groups", str(groups)]
    for name, arguments in commands.items():
        command = [sys.executable, "-m", "samoloty", *arguments, "-o", folder / "pages.pdf"]
        for _ in range(3):
            watch(name, partial(subprocess.run, command, check=True, capture_output=True))


def time_orders(watch, player):
    while len(watch.times.get("order to revealed turn", ())) < RUNS:
        seat = player.desk.awaited[0]
        order = irim_pilots.decide("veteran", player.record.options, player.state, seat, random.Random(1))
        if seat == 0:
            player.click("I am")
            watch("previewing a turn", lambda: player.keys("Right"))
            player.desk.give(seat, order)
            continue
        watch("order to revealed turn", partial(player.desk.give, seat, order))
        player.command("undo")
        player.click("Allow")
        watch("undo", lambda: player.keys("Return"))


def long_sortie(turns):
    """Kept flying by mending each craft after every hit."""
    rng = random.Random(turns)
    match = Match(irim_rules, irim_setup.new_record(SEATS, IrimOptions(turn_limit=None), 1))
    while match.state.turn <= turns:
        for seat, craft in enumerate(match.state.craft):
            if craft.hits != Hits():
                match.give(0, Mend(seat, Hits(), craft.speed, craft.altitude, craft.bank, craft.strain))
        for seat in (0, 1):
            match.give(seat, irim_pilots.decide("veteran", match.record.options, match.state, seat, rng))
        if not match.awaited:
            match.record = match.record.at(match.record.cursor - 6)
    return match.record


def measure(record):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SAMOLOTY_HOME"] = folder
        player = Player(Window())
        player.window.notice.hide()
        player.window.setGeometry(0, 0, 1920, 1080)
        player.window.show()
        player.window.play(record)
        QTest.qWait(700)
        watch = Stopwatch(player)
        time_views(watch, player)
        time_tools(watch, player)
        (time_turns if record.game == "airfight" else time_orders)(watch, player)
        time_files(watch, player, record, Path(folder))
        time_commands(watch, record, Path(folder))
        time_printing(watch, record, Path(folder))
        player.window.close()
    return watch.times


def megabytes(record):
    data = encode(record)
    tracemalloc.start()
    loaded = decode(data)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return f"{len(loaded.steps)} steps: file {len(data) / 1e6:.2f} MB, in memory {held / 1e6:.2f} MB"


def main():
    app = QApplication(["waits", "-style", "Fusion"])
    records = [long_duel(USUAL), long_duel(10 * USUAL), long_sortie(40), long_sortie(400)]
    gc.freeze()  # As the program does once it has started.
    columns = [measure(record) for record in records]
    print(f"On {app.platformName()}: median / p95 in ms", *map(megabytes, records), sep="\n")
    print("| Wait | Airfight | Ten times | Irim | Ten times |")
    for name in dict.fromkeys(name for column in columns for name in column):
        cells = [
            f"{statistics.median(times):.0f} / {statistics.quantiles(times * 2, n=20, method='inclusive')[-1]:.0f}"
            if (times := column.get(name))
            else ""
            for column in columns
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
