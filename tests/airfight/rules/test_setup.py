import pytest
from msgspec.structs import astuple, replace
from shapely import Polygon

from samoloty.airfight.rules.doll import HP_A_CIRCLE, OUTLINES, Hp
from samoloty.airfight.rules.model import Options
from samoloty.airfight.rules.setup import flyable, opening
from samoloty.core.geometry import Pose
from samoloty.core.paper import Paper
from tests.airfight.duels import dogfight, duel


@pytest.mark.parametrize(
    ("zone", "bounds", "area"),
    [
        ("propeller", (-0.2, 0.65, 0.2, 1), 0.14),
        ("engine", (-0.2, 1, 0.2, 2), 0.4),
        ("oil", (0.2, 1, 0.5, 2), 0.2),
        ("crew", (-0.2, 2.25, 0.2, 3), 0.3),
        ("right_gun", (0.5, 2, 1.5, 3), 1),
        ("right_wing", (1.5, 2, 2.5, 3), 0.8),
        ("fuel", (-0.5, 3, 0.5, 5), 1.4),
        ("right_tail", (0, 5, 0.9, 6), 0.47375),
    ],
)
def test_the_dolls_zones_are_as_in_the_inventors_figure(zone, bounds, area):
    shape = Polygon(OUTLINES[zone][-1])
    assert (shape.bounds, shape.area) == (bounds, pytest.approx(area))


def test_a_new_plane_has_whole_circles_of_3_hp():
    assert [hp / HP_A_CIRCLE for hp in astuple(Hp())] == [1, 2, 4, 2, 4, 4, 1, 1, 6, 1, 1]


def test_the_usual_opening_is_a_new_duels():
    assert opening(Options()) == duel().state


def test_whoever_wins_the_toss_for_the_start_is_the_starter_and_a_seed_repeats_it():
    states = [duel(seed, toss_for_start=True).state for seed in range(10)]
    assert [state.starter for state in states] == [state.seat for state in states] == [1, 0, 1, 0, 1, 1, 1, 0, 1, 1]


def prepared(**changes):
    return flyable(Paper(), dogfight(changes).state.plane)


def test_a_prepared_plane_is_in_the_air_with_a_crew_and_an_engine():
    sound = dogfight({"oil": 4, "fuel_leak": True}).state.plane
    assert flyable(Paper(), replace(sound, airborne=False)) == sound
    assert prepared(crew=0, engine=0).hp == Hp(crew=1, engine=1)


def test_a_prepared_planes_middle_is_at_least_a_square_from_the_edge():
    assert prepared(nose=Pose(50, -3, 90)).nose == Pose(41.5, 1, 90)


def test_a_prepared_plane_has_lost_speed_only_if_it_glides_and_never_all_of_it():
    assert prepared(lost_speed=2).speed == 6
    assert prepared(lost_speed=2, fuel=0).speed == prepared(lost_speed=2, propeller=0).speed == 4
    assert prepared(lost_speed=6, fuel=0).speed == 1
