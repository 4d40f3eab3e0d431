"""Playing a little, and looking at the shelf."""

from samoloty.games import load
from tests.airfight.duelling import fly


def turns(player, count, turn=80):
    for _ in range(count):
        fly(player, 3, turn)
        player.click("End turn")


def saved_games(player):
    """As the disk has them."""
    player.window.autosave.flush()
    return [load(path) for path in player.window.autosave.shelf.paths()]


def on_the_shelf(player):
    return sorted(record.cursor for record in saved_games(player))


def shelf_rows(player):
    """Opens the shelf, and returns each row's lines."""
    player.command("shelf")
    model = player.dialog.model
    return [model.data(model.index(row)).splitlines() for row in range(model.rowCount())]


def answer(player, label):
    next(button for button in player.dialog.buttons() if button.text() == label).click()
