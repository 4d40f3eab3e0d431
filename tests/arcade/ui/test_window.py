import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QScrollArea

from samoloty.arcade.drawing.sheet import sheet_page
from samoloty.arcade.pilots.rounds import Contest
from samoloty.arcade.rules.aircraft import AIRCRAFT
from samoloty.arcade.rules.airframe import Zone
from samoloty.arcade.rules.field import STEP
from samoloty.arcade.rules.records import Cause, Wreck
from samoloty.arcade.rules.setup import Options
from samoloty.arcade.words.advice import advice
from samoloty.arcade.words.results import downfall
from samoloty.core.geometry import Pose
from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import COLOUR
from samoloty.ui.preferences import remember
from samoloty.words.language import use_language
from tests.arcade.cockpit import Cockpit, K
from tests.arcade.skies import IDLE, put, run, sky
from tests.support.pdf import pixels, sizes_mm, texts

PILOTS = (Seat("Łucja <b>Żółć", "ace"), Seat(pilot="rookie"))


def open_form(player):
    player.command("new")
    player.dialog.tabs.setCurrentIndex(2)
    QApplication.processEvents()
    return player.dialog.forms[2]


def seen(cockpit):
    image = cockpit.screen.arena.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def inked(picture, seat):
    """Which pixels are in a seat's full ink."""
    return np.abs(picture - list(bytes.fromhex(COLOUR.seats[seat][1:]))).max(axis=2) < 50


def right_view(picture):
    height, width, _ = picture.shape
    return picture[height // 12 : height * 3 // 4, width // 2 + 5 :]


@pytest.mark.lazy_imports
def test_the_program_starts_without_any_of_the_real_time_game(request):
    script = "from PySide6.QtWidgets import QApplication; from samoloty.window.window import Window; import sys\n"
    script += "app = QApplication([]); window = Window(); window.show(); app.processEvents()\n"
    script += "print([name for name in list(sys.modules) if 'arcade' in name])"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=request.config.rootpath)
    assert ran.stdout.strip() == "[]"


def test_new_game_offers_two_spitfires_and_a_computer_as_player_2(player):
    open_form(player)
    player.click("Start")
    contest = player.window.game_screen.contest
    assert (contest.seats, contest.options) == ((Seat(), Seat(pilot="rookie")), Options())


def test_cards_and_options_set_the_round_and_are_remembered(player):
    form = open_form(player)
    for cards, name in zip(form.aircraft, ("f16", "fortress"), strict=True):
        player.tap_widget(cards.cards[name], cards.cards[name].rect().center())
    form.seats[0].name.setText("Ola")
    form.seats[1].pilot.value, form.warm_up.value, form.multiplier.value, form.wrap.value = None, 0, 1.5, False
    for _ in range(2):
        player.click("Start")
        contest = player.window.game_screen.contest
        assert (contest.seats, contest.options) == ((Seat("Ola"), Seat()), Options(("f16", "fortress"), 0, 1.5, False))
        open_form(player)


def test_a_damaged_set_up_gives_the_usual_one(player):
    remember("arcade/set_up", '{"options": {"aircraft": ["zeppelin", "f16"]}}')
    assert [cards.chosen for cards in open_form(player).aircraft] == ["spitfire", "spitfire"]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_at_1024_by_768_the_form_and_the_keys_fit(player, language):
    player.command(f"language:{language}")
    form = open_form(player)
    form.more.value = True
    QApplication.processEvents()
    assert "15–60" in form.aircraft[0].cards["f16"].accessibleDescription()
    assert form.minimumSizeHint().width() < 860
    assert form.minimumSizeHint().height() < 560
    assert not player.dialog.tabs.currentWidget().findChild(QScrollArea).horizontalScrollBar().maximum()
    player.dialog.reject()
    screen = Cockpit(player, (Seat("W" * 40), Seat("W" * 40))).screen
    assert screen.rect().contains(QRect(screen.card.mapTo(screen, QPoint()), screen.card.size()))
    assert (player.window.width(), player.window.height()) == (1024, 768)


@pytest.mark.parametrize("aircraft", [("spitfire", "fortress"), ("bf110", "f16")])
@pytest.mark.parametrize("wrap", [True, False])
def test_the_picture_moves_all_through_a_round(player, aircraft, wrap):
    cockpit = Cockpit(player, PILOTS, aircraft=aircraft, wrap=wrap).start()
    frames = []
    while cockpit.screen.arena.running:
        frames.append(hash(seen(cockpit)[::4, ::4].tobytes()))
        cockpit.wait(0.4)
    assert len(set(frames)) == len(frames) > 10


