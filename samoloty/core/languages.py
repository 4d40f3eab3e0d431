"""The languages. The program, the portable build, the translation script and the tests all read this table."""

from typing import NamedTuple


class Language(NamedTuple):
    name: str  # As its own speakers write it.
    locale: str  # For numbers and dates.
    clinging: str = ""  # The one-letter words that its spelling does not let end a line.


LANGUAGES = {
    "en": Language("English", "en_GB"),
    "pl": Language("Polski", "pl_PL", "aiouwz"),
}
SOURCE_LANGUAGE = "en"  # The one that the texts in the code are written in.
