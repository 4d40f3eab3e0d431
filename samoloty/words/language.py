"""The language of the moment: its sentences, numbers and dates."""

import datetime

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from samoloty.core.assets import RESOURCES
from samoloty.core.languages import LANGUAGES, SOURCE_LANGUAGE

_installed: list[QTranslator] = []


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    """Translate a literal. Pass `count` by position, or lupdate does not see that the text has plurals."""
    return QCoreApplication.translate("", text, meaning, count)


def system_language() -> str:
    return next((code for name in QLocale.system().uiLanguages() if (code := name[:2]) in LANGUAGES), SOURCE_LANGUAGE)


def use_language(code: str) -> None:
    QLocale.setDefault(QLocale(LANGUAGES[code].locale))
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    files = [str(path) for path in sorted((RESOURCES / "translations").glob(f"*_{code}.qm"))]
    for file in [f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}.qm", *files]:
        translator = QTranslator()
        if translator.load(file):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def number(value: float, decimals: int = 1) -> str:
    return QLocale().toString(float(value), "f", decimals)


def date(day: datetime.date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")
