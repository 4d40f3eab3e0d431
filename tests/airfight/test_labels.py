"""A doll's label makes way for a wreck."""

import pytest
from msgspec.structs import replace

from samoloty.airfight.drawing.sheet import DuelSheet
from samoloty.core.paper import Paper
from samoloty.drawing.space import middle_of, spot
from tests.airfight.duels import circle_on, duel


@pytest.mark.parametrize("paper", [Paper(size, wide) for size in ("A5", "A4", "A3") for wide in (True, False)])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_wreck_never_lies_on_a_dolls_label(paper, seat):
    match = duel(paper=paper, fuel=(3, 3))
    usual = DuelSheet(match.record).doll_boxes()[1 + 2 * seat]
    circle_on(match, 100)
    *steps, last = match.record.steps
    ending = last.state.ending
    for at in (middle_of(usual), usual.topLeft().toTuple(), usual.bottomRight().toTuple()):
        moved = replace(ending, wrecks=(replace(ending.wrecks[0], at=at),))
        record = replace(match.record, steps=(*steps, replace(last, state=replace(last.state, ending=moved))))
        label = DuelSheet(record).doll_boxes()[1 + 2 * seat]
        assert not label.intersects(spot(at, 1.7)) and paper.holds(middle_of(label), 1)
