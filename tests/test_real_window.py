"""The installed program in a real X window, with real pointer events.

SAMOLOTY_PROGRAM names another build to try, such as the portable one.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from samoloty.games import load
from tests.airfight.duels import SAMPLE
from tests.support.pdf import texts
from tests.support.phones import PROGRAM

needs_x = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def until(found):
    for _ in range(600):
        if result := found():
            return result
        time.sleep(0.05)
    raise TimeoutError


class Desktop:
    def __init__(self, display, home):
        self.display, self.home = display, home
        self.environment = {
            "DISPLAY": display,
            "SAMOLOTY_HOME": str(home),
            "LANG": "C.UTF-8",
            "PATH": os.environ["PATH"],
        }

    def do(self, *arguments):
        subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.environment, check=True, capture_output=True, timeout=30
        )

    def pixels(self):
        return np.array(ImageGrab.grab(xdisplay=self.display)).astype(int)

    def page(self):
        """Its left, its top and the pixels to a square, found by its grid's colour."""
        grid = (self.pixels() == (0xCF, 0xE0, 0xF0)).all(axis=2)
        columns, rows = np.flatnonzero(grid.sum(axis=0) > 200), np.flatnonzero(grid.sum(axis=1) > 200)
        if len(columns) < 41 or len(rows) < 29:
            return None
        scale = (columns[-1] - columns[0]) / 40
        return columns[0] - scale, rows[0] - scale, scale

    def saved(self):
        bookmark = self.home / "shelf" / "last.txt"
        return load(bookmark.with_name(bookmark.read_text())) if bookmark.exists() else None

    @contextmanager
    def window(self, *arguments):
        with running(*PROGRAM, *arguments, env=self.environment) as program:
            until(self.page)
            self.do("search", "--sync", "--onlyvisible", "--name", "Samoloty$", "windowfocus", "--sync")
            yield
            assert program.poll() is None
        assert not (self.home / "errors.log").exists(), (self.home / "errors.log").read_text()


@pytest.fixture
def desktop(home):
    read, write = os.pipe()
    with running("Xvfb", "-displayfd", str(write), "-screen", "0", "1024x768x24", "-noreset", pass_fds=[write]):
        os.close(write)
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        yield Desktop(f":{number}", home)


@needs_x
def test_a_turn_by_real_pointer_and_keys_is_flown_saved_and_exported(desktop, tmp_path):
    with desktop.window():
        left, top, scale = desktop.page()
        moves = [word for x in range(9, 15) for word in ("mousemove", round(left + x * scale), round(top + 12 * scale))]
        desktop.do(*moves[:3], "mousedown", 1, *moves[3:], "mouseup", 1)
        assert until(desktop.saved).state.plane.nose.point == pytest.approx((15, 12), abs=0.2)
        desktop.do("key", "Return")
        until(lambda: desktop.saved().state.seat == 1)
        desktop.do("key", "ctrl+e", "search", "--sync", "--onlyvisible", "--name", "Save as", "windowfocus", "--sync")
        desktop.do("key", "ctrl+a", "type", f"{tmp_path}/duel")
        desktop.do("key", "Return")
        until((tmp_path / "duel.pdf").exists)
    assert "Player 2, turn 1" in texts(tmp_path / "duel.pdf")[0]


@needs_x
@pytest.mark.parametrize("tabs", [1, 2], ids=["irim", "arcade"])
def test_new_game_starts_each_related_game(desktop, tabs):
    with desktop.window(SAMPLE):
        desktop.do("key", "ctrl+n", "search", "--sync", "--onlyvisible", "--name", "New game", "windowfocus", "--sync")
        desktop.do("key", *["ctrl+Tab"] * tabs, "Return")
        if tabs == 1:
            assert until(lambda: desktop.saved().game == "irim")
        else:
            desktop.do("search", "--sync", "--onlyvisible", "--name", "Rookie.*Samoloty$", "windowfocus", "--sync")
            desktop.do("key", "Return", "sleep", 0.5)
            halves = desktop.pixels()
            assert until(lambda: (desktop.pixels() != halves).any()), "the round runs by itself"


def test_the_commands_find_their_fonts_translations_and_data(tmp_path):
    def run(*arguments):
        return subprocess.run(
            [*PROGRAM, *map(str, arguments)], check=True, capture_output=True, encoding="utf-8"
        ).stdout

    run("export", SAMPLE, "-o", tmp_path / "duel.pdf", "--language", "pl")
    run("export", SAMPLE, "-o", tmp_path / "duel.svg")
    run("kit", "-o", tmp_path / "kit.pdf")
    assert "Zwycięstwo: Ola" in texts(tmp_path / "duel.pdf")[0] and b"Pangolin" in (tmp_path / "duel.pdf").read_bytes()
    assert any("Skies Over Irim" in page for page in texts(tmp_path / "kit.pdf"))
    for game in ("airfight", "irim", "arcade"):
        assert '"wins"' in run("simulate", "--game", game, "--games", 1, "--pilots", "veteran,rookie", "--json")
