import pytest

from tests.airfight.duels import SAMPLE
from tests.irim.flying import JAN, OLA, sortie
from tests.support.monkey import Monkey
from tests.support.shelf_watch import ShelfWatch


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_meets_no_exception_and_no_dead_end_and_loses_no_duel(player, tmp_path, seed):
    (tmp_path / "files").mkdir()
    monkey = Monkey(player, seed, tmp_path / "files")
    monkey.run(750)
    assert monkey.kept and {"Flying", "Aiming"} < set(monkey.seen)


def test_a_monkey_kept_at_the_class_board_meets_no_exception_and_loses_no_number(player, tmp_path):
    (tmp_path / "files").mkdir()
    monkey = Monkey(player, 0, tmp_path / "files")
    for _ in range(8):
        while player.dialog:
            player.dialog.reject()
        player.command("board")
        keeper = player.window.game_screen.keeper
        monkey.run(50)
    assert monkey.seen["ClassBoard"] > 100 and keeper.earlier


def test_it_reaches_the_instruments_and_the_pace_of_a_computer_duel(player, tmp_path):
    monkey = Monkey(player, 0, tmp_path)
    for act in [monkey.measure] * 8 + [monkey.watch] * 6:
        act()
    assert {"Ruler", "Protractor", "_Playing", "_Paused"} <= set(monkey.seen)


def test_it_orders_from_phones(player, tmp_path):
    monkey = Monkey(player, 0, tmp_path)
    player.window.play(sortie(OLA, JAN), [0, 1])
    for _ in range(20):
        monkey.phone()
    assert monkey.seen["phone 200"] and player.record.steps


@pytest.mark.parametrize("may_delete", [False, True])
def test_it_would_notice_a_finished_game_leave_the_shelf(player, may_delete):
    player.open(SAMPLE)
    player.window.autosave.flush()
    watch = ShelfWatch(shelf := player.window.autosave.shelf)
    watch.check(player.record, False)
    binned = shelf.move(player.window.games.path)
    if may_delete:
        watch.check(None, True)
        binned.unlink()
    with pytest.raises(AssertionError, match="left the shelf"):
        watch.check(None, may_delete)
