"""The Windows programs that `.ci/windows` has made, in real windows under Wine, worked from outside."""

import json
import os
import shutil
import struct
import subprocess
import time
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.airfight.duels import SAMPLE
from tests.arcade.ui import test_real_keys as keys
from tests.support.pdf import texts
from tests.support.phones import fly
from tests.test_real_window import Desktop, until

DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PORTABLE = DRIVE / "Gry uczniów" / "samoloty"
SCRIPTS = DRIVE / "venv" / "Scripts"
WITHOUT_CONSOLE = 2  # The subsystem that a program's header names.


@pytest.fixture
def desktop(tmp_path):
    return Desktop(os.environ["DISPLAY"], tmp_path)


@contextmanager
def started(desktop, *command, cwd=None):
    environment = os.environ | {"SAMOLOTY_HOME": f"Z:{desktop.home}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(["/usr/lib/wine/wine64", *command], env=environment, cwd=cwd, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


def command(desktop, *arguments):
    with started(desktop, PORTABLE / "samoloty.exe", *arguments, cwd=desktop.home) as process:
        output = process.communicate(timeout=200)[0]
        assert process.returncode == 0, output
        return output


def activate():
    """Until the window has kept the keys for a second: it is slow to come, and xdotool gives up if one vanishes."""
    find = ["xdotool", "search", "--onlyvisible", "--name", "Samoloty$", "windowactivate"]
    for _ in range(180):
        subprocess.run(find, capture_output=True, timeout=60)
        time.sleep(1)
        if b"Samoloty" in subprocess.run(["xdotool", "getwindowfocus", "getwindowname"], capture_output=True).stdout:
            return
    pytest.fail("no window came")


def still_page(desktop):
    before = desktop.page()
    time.sleep(0.5)
    return before == desktop.page() and before


@pytest.mark.parametrize("folder", [PORTABLE, SCRIPTS], ids=["portable", "pip"])
def test_the_window_opens_with_no_console_and_a_turn_is_flown_saved_and_exported(desktop, folder):
    header = (folder / "samoloty-window.exe").read_bytes()
    assert header[struct.unpack_from("<I", header, 0x3C)[0] + 0x5C] == WITHOUT_CONSOLE
    with started(desktop, folder / "samoloty-window.exe") as program:
        activate()
        left, top, scale = until(lambda: still_page(desktop))
        moves = [word for x in range(9, 15) for word in ("mousemove", round(left + x * scale), round(top + 12 * scale))]
        desktop.do(*moves[:3], "mousedown", 1, *moves[3:], "mouseup", 1)
        assert until(desktop.saved).state.plane.nose.point == pytest.approx((15, 12), abs=0.2)
        desktop.do("key", "Return")
        until(lambda: desktop.saved().state.seat == 1)
        desktop.do("key", "ctrl+q")
        assert program.wait(60) == 0
    assert not (desktop.home / "errors.log").exists()
    command(desktop, "export", r"shelf\*.samoloty", "-o", "łódź.pdf")
    assert "Player 2, turn 1" in texts(desktop.home / "łódź.pdf")[0]


def test_the_portable_commands_find_their_translations_and_workers(desktop):
    shutil.copy(SAMPLE, desktop.home / "duel.samoloty")
    assert "Zwycięstwo: Ola" in command(desktop, "log", "duel.samoloty", "--language", "pl")
    (desktop.home / "pdf").mkdir()
    for number in range(11):
        shutil.copy(SAMPLE, desktop.home / f"{number}.samoloty")
    assert "12/12" in command(desktop, "export", "*.samoloty", "-o", "pdf")
    assert len(list((desktop.home / "pdf").glob("*.pdf"))) == 12
    assert '"wins"' in command(desktop, "simulate", "--games", "2", "--pilots", "veteran,rookie", "--json")


def test_the_portable_build_hosts_phones(desktop):
    with started(desktop, PORTABLE / "samoloty.exe", "host", "--listen", "127.0.0.1:0") as host:
        links = list(islice((line.split()[-1] for line in host.stdout if "http://" in line), 2))
        for link in links:
            with urlopen(link + "news") as answer:
                turn = json.load(answer)["news"]["turn"]
            urlopen(link + "order", json.dumps({"turn": turn, "order": fly()}).encode()).close()
        assert until(desktop.saved).cursor == 1


def test_the_portable_folder_has_its_licences_and_none_of_wine_s_stand_ins():
    names = {path.name.lower() for path in PORTABLE.rglob("*")}
    assert names >= {"lgpl-3.0.txt", "license_geos", "python.txt"}
    assert not names & {"icuuc.dll", "icuuc78.dll", "mscms.dll"}


def test_both_players_fire_with_their_ctrls_at_once(desktop):
    script = SCRIPTS / "python.exe", "-m", "tests.arcade.ui.real_window"
    with started(desktop, *script, cwd=DRIVE / "samoloty") as program:
        cockpit = keys.Desktop(desktop.environment, (line for line in program.stdout if line.startswith("{")))
        cockpit.until(bool)
        activate()
        cockpit.until(lambda state: state["focus"])
        cockpit.do("key", "Return", "keydown", "Up", "keydown", keys.X)
        cockpit.until(lambda state: all(state["airborne"]))
        cockpit.do("keydown", keys.LEFT_CTRL, "keydown", keys.RIGHT_CTRL)
        cockpit.until(lambda state: min(state["shots"]) > 4)
        cockpit.do("keyup", keys.LEFT_CTRL, "keyup", keys.RIGHT_CTRL)
        cockpit.do("keydown", keys.LEFT_SHIFT, "key", keys.RIGHT_SHIFT, "keyup", keys.LEFT_SHIFT)
        cockpit.until(lambda state: all(state["selected"]))
        assert cockpit.settled()["selected"] == [1, 1]
        cockpit.do("keyup", "Up", "keyup", keys.X)
