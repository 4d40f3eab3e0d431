"""What a Polish teacher would correct, as far as a machine can see it, in every text of every catalogue."""

import re
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtWidgets import QFileDialog

from samoloty.airfight.rules.flight import Course, Limits
from samoloty.airfight.rules.orders import Fly
from samoloty.airfight.words.coaching import measured
from samoloty.cli import main
from samoloty.core.record import Seat
from samoloty.drawing import lettering
from samoloty.games import log_of
from samoloty.window.dialogs.shelf_index import ShelfIndex
from samoloty.words.language import number, squares, tr, untied, use_language
from tests.airfight.duels import SAMPLE, act, duel
from tests.window.test_classroom import to_the_board
from tests.words.test_translations import FOLDER, messages

MESSAGES = [message for ts in sorted(FOLDER.glob("*_pl.ts")) for message in messages(ts)]
TEXTS = [form for _, _, forms, _ in MESSAGES for form in forms if form]
STRANDED = re.compile(r"\b[aiouwz]$", re.IGNORECASE)
UNDECLINED = r"\{(names?|winner|loser|target|side|zones?|guns?|component|rolled)\}"
AVOIDED = {
    r"półkol|ćwierć koła": "a line is a półokrąg or ćwierć okręgu",
    r"za (długo|krótko|ciasno)\b": "a flight is za długi or za krótki, a turn za ciasny",
    r"częś\w+ szerokości|% szerokości": "the measure may run from nose to tail",
    r"\bwr[oó]g": "przeciwnik",
    r"krawęd": "brzeg kartki",
    r"sektor": "wycinek",
    r"zawróć|graj stąd|\bzachowaj|pod rzut": "skręć, graj od tej pozycji, zapisz, rzutem monety",
    r"\d prędkości": "prędkość maleje o 1",
    r"\bHP\b(?!\})": "PW",
    r"\w(ł[ae]ś|liście|łyście)\b": "the past tense has a gender",
}


def offenders(pattern):
    return [text for text in TEXTS if re.search(pattern, text, re.IGNORECASE)]


@pytest.fixture(autouse=True)
def polish(home):
    use_language("pl")


def test_no_word_agrees_with_a_name_or_a_zone():
    assert offenders(UNDECLINED + r" \w") == []


def test_no_word_asks_a_case_of_a_name_or_a_zone():
    assert offenders(r"\w " + UNDECLINED) == []


def test_nobody_is_addressed_with_a_colon_or_in_a_name_that_would_need_the_vocative():
    addressing = [forms for source, _, forms, _ in MESSAGES if re.match(r"\{name\}, (?!turn \{|\{)", source)]
    assert len(addressing) > 5
    assert [forms for forms in addressing if any(form.startswith("{name}") for form in forms)] == []


@pytest.mark.parametrize("pattern", AVOIDED)
def test_words_to_avoid(pattern):
    assert offenders(pattern) == [], AVOIDED[pattern]


def test_punctuation_is_polish():
    assert offenders(r"[\"“—]| - |\.\.\.|(?<![\d.])\d+\.\d+(?![\d.])|  | [,.;?](?!\w)") == []
    assert [text for text in TEXTS if text.count("„") != text.count("”")] == []


def test_a_length_that_may_be_whole_is_worded_by_squares():
    """The lesson plan's own figures are fixed, and are fractions."""
    assert offenders(r"\{(?!fraction|across|three|two)\w+\} krat") == []


def test_whole_numbers_have_no_comma_and_take_their_plural():
    lengths = (1, 1.04, 2, 2.5, 4.96, 6.0, 12, 22, 0.5, 0)
    assert ", ".join(untied(squares(length)) for length in lengths) == (
        "1 kratkę, 1 kratkę, 2 kratki, 2,5 kratki, 5 kratek, 6 kratek, 12 kratek, 22 kratki, 0,5 kratki, 0 kratek"
    )
    assert [number(6.0), number(-0.01), number(0.5, 2), number(0.1 + 0.2), number(100)] == [
        "6",
        "0",
        "0,5",
        "0,3",
        "100",
    ]
    assert untied(number(100_000)) == "100 000"
    use_language("en")
    assert [squares(1), squares(6.0), squares(0.014, 2)] == ["1 square", "6 squares", "0.01 squares"]


