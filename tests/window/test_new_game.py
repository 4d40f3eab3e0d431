"""What each page of New game starts from, and how much of it shows."""

import pytest

from samoloty import games
from samoloty.airfight.rules import setup as duel
from samoloty.core.record import Seat
from samoloty.irim.rules import setup as sortie
from samoloty.irim.rules.model import Options
from tests.arcade.cockpit import Cockpit

FRIENDS, TRIO = (Seat("Ola"), Seat("Janek")), (Seat("Ewa"), Seat("Piotr"), Seat(pilot="ace"))
QUICK, SHORT = duel.PRESETS["quick"], Options(sides=("Arkand", "Qamar", "Tessal"), turn_limit=20)


def page(player, game):
    if not player.dialog:
        player.command("new")
    player.dialog.tabs.setCurrentIndex(index := games.GAMES.index(game))
    player.buttons()  # Lets the page be shown.
    return player.dialog.forms[index]


def play_both(player):
    player.window.play(duel.new_record(FRIENDS, QUICK, 1))
    player.window.play(sortie.new_record(TRIO, SHORT, 2))


@pytest.mark.parametrize("then", ["nothing", "real time", "restart", "duel"])
def test_each_page_starts_from_the_last_game_of_its_own_kind(player, open_window, then):
    play_both(player)
    if then == "real time":
        Cockpit(player)
    elif then == "restart":
        player.window.close()
        player = open_window()
    elif then == "duel":
        player.window.play(duel.new_record(FRIENDS, QUICK, 3))
    form = page(player, "airfight")
    assert (tuple(row.seat for row in form.seats), form.chosen()) == (FRIENDS, QUICK)
    form = page(player, "irim")
    assert (tuple(row.who.seat for row in form.pilots[:3]), form.chosen()) == (TRIO, SHORT)


def test_when_that_game_is_gone_its_page_takes_the_names_at_the_desk(player):
    play_both(player)
    player.window.games.move(player.window.autosave.paths()[-1])
    form = page(player, "airfight")
    assert (tuple(row.seat for row in form.seats), form.preset.value) == (TRIO[:2], "original")


def test_the_first_real_time_game_knows_player_1(player):
    player.window.play(duel.new_record(FRIENDS, QUICK, 1))
    assert [row.seat for row in page(player, "arcade").seats] == [Seat("Ola"), Seat(pilot="rookie")]


def test_irim_has_a_row_for_each_pilot_and_no_more(player):
    form = page(player, "irim")
    assert [row.isVisible() for row in form.pilots] == [True, True, False, False]
    form.count.setFocus()
    player.keys("Down")
    assert [row.isVisible() for row in form.pilots] == [True, True, True, False]


@pytest.mark.parametrize(("game", "option"), [("airfight", "by_eye"), ("arcade", "wrap")])
def test_a_rare_option_is_folded_away_unless_it_is_in_force(player, game, option):
    form = page(player, game)
    control = getattr(form, option)
    assert not control.isVisible()
    player.tap_widget(form.more, form.more.rect().center())
    assert control.isVisible()
    control.value = not control.value
    player.click("Start")
    assert getattr(page(player, game), option).isVisible()
