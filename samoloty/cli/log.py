"""`samoloty log`."""

from argparse import Namespace

import msgspec

from samoloty.cli.desktopless import read, start_qt
from samoloty.cli.output import print_lines
from samoloty.core.record import AnyRecord
from samoloty.games import log_of, named
from samoloty.words.language import untied
from samoloty.words.match import name_of, title


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=False)
    record = read(options.file)
    print_lines([_as_json(record)] if options.json else map(untied, _in_words(record)))
    return 0


def _as_json(record: AnyRecord) -> str:
    names = [player.name or name_of(record.seats, seat) for seat, player in enumerate(record.seats)]
    about = {"game": record.game, "date": record.date, "players": names, "finished": bool(record.state.ending)}
    return msgspec.json.encode(about | named(record.game).summary(record)).decode()


def _in_words(record: AnyRecord) -> list[str]:
    log = log_of(record)
    lines = [line.text if line.heading else f"  {line.text}" for line in log.whole()]
    closing = [] if record.state.ending and lines[-1:] == [log.standing()] else [log.standing()]
    return [title(record), log.subtitle(), *filter(None, [log.evening()]), "", *lines, *closing]
