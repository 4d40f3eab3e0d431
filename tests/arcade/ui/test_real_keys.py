"""Keys as an X server sends them, which is the only way to have a left and a right Shift."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import islice

import pytest

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
LEFT_SHIFT, RIGHT_SHIFT, LEFT_CTRL, RIGHT_CTRL, FULL_STOP, Q, X = "50", "62", "37", "105", "60", "24", "53"
PATIENCE = 600  # Reports of the window's state: about 20 s.


@contextmanager
def running(*command, **more):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, environment, reports):
        self._environment, self._reports = environment, reports

    def do(self, *words):
        subprocess.run(["xdotool", *words], env=self._environment, check=True)

    def until(self, condition):
        state = None
        for line in islice(self._reports, PATIENCE):
            if condition(state := json.loads(line)):
                return state
        pytest.fail(f"the window closed, or stayed at {state}")

    def settled(self):
        """The state once nobody has fired for a third of a second."""
        state = self.until(bool)
        while (later := self.until(lambda now, then=state: now["steps"] > then["steps"] + 20))["shots"] != state[
            "shots"
        ]:
            state = later
        return later


@pytest.fixture
def desktop(request):
    with running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-noreset", stderr=subprocess.DEVNULL
    ) as server:
        environment = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        subprocess.run(["setxkbmap", getattr(request, "param", "us")], env=environment, check=True)
        command = sys.executable, "-m", "tests.arcade.ui.real_window"
        with running(*command, env=environment, cwd=request.config.rootpath) as window:
            desktop = Desktop(environment, window.stdout)
            desktop.do("windowfocus", str(desktop.until(bool)["window"]))
            desktop.until(lambda state: state["focus"])
            desktop.do("key", "Return", "keydown", "Up", "keydown", X)
            desktop.until(lambda state: all(state["airborne"]))
            yield desktop


def test_left_and_right_shift_and_ctrl_belong_to_different_players(desktop):
    desktop.do("key", RIGHT_SHIFT)
    assert desktop.until(lambda state: any(state["selected"]))["selected"] == [1, 0]
    desktop.do("key", LEFT_SHIFT, "key", LEFT_SHIFT)
    desktop.until(lambda state: state["selected"] == [1, 2])

    desktop.do("keydown", RIGHT_CTRL)
    assert desktop.until(lambda state: state["shots"][0] > 4)["shots"][1] == 0
    desktop.do("keydown", LEFT_CTRL, "keyup", RIGHT_CTRL)
    first = desktop.until(lambda state: state["shots"][1] > 2)["shots"][0]
    assert desktop.until(lambda state: state["shots"][1] > 6)["shots"][0] == first

    desktop.do("key", Q)  # With Ctrl held, this is the shortcut for Quit.
    desktop.until(lambda state: state["selected"] == [1, 0])

    desktop.do("keyup", LEFT_CTRL, "keydown", LEFT_SHIFT, "keydown", FULL_STOP)  # Qt now calls it ">".
    desktop.until(lambda state: state["shots"][0] > first + 4)
    desktop.do("keyup", LEFT_SHIFT, "keyup", FULL_STOP)
    assert desktop.settled()["shots"][0] < first + 60


@pytest.mark.parametrize(("desktop", "names"), [("fr", "WCXQAS"), ("ru", "ЯСЧФЙЫ")], indirect=["desktop"])
def test_on_another_layout_player_2_takes_off_and_the_keys_bear_its_letters(desktop, names):
    desktop.do("key", Q)
    assert desktop.until(lambda state: state["selected"] == [0, 1])["keys"] == [*names]
