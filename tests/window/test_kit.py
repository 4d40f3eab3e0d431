from PySide6.QtTest import QTest

from samoloty.cli import main
from tests.support.pdf import texts


def test_the_dialog_makes_what_the_command_does(player, tmp_path):
    player.command("kit")
    player.dialog.preset.value = "quick"
    player.dialog.pairs.setValue(4)
    player.click("Export…")
    player.choose_file(tmp_path / "window")
    main(["kit", "-o", str(tmp_path / "command.pdf"), "--preset", "quick", "--pairs", "4", "--language", "en"])
    pages = texts(tmp_path / "window.pdf")
    assert len(pages) == 12 and pages == texts(tmp_path / "command.pdf")


def test_the_presets_follow_the_game_and_both_games_give_one_of_each_page(player, tmp_path):
    player.command("kit")
    dialog = player.dialog
    dialog.pairs.setValue(4)
    QTest.keyClick(dialog.game, "S")
    assert dialog.preset.value == "standard"
    dialog.game.value = None
    assert not dialog.preset.isEnabled() and not dialog.pairs.isEnabled()
    player.click("Export…")
    player.choose_file(tmp_path / "both")
    assert sum(": the rules" in page for page in texts(tmp_path / "both.pdf")) == 2
