"""The dice of one turn: each volley with what it needed, then each damage roll marked on its doll."""

from functools import partial

from samoloty.core.geometry import Pose
from samoloty.drawing import lettering
from samoloty.drawing.pages import Page
from samoloty.drawing.pen import FINE, Pen
from samoloty.irim.drawing.doll import DOLL_BOX, draw_doll
from samoloty.irim.drawing.marks import draw_die
from samoloty.irim.rules.events import Damaged, Fired, Overstrained, Sortie
from samoloty.irim.rules.records import latest
from samoloty.irim.words.log import harm, overstrained, volley
from samoloty.words.language import tr
from samoloty.words.match import name_of

_WIDTH, _MARGIN = 19.0, 0.4
_TEXT, _DIE = 0.88, 1.5
_DOLL_SCALE, _ROLLS_LEFT = 0.8, 5.5
_ROLL_TEXT = _WIDTH - _ROLLS_LEFT - 1.5 - _MARGIN


def verdict(record: Sortie) -> Page | None:
    """Of the latest step, if any die was rolled in it."""
    victims = sorted({roll.seat for roll in latest(record, Damaged)})
    parts = [Page(_WIDTH, 3.3, partial(_draw_volley, record=record, fired=fired)) for fired in latest(record, Fired)]
    parts += [_damage(record, seat) for seat in victims]

    def draw(pen: Pen) -> None:
        y = 0.0
        for part in parts:
            if y:
                pen.line([(_MARGIN, y), (_WIDTH - _MARGIN, y)], pen.inks.grid, FINE)
            with pen.frame(Pose(0, y, 0)):
                part.draw(pen)
            y += part.height

    return Page(_WIDTH, sum(part.height for part in parts), draw) if parts else None


def _draw_volley(pen: Pen, record: Sortie, fired: Fired) -> None:
    inks, y = pen.inks, 2.2
    pen.text((_MARGIN, 0.75), volley(record, fired), _TEXT, inks.seats[fired.seat], fit=_WIDTH - 2 * _MARGIN)
    for index, die in enumerate(fired.dice):
        x = _MARGIN + _DIE * (0.5 + 1.15 * index)
        if die >= fired.needed:
            draw_die(pen, (x, y), _DIE, die, inks.text, inks.marker)
        else:
            draw_die(pen, (x, y), _DIE, die, inks.faded(inks.pencil, 0.7))
            pen.line([(x - 0.8, y - 0.8), (x + 0.8, y + 0.8)], inks.pencil, FINE)
    text = tr("needs {needed}+: %n hit(s); track {track}", "", fired.hits)
    x = 2 * _MARGIN + 1.15 * _DIE * len(fired.dice)
    pen.text((x, y), text.format(needed=fired.needed, track=fired.track), 1.0, fit=_WIDTH - x - _MARGIN)


def _damage(record: Sortie, seat: int) -> Page:
    rolls = [roll for roll in latest(record, Damaged) if roll.seat == seat]
    strain = [overstrained(record, event) for event in latest(record, Overstrained) if event.seat == seat]
    heading = strain[0] if strain else tr("Damage to {name}").format(name=name_of(record.seats, seat))
    texts = [harm(roll) if roll.by is not None else f"(!) {harm(roll)}" for roll in rolls]
    line = _TEXT * lettering.LINE_SPACING
    heights = [max(1.4, line * len(lettering.wrapped(text, _TEXT, _ROLL_TEXT)) + 0.2) for text in texts]
    doll_height = DOLL_BOX.height() * _DOLL_SCALE + 2 * _MARGIN

    def draw(pen: Pen) -> None:
        ink, y = pen.inks.seats[seat], 2.2
        with pen.frame(Pose(_ROLLS_LEFT / 2, doll_height / 2, 0), _DOLL_SCALE):
            draw_doll(pen, record.state.craft[seat].hits, ink, rolls)
        pen.text((_ROLLS_LEFT, 0.8), heading, _TEXT, ink, fit=_WIDTH - _ROLLS_LEFT - _MARGIN)
        for roll, text, height in zip(rolls, texts, heights, strict=True):
            draw_die(pen, (_ROLLS_LEFT + 0.6, y), 1.15, roll.die, pen.inks.text)
            pen.paragraph((_ROLLS_LEFT + 1.5, y), text, _TEXT, _ROLL_TEXT, pen.inks.warning if roll.hits > 1 else None)
            y += height

    return Page(_WIDTH, max(doll_height, 1.7 + sum(heights)), draw)
