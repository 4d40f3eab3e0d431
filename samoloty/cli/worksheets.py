"""`samoloty worksheets`."""

from argparse import Namespace

from samoloty.cli.desktopless import read, start_qt, write
from samoloty.cli.starting import Failure
from samoloty.core.worksheets import OwnTask, Plan, fresh_seed
from samoloty.drawing.exports import pdf
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.games import TURN_BASED, worksheets
from samoloty.words.language import tr
from samoloty.words.text import isolated
from samoloty.words.worksheets import title_of


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    if options.out.suffix.lower() != ".pdf":
        raise Failure(tr("Worksheets are a PDF, but {file} does not end in .pdf.").format(file=isolated(options.out)))
    own = OwnTask(read(options.position), options.question) if options.position else None
    if own and own.position.game not in TURN_BASED:
        raise Failure(tr("{file} is a real-time game, which has no position.").format(file=isolated(options.position)))
    plan = Plan(options.seed or fresh_seed(), options.groups, options.topics, options.title or "", own)
    write(options.out, pdf(worksheets(plan), title_of(plan), BLACK_AND_WHITE if options.black_and_white else COLOUR))
    return 0
