import re
from collections import defaultdict

import pytest

from samoloty.airfight.drawing.plan import teachers_pages
from samoloty.airfight.game import simulate
from samoloty.airfight.rules.events import Flew, Shot
from samoloty.airfight.words import plan
from samoloty.drawing.pages import pdf
from samoloty.words.language import use_language
from tests.support.pdf import pixels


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


def test_the_plan_leads_through_every_tab_of_the_class_board(player):
    player.command("board")
    steps = " ".join(stage.do for stage in plan.stages())
    tabs = [button.choice.label for button in player.buttons() if button.choice.label in steps]
    assert {"Length", "Tallies", "Shots", "The coin", "Duels"} <= set(tabs)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_plan_keeps_clear_of_the_foot_of_its_page(language):
    use_language(language)
    page = pixels(pdf(teachers_pages("A4", 1), "plan"), per_square=5)  # A pixel to a millimetre.
    assert page[-60:-10].min() < 200 and page[-10:].min() == 255
