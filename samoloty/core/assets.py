"""Where the fonts, translations, samples and data tables are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel and the portable build carry the folder inside the package; a checkout has it alongside.
RESOURCES = next(folder for folder in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if folder.is_dir())