@pytest.mark.parametrize("zone", [Zone.HULL, Zone.CREW])
def test_every_frame_of_a_downfall_is_drawn_and_leaves_a_scribble(player, zone):
    cockpit = Cockpit(player).start()
    before = inked(right_view(seen(cockpit)), 0).sum()
    cockpit.planes[0].hp[zone] = 0
    while not cockpit.contest.world.wrecks:
        cockpit.wait(STEP)
    for _ in range(60):
        last = seen(cockpit)
        cockpit.wait(STEP)
    assert inked(right_view(last), 0).sum() > 3 * before


@pytest.mark.parametrize(("enemy", "where"), [((80, 5), (0.5, 0)), ((150, 60), (1, 0.5)), ((80, 115), (0.5, 1))])
def test_an_arrow_at_the_edge_of_the_view_points_to_an_enemy_out_of_sight(player, enemy, where):
    cockpit = Cockpit(player).start()
    put(cockpit.planes[0], 80, 60, 0)
    put(cockpit.planes[1], *enemy, 0)
    arrow = inked(right_view(seen(cockpit)), 1)
    rows, columns = np.nonzero(arrow)
    assert (columns.mean() / arrow.shape[1], rows.mean() / arrow.shape[0]) == pytest.approx(where, abs=0.15)


def test_an_enemy_just_across_a_wrapping_edge_is_seen_where_it_is(player):
    cockpit = Cockpit(player).start()
    put(cockpit.planes[0], 155, 60, 0)
    put(cockpit.planes[1], 5, 60, 0)
    view = right_view(seen(cockpit))
    own, enemy = (np.nonzero(inked(view[: len(view) * 3 // 4], seat))[1].mean() for seat in (0, 1))
    assert 50 < enemy - own < 110


def test_damage_darkens_the_doll_of_the_plane_that_was_hit(player):
    cockpit = Cockpit(player).start()
    before = seen(cockpit)[-110:]
    cockpit.planes[1].hp[Zone.LEFT] = 0
    after = seen(cockpit)[-110:]
    assert inked(after, 1).sum() > inked(before, 1).sum() + 100
    assert (after[:, 512:] == before[:, 512:]).all()


def test_each_half_says_what_matters_most():
    world = sky(warm_up=3, wrap=False)
    flying, standing = world.planes
    assert advice(world, standing).action == "throttle"
    assert advice(world, flying).text == "Weapons unlock in 3"
    run(world, 3.1, IDLE)
    assert advice(world, flying)[1:] == (True, "throttle")
    put(flying, 80, 20, 0, speed=30)
    assert advice(world, flying).text == "The edge! Turn!"
    put(flying, 80, 60, 0, speed=30)
    assert advice(world, flying).action == "fire"
    flying.fuel = 5
    assert advice(world, flying).text == "Low on fuel!"


def test_changing_the_language_pauses_and_rewords_the_screen(player):
    cockpit = Cockpit(player).take_off()
    player.command("language:pl")
    assert not cockpit.screen.arena.running
    assert player.button("Prawy Ctrl")
    cockpit.tap(K.Key_Return)
    assert cockpit.screen.arena.running


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_cause_has_its_own_sentence(language):
    use_language(language)
    assert len({downfall(Wreck(0, Pose(0, 0, 0), cause, 0), "{Ola}") for cause in Cause}) == len(Cause)


def test_a_finished_round_exports_as_one_a4_sheet_with_its_names_and_result(player, tmp_path):
    Cockpit(player, PILOTS, aircraft=("bf110", "spitfire")).start().wait(200)
    player.click("Export PDF")
    player.choose_file(tmp_path / "round")
    assert sizes_mm(tmp_path / "round.pdf") == [(297, 210)]
    (text,) = texts(tmp_path / "round.pdf")
    assert "Łucja <b>Żółć (computer) wins after" in text
    assert all(name in text for name in (AIRCRAFT["bf110"].name, "Spitfire", "Rookie"))


def test_the_sheet_has_ink_wherever_the_record_has_a_trail_and_none_across_a_wrap():
    contest = Contest((Seat(), Seat()), Options(), 1)
    put(contest.world.planes[0], 145, 70, 0)
    run(contest.world, 5.7)
    played = contest.round()
    sheet = pixels(pdf([sheet_page(played)], "round"), per_square=40)

    def darkest(x, y):
        column, row = round(400 + 10 * x), round(240 + 10 * y)
        return sheet[row - 2 : row + 3, column - 2 : column + 3, 0].min()

    assert all(darkest(*mark.pose.point) < 170 for mark in played.logs[0].trail)
    assert not all(mark.joined for mark in played.logs[0].trail[1:])
    assert played.logs[0].trail[-1].pose.y > 85
    assert darkest(145, 75) > 190


def test_the_advice_to_take_off_waits_until_the_card_of_keys_is_gone(player):
    cockpit = Cockpit(player)
    cockpit.screen.card.hide()
    under_the_card = seen(cockpit)
    cockpit.start()
    assert not cockpit.contest.world.steps and (seen(cockpit) != under_the_card).any()
