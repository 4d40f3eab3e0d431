import re
from collections import defaultdict

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from samoloty.airfight.drawing.plan import teachers_pages
from samoloty.airfight.game import simulate
from samoloty.airfight.rules.events import Flew, Shot
from samoloty.airfight.words import plan
from samoloty.core.kit import Pack
from samoloty.core.record import Seat
from samoloty.drawing.exports import pdf
from samoloty.games import kit
from samoloty.ui.widgets.buttons import Button
from samoloty.words.language import tr, untied, use_language
from tests.airfight.duels import duel
from tests.support.pdf import pixels, texts


def test_the_stages_fill_45_minutes_and_only_the_marked_lines_need_pi():
    stages = plan.stages()
    assert [0, *(stage.end for stage in stages)] == [*(stage.start for stage in stages), 45]
    assert not any(re.search(r"π|\bpi\b", f"{stage.do} {stage.ask} {stage.answer}") for stage in stages)
    answers = " ".join(stage.answer for stage in stages)
    assert all(figure in answers for figure in ("1.9 and 3.8", "11.5", "5.7", "19° and 5°", "11°", "85%"))


def test_the_hit_rates_in_the_plan_are_those_of_the_rookies():
    turns = defaultdict(list)
    for seed in range(plan.DUELS):
        _, record = simulate(("rookie", "rookie"), "original", seed)
        flights = 0
        for event in (event for step in record.played for event in step.events):
            flights += isinstance(event, Flew)
            if isinstance(event, Shot):
                turns[seed, flights].append(bool(event.crossing))
    hits = [sum(shots) for shots in turns.values() if len(shots) == 2]
    # To a point, since another platform's rounding may tip a shot.
    assert abs(50 * sum(hits) / len(hits) - plan.EACH_GUN) < 1
    assert abs(100 * sum(map(bool, hits)) / len(hits) - plan.EITHER_GUN) < 1


def names_on_screen(player):
    labels = [action.text() for action in player.window.findChildren(QAction)]
    labels += [button.choice.label for button in player.buttons()]
    return {untied(label).replace("&", "").rstrip("…") for label in labels}


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_name_that_the_plan_quotes_is_on_the_screen(player, language):
    player.command(f"language:{language}")
    player.command("classroom")
    seen = names_on_screen(player)
    player.click(tr("Lessons"))
    popup = QApplication.activePopupWidget()
    seen |= {button.choice.label for button in popup.findChildren(Button)}
    popup.close()
    player.click(tr("Doodle"))
    seen |= names_on_screen(player)
    player.window.play(duel(seats=(Seat(pilot="rookie"), Seat(pilot="rookie"))).record)
    seen |= names_on_screen(player)
    player.command("board")
    tabs = {view.name() for view in player.window.game_screen._views}
    seen |= names_on_screen(player)
    steps = untied(" ".join([*(stage.do for stage in plan.stages()), plan.homework()]))
    quoted = {name for path in re.findall("[“„](.+?)”", steps) for name in path.split(" › ")}
    assert quoted - seen == set()
    assert len(tabs) == 5 and tabs <= quoted


def test_the_pairs_sheet_has_the_class_tables_headings_and_a_blank_for_its_row():
    sheet, *_, results = texts(pdf(kit(Pack(pairs=1), "airfight"), ""))
    assert all(heading in page for heading in ("Up to 6 squares", "Over 6 squares") for page in (sheet, results))
    assert "Pair number:" in sheet


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_plan_keeps_clear_of_the_foot_of_its_page(language):
    use_language(language)
    page = pixels(pdf(teachers_pages("A4", 1), "plan"), per_square=5)  # A pixel to a millimetre.
    assert page[-60:-10].min() < 200 and page[-10:].min() == 255
