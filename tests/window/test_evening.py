"""Rematches, series and what the shelf makes of them."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from samoloty.airfight import rules
from samoloty.airfight.rules.model import Options
from samoloty.core import series
from samoloty.core.match import Match
from samoloty.core.record import Seat, Series
from samoloty.games import decode, first_page_of
from samoloty.irim import rules as irim
from samoloty.saves.format import BadFile, encode
from samoloty.words.match import name_of, scoreline, title
from samoloty.words.text import bare
from tests.irim.flying import sortie
from tests.support.pdf import texts
from tests.window.shelving import shelf_rows, turns

FRIENDS = (Seat("Ola"), Seat("Janek"))


def resign(player, name):
    player.command("resign")
    player.click(f"{name} resigns")


def score(player):
    return bare(player.desk.panel.score.text())


def searched(player, words):
    dialog = player.dialog
    player.qtbot.waitUntil(lambda: dialog.index.is_complete)
    dialog.search.setText(words)
    return [bare(dialog.model.data(dialog.model.index(row))) for row in range(dialog.model.rowCount())]


def best_of_three(player):
    player.command("new")
    form = player.dialog.forms[0]
    for row, seat in zip(form.seats, FRIENDS, strict=True):
        row.name.setText(seat.name)
    form.series.value = 3
    player.click("Start")


def test_a_rematch_swaps_the_starter_and_the_sides_and_carries_the_score(player):
    player.window.play(first := rules.new_record(FRIENDS, Options(), 1))
    assert player.desk.panel.score.isHidden()
    resign(player, "Janek")
    player.click("Rematch")
    assert [plane.nose for plane in player.state.planes] == [plane.nose for plane in reversed(first.start.planes)]
    assert bare(player.prompt).startswith("Janek, draw") and player.record.seats == FRIENDS
    assert score(player) == "Game 2: Ola 1 : 0 Janek" and player.desk.panel.score.isVisible()
    player.keys("PgUp")
    assert player.state.planes[1].nose.point == (9, 11)
    turns(player, 1, 20)
    resign(player, "Janek")
    assert score(player) == "Game 2: Ola 2 : 0 Janek"
    player.click("Rematch")
    assert (player.record.start, score(player)) == (first.start, "Game 3: Ola 2 : 0 Janek")


def test_best_of_three_replays_a_draw_ends_at_two_wins_and_then_begins_anew(player):
    best_of_three(player)
    assert score(player) == "Game 1, best of 3: Ola 0 : 0 Janek"
    resign(player, "Ola")
    player.click("Next game")
    player.command("resign")
    player.click("We agree a draw")
    player.click("Next game")
    resign(player, "Ola")
    assert bare(player.prompt).endswith("The series goes to Janek!")
    assert score(player) == "Best of 3, final score: Ola 0 : 2 Janek"
    player.click("Rematch")
    assert (score(player), player.state.starter) == ("Game 1, best of 3: Ola 0 : 0 Janek", 1)


def test_the_shelf_exports_a_series_in_order_as_one_pdf_with_the_score_on_each_sheet(player, tmp_path):
    player.window.play(rules.new_record(FRIENDS, Options(), 1))
    resign(player, "Ola")
    best_of_three(player)
    resign(player, "Janek")
    player.click("Next game")
    resign(player, "Janek")
    player.command("shelf")
    assert len(searched(player, "")) == 3
    assert bare(player.dialog.rivalry.text()) == "Head to head in Airfight: Ola 2 : 1 Janek."
    player.dialog.list.setCurrentIndex(player.dialog.model.index(2))
    assert not player.button("Export series").isEnabled()
    player.dialog.list.setCurrentIndex(player.dialog.model.index(0))
    player.click("Export series")
    player.choose_file(tmp_path / "evening.pdf")
    sheets = [text for text in texts((tmp_path / "evening.pdf").read_bytes()) if "est of 3" in text]
    assert ["Game 1," in sheets[0], "Ola 1 : 0" in sheets[0], "Ola 2 : 0" in sheets[1], len(sheets)] == [1, 1, 1, 2]


def test_head_to_head_ignores_seats_and_capitals_but_not_a_computer_of_the_same_name_or_a_second_line(player):
    shelf = player.window.autosave.shelf
    played = [(FRIENDS, 1, 1), (FRIENDS, 1, 1), (FRIENDS, 2, None), ((Seat("JANEK"), Seat("ola")), 3, 0)]
    for seats, seed, loser in [((Seat("Ola"), Seat("Janek", "ace")), 4, 0), *played]:
        match = Match(rules, rules.new_record(seats, Options(), seed))
        match.give(loser or 0, rules.AGREE_DRAW if loser is None else rules.RESIGN)
        shelf.put(next(shelf.free_places(match.record)), match.record)
    player.command("shelf")
    assert len(searched(player, "agreement")) == 1
    assert bare(player.dialog.rivalry.text()) == "Head to head in Airfight: Ola 2 : 0 Janek. 1 draw."


def test_search_finds_all_the_words_in_any_order_and_acts_on_the_row_found(player):
    shelf = player.window.autosave.shelf
    records = [replace(rules.new_record(FRIENDS, Options(), seed), title=f"Żółw {seed}") for seed in range(100, 160)]
    for record in [*records, sortie(Seat("Ola"), Seat("Ewa"))]:
        shelf.put(next(shelf.free_places(record)), record)
    (shelf.folder / "broken.samoloty").write_text("{")
    player.command("shelf")
    assert [len(searched(player, words)) for words in ("", "OLA", "irim ola", "janek ŻÓŁW")] == [62, 61, 1, 60]
    assert (searched(player, "ewa janek"), player.dialog.rivalry.text()) == ([], "No game has all those words.")
    assert not player.button("Open").isEnabled()
    player.dialog.search.clear()
    for digit in "117":
        QTest.keyClicks(QApplication.focusWidget(), digit)
    player.keys("Return")
    assert player.record.title == "Żółw 117"


def test_a_computer_seat_is_shown_as_one_whatever_it_is_called(player):
    player.window.play(rules.new_record((Seat("Ace"), Seat("Janek", "rookie")), Options(), 1))
    assert bare(player.window.windowTitle()).startswith("Ace vs Janek (computer)")
    assert bare(player.desk.panel.cards[1].accessibleName()) == bare(name_of(player.record.seats, 1))
    assert bare(shelf_rows(player)[0][0]) == "Ace vs Janek (computer)"
    assert bare(title(rules.new_record((Seat("Ace"), Seat(pilot="ace")), Options(), 1))) == "Ace vs Ace (computer)"


@pytest.mark.parametrize("pilots", [2, 3, 4])
def test_in_irim_each_rematch_moves_everyone_on_one_place(pilots):
    rng, record, places = random.Random(pilots), sortie(*[Seat()] * pilots), []
    total = [0] * pilots
    for _ in range(pilots):
        places.append([craft.pose for craft in record.start.craft])
        points = [rng.randrange(2) for _ in total]
        total = [a + b for a, b in zip(total, points, strict=True)]
        record = decode(encode(series.rematch(irim, record, points)))
    assert all(len(set(own)) == pilots for own in zip(*places, strict=True))
    assert ([craft.pose for craft in record.start.craft], record.series.wins) == (places[0], tuple(total))
    assert first_page_of(record).width == record.options.paper.width


def test_a_score_that_does_not_fit_the_seats_is_refused():
    with pytest.raises(BadFile, match="series"):
        decode(encode(replace(rules.new_record(FRIENDS, Options(), 1), series=Series(1, 2, (1, 0, 0)))))


def test_next_game_from_an_old_one_goes_on_with_the_one_begun_and_a_changed_result_starts_another_line(player):
    best_of_three(player)
    first = player.window.games.path
    resign(player, "Ola")
    player.click("Next game")
    turns(player, 1, 20)
    second = player.window.games.path
    player.window.games.open_entry(first)
    player.click("Next game")
    assert (player.window.games.path, player.record.cursor) == (second, 2) and "begun before" in player.notice
    player.window.games.open_entry(first)
    player.command("undo")
    resign(player, "Janek")
    changed = player.window.games.path
    player.click("Next game")
    assert (score(player), player.record.cursor) == ("Game 2, best of 3: Ola 1 : 0 Janek", 0)
    player.command("shelf")
    searched(player, "")
    index = player.dialog.index
    assert (index.series(second), index.series(changed)) == ([first, second], [changed, player.window.games.path])


def test_a_score_never_runs_into_a_number_in_a_name(player):
    player.command("resign")
    player.click("Player 1 resigns")
    player.click("Rematch")
    assert score(player) == "Game 2: Player 1 (0 : 1) Player 2"
    player.command("shelf")
    searched(player, "")
    assert bare(player.dialog.rivalry.text()) == "Head to head in Airfight: Player 1 (0 : 1) Player 2."
    assert scoreline((*FRIENDS, Seat()), (2, 1, 0)) == "Ola (2), Janek (1), Player 3 (0)"


def test_three_pilots_have_no_head_to_head_even_if_two_share_a_name(player):
    player.window.play(sortie(*FRIENDS, Seat("ola")))
    player.command("shelf")
    assert len(searched(player, "Janek")) == 1
    assert player.dialog.rivalry.text() == ""
