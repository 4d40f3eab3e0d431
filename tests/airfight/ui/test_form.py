"""Presets in Airfight's page of the New game dialog."""

import pytest
from msgspec.structs import replace

from samoloty.airfight.rules.setup import PRESETS


@pytest.fixture
def form(player):
    player.click("New game")
    return player.dialog.forms[0]


def pick(form, preset):
    form.preset.value = preset
    form.preset.activated.emit(form.preset.currentIndex())


@pytest.mark.parametrize("other", ["original", "quick", "tournament"])
def test_dogfight_brings_its_fuel_and_takes_it_away_again(form, other):
    form.fuel[1].setValue(12)
    pick(form, "dogfight")
    assert (form.chosen(), form.preset.currentText()) == (PRESETS["dogfight"], "Dogfight")
    pick(form, other)
    assert (form.chosen(), form.preset.value) == (PRESETS[other], other)


def test_dogfight_with_other_fuel_is_your_own(form):
    pick(form, "dogfight")
    form.fuel[0].setValue(18)
    assert form.preset.currentText() == "Your own"


def test_flying_by_eye_goes_with_any_preset(form):
    form.by_eye.click()
    pick(form, "dogfight")
    assert (form.chosen(), form.preset.value) == (replace(PRESETS["dogfight"], by_eye=True), "dogfight")
