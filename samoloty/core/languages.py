"""The languages. The program, the portable build, the translation script and the tests all read this table."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # As its own speakers write it.
    locale: str  # For numbers and dates.
    tied: str = ""  # A pattern for the spaces at which its spelling lets no line end.


LANGUAGES = {
    "en": Language("English", "en_GB"),
    # After a one-letter word, and between a number and its unit.
    "pl": Language("Polski", "pl_PL", r"(?<=\b[aiouwzAIOUWZ]) |(?<=[\d}]) (?=(PW|mm|MB|s|kratek|kratk\w+|minut\w*)\b)"),
}
SOURCE_LANGUAGE = "en"  # The one that the texts in the code are written in.
