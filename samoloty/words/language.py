"""The language of the moment: its sentences, numbers and dates."""

import datetime
import re

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from samoloty.core.assets import RESOURCES
from samoloty.core.languages import LANGUAGES, SOURCE_LANGUAGE

_NO_BREAK = "\u00a0"
_installed: list[QTranslator] = []
_tied: re.Pattern[str] | None = None


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    """Translate a literal. Pass `count` by position, or lupdate does not see that the text has plurals.

    Words that may not end a line are tied to the next here, before any player's text enters the sentence.
    """
    translated = QCoreApplication.translate("", text, meaning, count)
    return _tied.sub(_NO_BREAK, translated) if _tied else translated


def untied(text: str) -> str:
    """With plain spaces, for where no line will be broken and someone may search."""
    return text.replace(_NO_BREAK, " ")


def system_language() -> str:
    return next((code for name in QLocale.system().uiLanguages() if (code := name[:2]) in LANGUAGES), SOURCE_LANGUAGE)


def use_language(code: str) -> None:
    global _tied
    language = LANGUAGES[code]
    QLocale.setDefault(QLocale(language.locale))
    _tied = re.compile(language.tied) if language.tied else None
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    files = [str(path) for path in sorted((RESOURCES / "translations").glob(f"*_{code}.qm"))]
    for file in [f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}.qm", *files]:
        translator = QTranslator()
        if translator.load(file):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def number(value: float, decimals: int = 1) -> str:
    """To at most so many decimals: nobody writes "6.0 squares"."""
    rounded = round(float(value), decimals) + 0.0  # The sum turns minus zero into zero.
    return QLocale().toString(rounded, "f", QLocale.FloatingPointPrecisionOption.FloatingPointShortest.value)


def squares(value: float, decimals: int = 1, alone: bool = False) -> str:
    """A length with its unit. A fraction has a form that no count has.

    Polish gives it in the accusative, for a sentence, but in the nominative when it stands `alone` as a label.
    """
    rounded = round(float(value), decimals)
    if rounded.is_integer():
        return tr("%n square(s)", "a label", int(rounded)) if alone else tr("%n square(s)", "", int(rounded))
    return tr("{fraction} squares").format(fraction=number(rounded, decimals))


def date(day: datetime.date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")
