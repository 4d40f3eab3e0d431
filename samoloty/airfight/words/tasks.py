"""What each worksheet task asks, the rule that it needs, and its answer."""

from fractions import Fraction

from samoloty.airfight.rules.flight import TRIANGLE_LENGTH, turning_radius
from samoloty.airfight.rules.gunnery import SECTOR
from samoloty.airfight.rules.reasons import Fault
from samoloty.airfight.rules.tasks.flights import Fall, Legal, Length
from samoloty.airfight.rules.tasks.shots import DOLL_LENGTH, Angle, Hit, Struck
from samoloty.airfight.words.plane import zone_name
from samoloty.words.language import number, squares, tr
from samoloty.words.worksheets import Wording

PARTS = "abc"
RAYS = ("KL", "MN")  # A gun and its dot.


def length(task: Length, square_mm: float) -> Wording:
    flown = task.flight.length
    return Wording(
        tr("Lay a thread along the flight. Give its length to the nearest half square."),
        tr("A flight is measured along its curve. The triangles are the plane before and after, and do not count."),
        (tr("Length in mm:"), tr("In squares:")),
        tr("Length in squares: {length}").format(length=number(flown)),
        tr("The thread is {mm} mm long, and a square is {square} mm.").format(
            mm=number(flown * square_mm), square=number(square_mm)
        ),
    )


def legal(task: Legal) -> Wording:
    verdicts = {
        None: tr("legal"),
        Fault.TOO_LONG: tr("too long a flight"),
        Fault.TOO_TIGHT_LEFT: tr("too tight to the left"),
        Fault.TOO_TIGHT_RIGHT: tr("too tight to the right"),
    }
    limits = task.limits
    figures = {
        "speed": squares(limits.speed),
        "left": squares(turning_radius(limits.left)),
        "right": squares(turning_radius(limits.right)),
    }
    measured = tr("{part}) length {length}, radius {radius}")
    rule = tr(
        "This plane may fly at most {speed}, not counting the triangles. The radius of its turn must be "
        "at least {left} to the left, and at least {right} to the right."
    )
    return Wording(
        tr(
            "Each flight starts at the white triangle and is an arc about the dot. "
            "Measure it. Write “legal”, or why it is not."
        ),
        rule.format(**figures),
        (tr("Length:"), tr("Radius:"), tr("Verdict:")),
        "\n".join(f"{part}) {verdicts[arc.fault]}" for part, arc in zip(PARTS, task.arcs, strict=True)),
        "; ".join(
            measured.format(part=part, length=number(arc.flight.length), radius=number(arc.radius))
            for part, arc in zip(PARTS, task.arcs, strict=True)
        ),
    )


def fall(task: Fall) -> Wording:
    dry = next(turn for turn, plane in enumerate(task.planes) if plane.gliding)
    return Wording(
        tr("This plane's fuel leaks. Fill in what it has after each turn, until it falls."),
        tr(
            "After each turn a leaking plane has 2 fuel less, but never less than 0. If the fuel is then 0, "
            "the speed drops by 1 in that same turn. At speed 0 the plane falls."
        ),
        (tr("It falls in turn:"),),
        tr("In turn {turn}").format(turn=task.turn),
        tr("The fuel runs out in turn {turn}, and the speed starts to drop in that same turn.").format(turn=dry),
    )


def hit(task: Hit) -> Wording:
    results = [tr("hit") if dot.hits else tr("miss") for dot in task.dots]
    return Wording(
        tr("K and M are guns; L and N are their dots. Rule the rays KL and MN. Write “hit” or “miss”."),
        tr("A shot hits if its ray crosses or touches the enemy (the shaded triangle)."),
        tuple(f"{ray}:" for ray in RAYS),
        "\n".join(f"{ray}: {result}" for ray, result in zip(RAYS, results, strict=True)),
        tr("Each ray starts at its gun and passes through its dot."),
    )


def angle(task: Angle) -> Wording:
    answer = tr("{angle}°, so it may aim there") if task.in_sector else tr("{angle}°, so it may not aim there")
    return Wording(
        tr("Join the gun K to the enemy's nose P. Measure the angle between KP and the heading, to the nearest 5°."),
        tr("A gun may aim at most {sector}° to either side of the heading.").format(sector=number(SECTOR)),
        (tr("Angle:"), tr("May it aim there?")),
        answer.format(angle=abs(task.degrees)),
        tr("The shaded sector is {sector}° to each side.").format(sector=number(SECTOR)),
    )


def zone(task: Struck, triangle_mm: float, doll_mm: float) -> Wording:
    """The scales are millimetres to a square."""
    share = task.shot.y / TRIANGLE_LENGTH
    reason = tr(
        "The shot is {part} mm from the nose, out of {whole} mm, so the part is {fraction}. "
        "The same part of {doll} mm is about {at} mm."
    )
    return Wording(
        tr("What part of the triangle's length is the shot from the nose? Carry the shot over to the doll."),
        tr(
            "The shot crosses the doll from the same side, at the same part of its length "
            "(between the dotted lines). It hits the first zone that it meets."
        ),
        (tr("Part:"), tr("Zone:")),
        zone_name(task.zone),
        reason.format(
            part=number(task.shot.y * triangle_mm),
            whole=number(TRIANGLE_LENGTH * triangle_mm),
            fraction=Fraction(share).limit_denominator(100),
            doll=number(DOLL_LENGTH * doll_mm),
            at=round(share * DOLL_LENGTH * doll_mm),
        ),
    )
