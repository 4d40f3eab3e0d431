"""What players type stays text, and stays in its place."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtGui import QTextLayout

from samoloty.core.record import Seat
from samoloty.drawing.exports import svg
from samoloty.drawing.report import sheet_page
from samoloty.games import load, log_of, sheet_of
from samoloty.words.match import short_name, title
from samoloty.words.text import bare, isolated
from tests.airfight.duels import SAMPLE, duel
from tests.irim.rules.test_records import SAMPLE as SORTIE


def left_to_right(text, *parts):
    """Whether the parts stand in that order on the screen."""
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("name", ["דנה", "دانا 2", "\u202eOla", "\u2069\u202eOla"])
def test_a_name_does_not_rearrange_its_sentence(name):
    record = replace(load(SAMPLE), seats=(Seat(name), Seat("יוסי")))
    assert left_to_right(log_of(record).standing(), name[-3:], "wins", "יוסי", "runs", "down")
    assert left_to_right(title(record), name[-3:], "vs", "יוסי")
    assert left_to_right(f"{short_name([Seat(name * 9)], 0)} resigns 1", name[-3:], "resigns")


def test_nor_does_the_name_of_a_side():
    record = load(SORTIE)
    record = replace(record, options=replace(record.options, sides=("ארקנד", "קמאר")))
    assert log_of(record).standing().count("\u2068") == 1


def test_an_ordinary_name_gets_no_marks():
    assert isolated("Łucja Żółć, Дана 李") == "Łucja Żółć, Дана 李"


@given(st.text(st.characters(exclude_categories=()), max_size=12) | st.sampled_from(["\uffff", "\ufffe", "a\u2028b"]))
def test_any_text_becomes_one_line_that_xml_can_hold(text):
    element = ElementTree.Element("a")
    element.text = isolated(text)
    assert (ElementTree.fromstring(ElementTree.tostring(element)).text or "") == isolated(text)
    assert len(f"<{isolated(text)}>".splitlines()) == 1 and bare(isolated(text)) == bare(text)


def test_a_name_with_a_character_that_xml_forbids_makes_a_valid_svg():
    record = duel(seats=(Seat("Ola\uffff"), Seat("Jan"))).record
    assert ElementTree.fromstring(svg(sheet_page(sheet_of(record)), title(record)))[0].text == "Ola\ufffd vs Jan"
