"""`samoloty log`."""

from argparse import Namespace

import msgspec

from samoloty.cli.desktopless import read, start_qt
from samoloty.games import records_of, rules_of
from samoloty.words.match import log_of, name_of, subtitle, title, whole_log


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=False)
    record = read(options.file)
    if options.json:
        names = [name_of(record.seats, seat) for seat in range(len(record.seats))]
        finished = not rules_of(record.game).to_act(record.state)
        about = {"game": record.game, "date": record.date, "players": names, "finished": finished}
        print(msgspec.json.encode(about | records_of(record.game).summary(record)).decode())
        return 0
    print(title(record), subtitle(record), "", sep="\n")
    for line in whole_log(record):
        print(line.text if line.heading else f"  {line.text}")
    if rules_of(record.game).to_act(record.state):
        print(log_of(record.game).standing(record))
    return 0
