import re
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from samoloty import games
from samoloty.airfight import game
from samoloty.airfight.rules.doll import Hp
from samoloty.airfight.rules.flight import triangle, turning_radius
from samoloty.airfight.rules.reasons import Fault
from samoloty.airfight.rules.tasks import flights, shots
from samoloty.airfight.rules.tasks.lots import Lots
from samoloty.airfight.rules.zones import crossing_of
from samoloty.airfight.words import tasks as words
from samoloty.core.geometry import Pose
from samoloty.core.worksheets import LARGEST_SEED, MOST_GROUPS, TOPICS, Plan
from samoloty.drawing.exports import pdf
from tests.support.pdf import texts

SEEDS, GROUPS = st.integers(1, LARGEST_SEED), st.integers(0, MOST_GROUPS - 2)


@given(SEEDS, GROUPS)
def test_three_flights_have_one_verdict_each_well_clear_of_the_limits(seed, group):
    limits, arcs = flights.legal(Lots(seed, "legal", group))
    tight = Fault.TOO_TIGHT_LEFT if limits.left < limits.right else Fault.TOO_TIGHT_RIGHT
    assert {arc.fault for arc in arcs} == {None, Fault.TOO_LONG, tight}
    for arc in arcs:
        least = turning_radius(limits.left if arc.start.from_page(arc.centre)[0] < 0 else limits.right)
        assert abs(arc.radius - least) > 0.599 and abs(arc.flight.length - limits.speed) > 0.799
        assert (arc.radius < least) == (arc.fault is tight)
        for x, y in (*triangle(arc.start), *arc.flight.points, *triangle(arc.flight.nose), arc.centre):
            assert 0 < x < flights.ARC_FIGURE[0] and 0 < y < flights.ARC_FIGURE[1]


@given(SEEDS, GROUPS)
def test_a_shot_keeps_its_result_when_the_ruler_slips(seed, group):
    task = shots.hit(Lots(seed, "hit", group))
    for line, hits in task.dots:
        assert {bool(crossing_of(task.enemy, line.point, line.heading + slip)) for slip in range(-4, 5)} == {hits}
    shot, _, zone = shots.zone(Lots(seed, "zone", group))
    for slip in (-0.06, 0, 0.06):
        assert crossing_of(Pose(0, 0, 0), (shot.x, shot.y + slip), shot.heading).suggestion(Hp()) is zone


@settings(max_examples=15)
@given(SEEDS, GROUPS)
def test_neighbouring_groups_never_share_an_answer(seed, group):
    for topic in TOPICS:
        assert game.task(topic, seed, group).words.answer != game.task(topic, seed, group + 1).words.answer


def test_more_groups_or_other_topics_leave_a_task_as_it_was():
    few, many = (texts(pdf(games.worksheets(plan), "")) for plan in (Plan(5, 1, TOPICS[:3]), Plan(5, 3)))
    assert few[0].replace("A 1/1", "A 1/2") == many[0]
    assert few[1][few[1].index("1. How") :].split("Answer key")[0] in many[6]


@settings(max_examples=15)
@given(SEEDS, GROUPS)
def test_the_key_gives_the_part_that_the_pupil_is_asked_for(seed, group):
    task = shots.zone(Lots(seed, "zone", group))
    said = " ".join(map(str, words.zone(task, 40, 10)))
    part, whole, fraction = re.search(r"is (\d+) mm .* of (\d+) mm, so the part is (\d+/\d+)", said).groups()
    assert Fraction(fraction) == Fraction(int(part), int(whole))
