"""`samoloty kit`."""

from argparse import Namespace

from samoloty.cli.desktopless import start_qt, write
from samoloty.cli.starting import Failure
from samoloty.core.kit import Pack
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.games import TURN_BASED, kit, turn_based
from samoloty.words.language import tr
from samoloty.words.text import isolated


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    if options.out.suffix.lower() != ".pdf":
        raise Failure(tr("The kit is a PDF, but {file} does not end in .pdf.").format(file=isolated(options.out)))
    game = options.game or (TURN_BASED[0] if options.preset is not None or options.pairs else None)
    if game and options.preset not in (None, *(presets := turn_based(game).PRESETS)):
        text = tr("{game} has no preset “{preset}”: choose from {presets}.")
        raise Failure(text.format(game=game, preset=isolated(options.preset), presets=", ".join(presets)))
    pages = kit(Pack(options.paper, options.preset, options.pairs), game)
    write(options.out, pdf(pages, tr("Paper kit"), BLACK_AND_WHITE if options.black_and_white else COLOUR))
    return 0
