import pytest

from tests.irim.flying import EWA, JAN, OLA, sortie
from tests.support.phones import CHROMIUM, chromium


@pytest.fixture
def seat_on_phones(player):
    """Starts a sortie at the window, and gives the phones' links."""

    def seating(*seats, on_phones=None, **more):
        record = sortie(*seats or (OLA, JAN, EWA), **more)
        on_phones = record.people if on_phones is None else on_phones
        player.window.play(record, on_phones)
        player.click("Back to the sheet")
        return [player.desk.switchboard.phones.link(seat) for seat in on_phones]

    return seating


@pytest.fixture(scope="module")
def browser(qapp):
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with chromium() as browser:
        yield browser
