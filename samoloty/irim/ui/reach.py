"""Where the enemies can be after this turn, from what their cards show: never from an order that is held."""

from samoloty.drawing.inks import translucent
from samoloty.drawing.pen import FINE, Pen
from samoloty.irim.rules import flight
from samoloty.irim.rules.events import Sortie
from samoloty.irim.rules.manoeuvres import Manoeuvre
from samoloty.irim.rules.model import Craft

_ARROWHEAD = ((0.0, -0.22), (0.16, 0.22), (0.0, 0.1), (-0.16, 0.22))


def open_turns(craft: Craft) -> set[Manoeuvre]:
    return {flight.manoeuvre_of(craft, order) for order in flight.legal_orders(craft)}


def enemies(record: Sortie, seat: int) -> list[int]:
    return [other for other in record.state.flying if other not in record.options.side_of(seat)]


def draw_reach(pen: Pen, record: Sortie, seat: int) -> None:
    for enemy in enemies(record, seat):
        craft, ink = record.state.craft[enemy], pen.inks.seats[enemy]
        for turn in open_turns(craft):
            if not flight.leaves_sheet(record.options.paper, craft, turn):
                pen.line(turn.path_from(craft.pose), translucent(ink, 0.22), FINE)
                pen.shape([turn.end_from(craft.pose).to_page(at) for at in _ARROWHEAD], None, fill=translucent(ink, 0.6))
