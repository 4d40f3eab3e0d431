import pytest

from tests.support.monkey import Monkey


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
