"""A worksheet task of each topic: its lots, its words and its figure together."""

from functools import partial

from samoloty.airfight.drawing import task_figures as figures
from samoloty.airfight.rules.tasks import flights, shots
from samoloty.airfight.rules.tasks.lots import Lots, Size
from samoloty.airfight.words import tasks as words
from samoloty.core.paper import SQUARE_MM
from samoloty.core.worksheets import Topic
from samoloty.drawing.task import Figure, Task, scale_note
from samoloty.words.language import tr


def task(topic: Topic, seed: int, group: int) -> Task:
    lots = Lots(seed, topic, group)
    match topic:
        case "length":
            flight = flights.length(lots)
            figure = Figure(*_squared(flights.LENGTH_FIGURE, figures.LENGTH_MM), partial(figures.length, flight))
            return Task(topic, words.length(flight, figures.LENGTH_MM), figure)
        case "legal":
            arcs, (width, height) = flights.legal(lots), flights.ARC_FIGURE
            size = _squared((width * len(arcs.arcs), height), figures.LEGAL_MM)
            return Task(topic, words.legal(arcs), Figure(*size, partial(figures.legal, arcs), len(arcs.arcs)))
        case "fall":
            fall = flights.fall(lots)
            return Task(topic, words.fall(fall), Figure(*figures.FALL_SIZE, "", partial(figures.fall, fall)))
        case "hit":
            dots = shots.hit(lots)
            figure = Figure(*_squared(shots.HIT_FIGURE, figures.HIT_MM), partial(figures.hit, dots))
            return Task(topic, words.hit(dots), figure)
        case "angle":
            angle = shots.angle(lots)
            figure = Figure(*_squared(shots.ANGLE_FIGURE, figures.ANGLE_MM), partial(figures.angle, angle))
            return Task(topic, words.angle(angle), figure)
        case "zone":
            shot = shots.zone(lots)
            scales = tr("Triangle: 1 square = {triangle} mm. Doll: 1 square = {doll} mm.")
            scales = scales.format(triangle=figures.TRIANGLE_MM, doll=figures.DOLL_MM)
            figure = Figure(*figures.ZONE_SIZE, scales, partial(figures.zone, shot))
            return Task(topic, words.zone(shot, figures.TRIANGLE_MM, figures.DOLL_MM), figure)


def _squared(size: Size, square_mm: int) -> tuple[float, float, str]:
    return size[0] * square_mm / SQUARE_MM, size[1] * square_mm / SQUARE_MM, scale_note(square_mm)
