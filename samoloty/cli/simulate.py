"""`samoloty simulate`."""

from argparse import Namespace
from pathlib import Path

import msgspec
from tqdm import tqdm

from samoloty.cli.output import print_lines
from samoloty.cli.starting import Failure
from samoloty.cli.trial import Trial, played
from samoloty.core.simulation import Tally, Totals, totals
from samoloty.games import TURN_BASED, named
from samoloty.saves.files import write_beside
from samoloty.saves.format import SUFFIX


def run(options: Namespace) -> int:
    presets, folder = list(named(options.game).PRESETS), options.save
    if options.preset not in (None, *presets):
        raise Failure(f"{options.game} has no preset {options.preset!r}: choose from {', '.join(presets)}.")
    if folder and options.game not in TURN_BASED:
        raise Failure("Rounds of the real-time game are not saved: leave out --save.")
    trial = Trial(options.game, options.pilots, options.games, options.seed, options.preset or presets[0])
    try:
        tallies, renamed = _play(trial, folder)
    except OSError as error:
        raise Failure(f"Cannot write into {folder}: {error.strerror}." if folder else str(error)) from error
    counted = totals(tallies)
    if options.json:
        print_lines([msgspec.json.encode(msgspec.structs.asdict(trial) | msgspec.structs.asdict(counted)).decode()])
    else:
        taken = [f"Other games had {len(renamed)} of the names, so ours are numbered, as in {n}." for n in renamed[:1]]
        print_lines([*_table(trial, counted), *taken])
    return 0


def _play(trial: Trial, folder: Path | None) -> tuple[list[Tally], list[str]]:
    """The tallies, and the names of the files that made way for another run's."""
    tallies, renamed = [], []
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    games = tqdm(played(trial, with_files=bool(folder)), total=trial.games, unit="game", leave=False, disable=None)
    for number, (tally, data) in enumerate(games, 1):
        tallies.append(tally)
        if folder:
            path = folder / f"{trial.game}-{trial.seed}-{number:0{len(str(trial.games))}}{SUFFIX}"
            renamed += [used.name] if (used := write_beside(path, data)) != path else []
    return tallies, renamed


def _table(trial: Trial, counted: Totals) -> list[str]:
    lines = [f"{trial.game}, preset {trial.preset}: {trial.games} games, seed {trial.seed}, seats alternated"]
    for pilot, wins, rate in zip(trial.pilots, counted.wins, counted.hit_rate, strict=True):
        hits = "no shots" if rate is None else f"hit rate {rate:.1%}"
        lines.append(f"{pilot:8}{wins:6} wins ({wins / trial.games:.1%}), {hits}")
    lines.append(f"{'draws':8}{counted.draws:6} ({counted.draw_share:.1%})")
    for text, figure in (
        ("The starting player won {:.1%} of the decided games.", counted.starter_share),
        ("The first to hit the fuel won {:.1%} of the decided games with such a hit.", counted.first_fuel_hit_share),
        ("The loser fired {:.1%} of the shots in the decided games.", counted.loser_shot_share),
        ("Mean turns with a plane gliding: {:.1f}.", counted.mean_gliding_turns),
    ):
        lines += [] if figure is None else [text.format(figure)]
    lines.append(f"Mean length: {counted.mean_length:.1f} {'turns' if trial.game in TURN_BASED else 'seconds'}.")
    lines.append("Ended by: " + ", ".join(f"{cause} {count}" for cause, count in counted.causes.items()) + ".")
    lines.append(f"The commonest cause ended {counted.commonest_cause_share:.1%} of the games.")
    return lines
