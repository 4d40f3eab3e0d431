"""Bring the .ts files up to date with the source, and compile them. Run it after changing any text.

python .ci/translations.py [CATALOGUE...]
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))  # An installed copy would not know of a language that has just been added.

from samoloty.core.languages import LANGUAGES, SOURCE_LANGUAGE  # noqa: E402
from samoloty.games import GAMES  # noqa: E402

FOLDER = ROOT / "resources" / "translations"
CATALOGUES = ("samoloty", *GAMES[1:])


def sources(catalogue):
    """Each related game has a catalogue of its own; everything else is in the first."""
    for path in sorted((ROOT / "samoloty").rglob("*.py")):
        parts = path.relative_to(ROOT / "samoloty").parts
        if next((game for game in CATALOGUES[1:] if game in parts), CATALOGUES[0]) == catalogue:
            yield path


def qt_tool(name, *arguments):
    subprocess.run([Path(sysconfig.get_path("scripts")) / f"pyside6-{name}", "-silent", *arguments], check=True)


def update(catalogue, language, folder=FOLDER):
    """English needs a file too, for its plurals."""
    ts = folder / f"{catalogue}_{language}.ts"
    only = ["-pluralonly"] if language == SOURCE_LANGUAGE else []
    options = ["-no-obsolete", "-locations", "none", "-target-language", language, *only]
    qt_tool("lupdate", *sources(catalogue), *options, "-ts", ts)
    qt_tool("lrelease", ts, "-nounfinished", "-qm", ts.with_suffix(".qm"))
    return ts


if __name__ == "__main__":
    for catalogue in sys.argv[1:] or CATALOGUES:
        for language in LANGUAGES:
            update(catalogue, language)
