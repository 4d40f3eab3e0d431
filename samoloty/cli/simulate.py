"""`samoloty simulate`."""

from argparse import Namespace

import msgspec
from tqdm import tqdm

from samoloty.cli.simulation import Series, Totals, reports, totals
from samoloty.cli.starting import Failure
from samoloty.games import TURN_BASED, setup_of


def run(options: Namespace) -> int:
    presets = list(setup_of(options.game).PRESETS)
    if options.preset not in (None, *presets):
        raise Failure(f"{options.game} has no preset {options.preset!r}: choose from {', '.join(presets)}.")
    if options.save and options.game not in TURN_BASED:
        raise Failure("Rounds of the real-time game are not saved: leave out --save.")
    series = Series(
        options.game, options.pilots, options.games, options.seed, options.preset or presets[0], options.save
    )
    try:
        if series.save:
            series.save.mkdir(parents=True, exist_ok=True)
        counted = totals(tqdm(reports(series), total=series.games, unit="game", leave=False, disable=None))
    except OSError as error:
        raise Failure(f"Cannot write into {series.save}: {error.strerror}." if series.save else str(error)) from error
    if options.json:
        settings = msgspec.structs.asdict(series)
        del settings["save"]
        print(msgspec.json.encode(settings | msgspec.structs.asdict(counted)).decode())
    else:
        print(*_table(series, counted), sep="\n")
    return 0


def _table(series: Series, counted: Totals) -> list[str]:
    lines = [f"{series.game}, preset {series.preset}: {series.games} games, seed {series.seed}, seats alternated"]
    for pilot, wins, rate in zip(series.pilots, counted.wins, counted.hit_rate, strict=True):
        hits = "no shots" if rate is None else f"hit rate {rate:.1%}"
        lines.append(f"{pilot:8}{wins:6} wins ({wins / series.games:.1%}), {hits}")
    lines.append(f"{'draws':8}{counted.draws:6}")
    if counted.starter_share is not None:
        lines.append(f"The starting player won {counted.starter_share:.1%} of the decided games.")
    lines.append(f"Mean length: {counted.mean_length:.1f} {'turns' if series.game in TURN_BASED else 'seconds'}.")
    lines.append("Ended by: " + ", ".join(f"{cause} {count}" for cause, count in counted.causes.items()) + ".")
    return lines
