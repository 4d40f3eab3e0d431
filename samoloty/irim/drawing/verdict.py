"""The dice of one turn: each volley with what it needed, then each damage roll."""

from functools import partial

from PySide6.QtCore import QRectF

from samoloty.core.geometry import Point, Pose
from samoloty.drawing import lettering
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import FINE, Pen
from samoloty.irim.drawing.marks import draw_die
from samoloty.irim.rules.events import Damaged, Fired, Overstrained, Sortie
from samoloty.irim.rules.model import DESTROYED
from samoloty.irim.rules.records import latest
from samoloty.irim.words.craft import part_label
from samoloty.irim.words.log import harm, overstrained, volley
from samoloty.words.language import tr
from samoloty.words.match import name_of

_WIDTH, _MARGIN = 17.0, 0.4
_TEXT, _DIE = 0.88, 1.25


def verdict(record: Sortie, columns: int = 1) -> Page | None:
    """Of the latest step, if any die was rolled in it."""
    victims = sorted({roll.seat for roll in latest(record, Damaged)})
    parts = [Page(_WIDTH, 2.9, partial(_draw_volley, record=record, fired=fired)) for fired in latest(record, Fired)]
    parts += [_damage(record, seat) for seat in victims]
    total = sum(part.height for part in parts)
    places, x, y = [], 0.0, 0.0
    for part in parts:
        x, y = (_WIDTH, 0) if not x and y + part.height / 2 > total / columns else (x, y)
        places.append((x, y))
        y += part.height

    def draw(pen: Pen) -> None:
        for (x, y), part in zip(places, parts, strict=True):
            if y:
                pen.line([(x + _MARGIN, y), (x + _WIDTH - _MARGIN, y)], pen.inks.grid, FINE)
            with pen.frame(Pose(x, y, 0)):
                part.draw(pen)

    height = max((y + part.height for (_, y), part in zip(places, parts, strict=True)), default=0)
    return Page(_WIDTH * columns, height, draw) if parts else None


def draw_to_fill(pen: Pen, record: Sortie, box: QRectF) -> None:
    """In one column or two, whichever leaves the dice larger."""

    def scale(page: Page) -> float:
        return min(box.width() / page.width, box.height() / page.height)

    page = max(filter(None, (verdict(record, columns) for columns in (1, 2))), key=scale)
    with pen.frame(Pose(box.center().x() - scale(page) * page.width / 2, box.top(), 0), scale(page)):
        page.draw(pen)


def draw_for_a_class(pen: Pen, record: Sortie, box: QRectF) -> None:
    """The same dice in large type and few words, one line to a volley. The log has the sentences."""
    volleys, rolls = latest(record, Fired), latest(record, Damaged)
    victims = {seat: [roll for roll in rolls if roll.seat == seat] for seat in sorted({roll.seat for roll in rolls})}
    rows, least = len(volleys) + len(victims), pen.legible(0)
    in_full = (rows + len(rolls)) * least * _DIE <= box.height()
    rows += len(rolls) * in_full
    size = pen.legible(min(box.width() / 12, box.height() / rows / 1.45))
    pitch, right = min(1.55, box.height() / size / rows), box.width() / size - 0.2
    ys = (pitch * (row + 0.5) for row in range(rows))

    def name(text: str, seat: int, y: float, dice: int) -> float:
        """Returns where that many dice begin."""
        left = right - 1.15 * _DIE * dice
        pen.text((0.2, y), text, 1, pen.inks.seats[seat], fit=left - 0.3)
        return left

    with pen.frame(Pose(box.left(), box.top(), 0), size):
        for fired, y in zip(volleys, ys, strict=False):
            needs = f"{fired.needed}+"
            left = name(name_of(record.seats, fired.seat), fired.seat, y, len(fired.dice) + 1)
            pen.text((right - lettering.width_of(needs, 1), y), needs, 1)
            _draw_dice(pen, (left, y), fired, min(_DIE, 0.92 * pitch))
        for seat, own in victims.items():
            y, shown, lost = next(ys), [] if in_full else own[:4], tr("{hp} HP").format(hp=f"−{len(own)}")
            left = name(f"{lost} {name_of(record.seats, seat)}", seat, y, len(shown))
            for index, roll in enumerate(shown):
                draw_die(pen, (left + _DIE * (0.5 + 1.15 * index), y), 1.05, roll.die, pen.inks.text)
            for roll, y in zip(own if in_full else (), ys, strict=False):
                draw_die(pen, (1.3, y), 1.05, roll.die, pen.inks.text)
                text = f"{part_label(roll.component)} {roll.hits}/{DESTROYED}"
                pen.text((2.2, y), text, 1, pen.inks.warning if roll.hits > 1 else None, fit=right - 2.2)


def _draw_dice(pen: Pen, at: Point, fired: Fired, size: float = _DIE) -> None:
    inks, y, half = pen.inks, at[1], 0.56 * size
    for index, die in enumerate(fired.dice):
        x = at[0] + _DIE * (0.5 + 1.15 * index)
        if die >= fired.needed:
            draw_die(pen, (x, y), size, die, inks.text, inks.marker)
        else:
            draw_die(pen, (x, y), size, die, inks.faded(inks.pencil, 0.7))
            pen.line([(x - half, y - half), (x + half, y + half)], inks.pencil, FINE)


def _draw_volley(pen: Pen, record: Sortie, fired: Fired) -> None:
    inks, y = pen.inks, 2.0
    pen.text((_MARGIN, 0.7), volley(record, fired), _TEXT, inks.seats[fired.seat], fit=_WIDTH - 2 * _MARGIN)
    _draw_dice(pen, (_MARGIN, y), fired)
    text = tr("needs {needed}+: %n hit(s); track {track}", "", fired.hits)
    x = 2 * _MARGIN + 1.15 * _DIE * len(fired.dice)
    pen.text((x, y), text.format(needed=fired.needed, track=fired.track), _TEXT, fit=_WIDTH - x - _MARGIN)


def _damage(record: Sortie, seat: int) -> Page:
    rolls = [roll for roll in latest(record, Damaged) if roll.seat == seat]
    strain = [overstrained(record, event) for event in latest(record, Overstrained) if event.seat == seat]
    heading = strain[0] if strain else tr("Damage to {name}").format(name=name_of(record.seats, seat))

    def draw(pen: Pen) -> None:
        pen.text((_MARGIN, 0.7), heading, _TEXT, pen.inks.seats[seat], fit=_WIDTH - 2 * _MARGIN)
        for row, roll in enumerate(rolls):
            y, text = 1.85 + 1.2 * row, harm(roll) if roll.by is not None else f"(!) {harm(roll)}"
            draw_die(pen, (_MARGIN + 0.55, y), 1.05, roll.die, pen.inks.text)
            colour = pen.inks.warning if roll.hits > 1 else None
            pen.text((_MARGIN + 1.5, y), text, _TEXT, colour, fit=_WIDTH - 2 * _MARGIN - 1.5)

    return Page(_WIDTH, 1.45 + 1.2 * len(rolls), draw)
