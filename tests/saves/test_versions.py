"""What earlier releases saved opens whole, and the format cannot change unnoticed."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from samoloty.arcade.ui.keys import Bindings
from samoloty.core.record import Assist, Seat
from samoloty.games import REAL_TIME, TURN_BASED, load, log_of
from samoloty.saves.format import encode
from samoloty.saves.upgrades import VERSION
from samoloty.ui.preferences import Preferences, recall
from samoloty.window.window import Window
from tests.saves.schema import SNAPSHOT, schema

HERE = Path(__file__).parent
KEPT = sorted(HERE.glob("v*.samoloty"))
OLD_HOME = HERE / "v1-home"


def test_the_format_is_the_one_that_this_version_had_when_it_was_raised():
    assert schema() == SNAPSHOT.read_text("utf-8"), "add a step to saves/upgrades.py: see docs/architecture.md"


def test_a_sample_of_every_game_and_version_is_kept():
    found = {(file["game"], file["version"]) for path in KEPT for file in [json.loads(path.read_bytes())]}
    assert found == {(game, version) for game in TURN_BASED for version in range(1, VERSION + 1)} | {
        (REAL_TIME, version) for version in range(2, VERSION + 1)
    }


def holds(new, old):
    """Whether every value of the old JSON stands at the same place in the new."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old, strict=True)) if isinstance(old, list) else new == old


@pytest.mark.parametrize("path", [*KEPT, *sorted(OLD_HOME.rglob("*.samoloty"))], ids=lambda path: path.name)
def test_every_kept_file_opens_with_every_value_that_it_had(path):
    old = json.loads(path.read_bytes()) | {"version": VERSION}
    old.setdefault("assists", old.pop("favours", None))
    assert holds(json.loads(encode(load(path))), old)


def test_version_1_still_tells_the_same_duel():
    record = load(HERE / "v1-airfight.samoloty")
    assert log_of(record).standing() == "Ola wins: Janek runs out of fuel and glides down."
    assert (len(record.steps), record.state.turn, record.state.planes[0].speed) == (133, 22, 1)


def test_the_first_releases_shelf_and_settings_open_whole(home, open_window):
    shutil.copytree(OLD_HOME, home)
    fresh = Window()
    assert fresh.size() == QSize(760, 640) and fresh.notice.isHidden()
    fresh.close()
    fresh.deleteLater()
    player = open_window()
    assert player.window.preferences == Preferences("pl", "dark", animations=False, explain=True)
    assert (player.record.cursor, len(player.record.steps)) == (5, 6)
    assert player.record.assists == (Assist("hint", 0, 0), Assist("take_back", 0, 0))
    assert [len(player.window.autosave.paths(deleted)) for deleted in (False, True)] == [2, 1]
    assert (recall("folder", ""), Bindings().name(1, "fire")) == ("C:/Users/Żaneta/Gry, stare", "W")
    player.command("new")
    player.dialog.tabs.setCurrentIndex(2)
    assert player.dialog.forms[2].seats[0].seat == Seat('Żaneta, "Z"')