def test_a_straight_flight_is_not_called_a_turn():
    said = measured(Fly(Course(6, (0.0,))), Limits(speed=6, least=1, left=6, right=6))
    assert said == "Długość lotu: 6 (wolno 6), zapas: 0. Bez zakrętu (wolno do 180°)."


@pytest.mark.parametrize("width", [14, 19, 30])
def test_no_one_letter_word_ends_a_line_of_any_text(width):
    said = [tr(source, meaning or "", 5 if len(forms) > 1 else -1) for source, meaning, forms, _ in MESSAGES]
    lines = [line for text in said for line in lettering.wrapped(text, 1, width)]
    assert len(lines) > len(said)
    assert [line for line in lines if STRANDED.search(line)] == []


def test_the_log_on_screen_breaks_no_line_after_a_one_letter_word(player):
    player.command("language:pl")
    player.open(SAMPLE)
    document, lines = player.desk.panel.log.document().clone(), []
    for width in range(150, 300, 10):
        document.setTextWidth(width)
        document.size()  # Lays it out.
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            starts = [block.layout().lineAt(index).textStart() for index in range(1, block.layout().lineCount())]
            lines += [block.text()[:start].rstrip() for start in starts]
    assert len(lines) > 100
    assert [line for line in lines if STRANDED.search(line)] == []


@pytest.mark.parametrize("command", [["kit"], ["kit", "--game", "irim"], ["worksheets"], ["export", str(SAMPLE)]])
def test_a_pdf_strands_no_one_letter_word_and_has_plain_spaces_to_search(tmp_path, command):
    file = tmp_path / "out.pdf"
    assert main([*command, "-o", str(file), "--language", "pl"]) == 0
    document = pypdfium2.PdfDocument(file.read_bytes())
    lines = [line for page in document for line in page.get_textpage().get_text_bounded().splitlines()]
    assert any(" w lewo" in line for line in lines)
    assert [line for line in lines if re.search(r"\b[aiouwz]$", line.strip())] == []  # A capital may be a group.
    assert b"<00a0>" not in file.read_bytes().lower()  # Not every viewer finds a space by that character.


def test_the_printed_log_has_plain_spaces(capsys):
    assert main(["log", str(SAMPLE), "--language", "pl"]) == 0
    printed = capsys.readouterr().out
    assert "6 kratek, skręcając o " in printed and "\u00a0" not in printed


def test_a_players_own_words_are_left_as_typed():
    record = act(duel(seats=(Seat("Ola i Ala z 7 a"), Seat("Chłopcy"))), Fly(Course(6, (10.0,)))).record
    flown = next(line.text for line in log_of(record).whole() if not line.heading)
    assert flown == "Ola i Ala z 7 a: samolot przelatuje 6\u00a0kratek, skręcając o\u00a060° w\u00a0prawo."


def test_the_shelf_finds_tied_words(player):
    player.command("language:pl")
    player.open(SAMPLE)
    player.command("shelf")
    index = player.dialog.findChild(ShelfIndex)
    player.qtbot.waitUntil(lambda: index.is_complete)
    paths = list(player.window.autosave.lines_of(player.record))
    assert [index.matches(paths[0], words) for words in ("z braku paliwa", "z\u00a0braku", "z nudów")] == [
        True,
        True,
        False,
    ]


def test_the_file_dialog_says_zapisz(player):
    player.command("language:pl")
    player.command("save")
    assert player.dialog.labelText(QFileDialog.DialogLabel.Accept) == "Zapisz"


def test_the_teachers_readme_gives_the_names_that_are_on_screen():
    readme = (Path(__file__).parents[2] / "docs" / "README.pl.md").read_text("utf-8")
    named = {name for bold in re.findall(r"\*\*(.+?)\*\*", untied(readme)) for name in bold.split(" › ")}
    assert len(named) > 10
    assert named - {text.replace("&", "") for text in TEXTS} == set()


@pytest.mark.parametrize("command", ["worksheets", "kit"])
def test_the_teachers_dialogs_fit_a_projector_in_classroom_type(player, command):
    to_the_board(player, "pl")
    player.command(command)
    assert player.dialog.width() <= 1024
