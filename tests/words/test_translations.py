import ast
import runpy
import shutil
import string
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QRawFont

from samoloty.drawing.lettering import font
from samoloty.words.language import number, tr, untied, use_language

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(str(ROOT / ".ci" / "translations.py"))
FOLDER = SCRIPT["FOLDER"]
SPEAKING = {"window", "ui", "words", "drawing"}


def messages(ts):
    for message in ElementTree.parse(ts).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        yield message.findtext("source"), message.findtext("comment"), forms, translation.get("type")


def fields(text):
    return sorted({field for _, field, _, _ in string.Formatter().parse(text) if field})


@pytest.mark.parametrize("language", SCRIPT["LANGUAGES"])
@pytest.mark.parametrize("catalogue", SCRIPT["CATALOGUES"])
def test_every_text_is_translated_and_compiled(tmp_path, catalogue, language):
    kept = FOLDER / f"{catalogue}_{language}.ts"
    shutil.copy(kept, tmp_path)
    fresh = SCRIPT["update"](catalogue, language, tmp_path)
    found = list(messages(fresh))
    assert [source for source, _, forms, unfinished in found if unfinished or not all(forms)] == []
    assert [source for source, _, forms, _ in found if any(fields(form) != fields(source) for form in forms)] == []
    assert fresh.with_suffix(".qm").read_bytes() == kept.with_suffix(".qm").read_bytes(), "run .ci/translations.py"


@pytest.mark.parametrize("language", sorted(set(SCRIPT["LANGUAGES"]) - {SCRIPT["SOURCE_LANGUAGE"]}))
def test_the_catalogues_agree_where_they_share_a_text(language):
    seen, clashes = {}, []
    for ts in sorted(FOLDER.glob(f"*_{language}.ts")):
        for source, meaning, forms, _ in messages(ts):
            clashes += [source] if seen.setdefault((source, meaning), forms) != forms else []
    use_language(language)  # Qt falls back from a text with a meaning to one without, maybe in the wrong catalogue.
    for (source, meaning), forms in seen.items():
        said = untied(tr(source, meaning, 1) if len(forms) > 1 else tr(source, meaning)) if meaning else None
        clashes += [source] if said not in (None, forms[0].replace("%n", "1")) else []
    assert clashes == []


def test_the_font_has_every_letter_of_every_text():
    letters = {
        letter for ts in FOLDER.glob("*.ts") for source, _, forms, _ in messages(ts) for letter in source + forms[0]
    }
    hand = QRawFont.fromFont(font())
    assert [letter for letter in letters - {"\n"} | {"\u00a0"} if not hand.supportsCharacter(ord(letter))] == []


def test_no_sentence_bypasses_translation():
    """Words with a space between them, in the layers that speak, must be an argument of `tr`."""
    loose = []
    for path in (file for file in (ROOT / "samoloty").rglob("*.py") if SPEAKING & set(file.relative_to(ROOT).parts)):
        tree, fine = ast.parse(path.read_text("utf-8")), set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                assert isinstance(node.args[0], ast.Constant), f"{path}: lupdate sees only literals"
            is_for_players = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
            is_for_developers = isinstance(node, ast.Assert | ast.Raise) or (
                isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            )
            if is_for_players or is_for_developers:
                fine.update(ast.walk(node))
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in fine:
                words = node.value.split()
                if len(words) > 1 and words[0].istitle() and words[0].isalpha() and words[1].islower():
                    loose.append((path.name, node.value))
    assert loose == []


def test_plurals_and_decimal_commas():
    def said():
        return [tr("%n game(s) on the shelf.", "", count).split()[1] for count in (1, 2, 5, 22)], number(4.25, 2)

    assert said() == (["game", "games", "games", "games"], "4.25")
    use_language("pl")
    assert said() == (["gra", "gry", "gier", "gry"], "4,25")
