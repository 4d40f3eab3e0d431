"""The 45-minute lesson, for the teacher."""

import math
from typing import NamedTuple

from samoloty.airfight.rules.flight import turning_radius
from samoloty.words.language import number, tr

NEAR = 6  # Squares: the tallies part near shots from far ones here.
# Of the turns in which both guns fired, in duels between rookies under Original with seeds from 0. A test counts them.
DUELS, EACH_GUN, EITHER_GUN = 100, 61, 77


class Stage(NamedTuple):
    start: int
    end: int
    title: str
    do: str
    ask: str
    answer: str
    with_pi: str = ""  # Nothing else in the plan needs it. The font has no Greek letter, so it is spelt out.


def preparation() -> str:
    return tr(
        "For pupils of 12 to 15. Each pair needs a sheet, a rules card, a set of templates, scissors, two pens, "
        "a ruler, a protractor, a thread and a coin. If the class has not met pi, skip the lines marked “With pi”. "
        "With no screen, pool the counts on the next page. “Clear” takes an earlier class's numbers off the board."
    )


def homework() -> str:
    return tr("Homework: “Teach › Worksheets” makes tasks for groups, with an answer key.")


def stages() -> list[Stage]:
    return [_rules(), _arc(), _radius(), _duel(), _angle(), _chance()]


def _rules() -> Stage:
    return Stage(
        0,
        10,
        tr("Rules"),
        tr(
            "Switch on “Classroom mode” (F11) and “Explain”, then press “Lessons”: pupils come up for the six in turn. "
            "The rest cut out their templates."
        ),
        tr("A flight is 6 squares long, but bends. Does it end 6 squares from its start?"),
        tr("No, nearer: the straight line is the shortest way."),
    )


def _arc() -> Stage:
    across = number(2 * turning_radius(6))
    return Stage(
        10,
        15,
        tr("Arc length"),
        tr(
            "“Menu › Teach › Class board › Length”: type each pair's guess, then press “Reveal”. Is the mean nearer "
            "the truth than most guesses? Pairs draw a curve of 6 squares by eye and check with the thread."
        ),
        tr("The arc of template 6 is a half circle, 6 squares long. How far apart are its ends? Guess, then measure."),
        tr("{across} squares.").format(across=across),
        tr("Half a circle is pi × r = 6, so 2r = 12 / pi ≈ {across}.").format(across=across),
    )


def _radius() -> Stage:
    six, three, two = (number(turning_radius(steering)) for steering in (6, 3, 2))
    return Stage(
        15,
        20,
        tr("Radius"),
        tr(
            "Pairs trace template 6 twice and template 3 four times, to close two circles, and measure them. Then "
            "“Lessons › 2. Turn”: a volunteer flies the left half circle and measures across it (“Doodle › Ruler”)."
        ),
        tr("What are the radii? What happens when the steering halves? Predict the radius for steering 2."),
        tr(
            "{six} and {three} squares: it doubles. Steering × radius is always about {product}, so steering 2 "
            "gives about {two}."
        ).format(six=six, three=three, two=two, product=number(turning_radius(1))),
        tr("A full circle is 72 / steering squares long, so r = 36 / (pi × steering)."),
    )


def _duel() -> Stage:
    return Stage(
        20,
        36,
        tr("The duel"),
        tr(
            "“Menu › Game › New game”, with two computer pilots: press “One step” up to the first hit. Pairs play, "
            "and tally every shot under their sheet. At minute 32, more hits wins. Each pair tosses its coin 10 times "
            "and types its counts into “Class board › Tallies”."
        ),
        "",
        "",
    )


def _angle() -> Stage:
    near, far = (round(2 * math.degrees(math.atan(0.5 / distance))) for distance in (3, 12))
    return Stage(
        36,
        40,
        tr("Angle"),
        tr(
            "“Class board › Shots”: compare near and far. “Lessons › 3. Shoot”: fire, and check the angle that is "
            "shown (“Doodle › Protractor”). Pairs draw a plane side on, 1 square long."
        ),
        tr("What angle does it fill from 3 squares, and from 12? How far out is a shot whose dot is 1 mm to one side?"),
        tr("About {near}° and {far}°. The dot is 5 mm from the gun, so 1 mm is about {slip}°.").format(
            near=near, far=far, slip=round(math.degrees(math.atan(1 / 5)))
        ),
    )


def _chance() -> Stage:
    return Stage(
        40,
        45,
        tr("Chance"),
        tr(
            "“Class board › The coin”: the class's share of heads is usually nearer a half than one pair's. “Duels”: "
            "play three times; 10 duels scatter, 200 settle. Then take the guns, under “Shots”."
        ),
        tr("Of two coins, at least one shows heads 3 times in 4. Are our two guns independent, like the coins?"),
        tr(
            "No: both fire from nearly the same place at the same target, so they tend to hit or miss together. In "
            "{duels} computer duels each gun hit {each}% of the time. Independent guns would give at least one hit in "
            "{independent}% of turns; ours gave {either}%. A class's few shots may not show so small a gap."
        ).format(duels=DUELS, each=EACH_GUN, either=EITHER_GUN, independent=round(100 - (100 - EACH_GUN) ** 2 / 100)),
    )
