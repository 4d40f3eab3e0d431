"""`samoloty kit`."""

from argparse import Namespace

from samoloty.cli.desktopless import start_qt, write
from samoloty.cli.starting import Failure
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.drawing.pages import pdf
from samoloty.games import kit
from samoloty.words.language import tr
from samoloty.words.text import isolated


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    if options.out.suffix.lower() != ".pdf":
        raise Failure(tr("The kit is a PDF, but {file} does not end in .pdf.").format(file=isolated(options.out)))
    write(options.out, pdf(kit(options.paper), tr("Paper kit"), BLACK_AND_WHITE if options.black_and_white else COLOUR))
    return 0
