"""Times a turn's last order until the slowest of four phones has the revealed turn, and has painted it.

xvfb-run -s "-screen 0 1920x1080x24" python -m tests.benchmarks.phones [TURNS [FIRST_SEED]]    It needs Chromium.
"""

import os
import random
import statistics
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from samoloty.core.record import Seat
from samoloty.games import load
from samoloty.irim import pilots
from samoloty.saves.format import encode
from samoloty.window.window import Window
from tests.irim.flying import EWA, JAN, OLA, sortie
from tests.support.phones import Phone, chromium, hosting, until
from tests.support.player import Player

# The timer runs once the frame that the change asked for has been handed over to be painted.
STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("click", () => { window.tapped = now(); }, true);
    new MutationObserver(([change]) => {
        const turn = document.body.dataset.turn, shown = now();
        if (change.oldValue !== turn) requestAnimationFrame(() => setTimeout(() => window.painted([shown, now()])));
    }).observe(document.body, { attributeFilter: ["data-turn"], attributeOldValue: true });
}"""


@contextmanager
def by_command(record, folder):
    (file := folder / "sortie.samoloty").write_bytes(encode(record))
    with hosting(file) as host:
        yield host.links, lambda: load(Path(host.file))


@contextmanager
def in_the_window(record, folder):
    player = Player(Window())
    player.window.setGeometry(0, 0, 1920, 1080)
    player.window.show()
    player.window.play(record, record.people)
    player.click("Back to the sheet")
    yield [player.desk.switchboard.phones.link(seat) for seat in record.people], lambda: player.record
    player.window.close()


def play(browser, links, latest, rng):
    phones, painted = [Phone(browser, link) for link in links], []
    for phone in phones:
        phone.do(lambda page: (page.expose_function("painted", painted.append), page.evaluate(STOPWATCH)))
    while not (record := latest()).state.ending:
        painted.clear()
        for seat in record.state.flying:
            flight = pilots.decide("veteran", record.options, record.state, seat, rng)
            phones[seat].pick(flight.angle, flight.throttle.value, flight.pitch.value)
        for seat in record.state.flying:
            phones[seat].do(lambda page: page.wait_for_timeout(200))  # People do not tap within a frame of each other.
            phones[seat].tap("#send")
        while len(painted) < len(phones):
            phones[0].do(lambda page: page.wait_for_timeout(300))
        tapped = phones[seat].do(lambda page: page.evaluate("tapped"))
        yield [max(moments) - tapped for moments in zip(*painted, strict=True)]
        until(lambda record=record: latest().cursor > record.cursor)
    for phone in phones:
        phone.close()


def main(turns=60, first_seed=1):
    app = QApplication(["phones", "-style", "Fusion"])
    with chromium() as browser:
        for host in (by_command, in_the_window):
            times, seeds = [], count(first_seed)
            while len(times) < turns:
                with tempfile.TemporaryDirectory() as folder:
                    os.environ.update(SAMOLOTY_HOME=folder, SAMOLOTY_LISTEN="127.0.0.1:0")
                    record = sortie(OLA, JAN, EWA, Seat("Adam"), seed=next(seeds))
                    with host(record, Path(folder)) as (links, latest):
                        times += play(browser, links, latest, random.Random(record.seed))
            print(f"{host.__name__} on {app.platformName()}, {len(times)} turns: median / p95 in ms")
            for name, column in zip(("in the page", "painted"), zip(*times, strict=True), strict=True):
                p95 = statistics.quantiles(column, n=20, method="inclusive")[-1]
                print(f"  {name}: {statistics.median(column):.0f} / {p95:.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
