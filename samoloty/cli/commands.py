"""The arguments of the commands that need no display."""

import io
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn, get_args

from samoloty import __version__
from samoloty.cli import worksheet_arguments
from samoloty.cli.output import print_lines
from samoloty.cli.starting import load_bindings
from samoloty.cli.worksheet_arguments import whole
from samoloty.core.kit import MOST_PAIRS
from samoloty.core.languages import LANGUAGES
from samoloty.core.paper import PaperSize
from samoloty.core.record import LEVELS
from samoloty.games import GAMES, TURN_BASED
lazy from samoloty.cli import desktop, export, host, kit, log, simulate, worksheets

MOST_GAMES = 100_000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")

    def _print_message(self, message: str, file: object = None) -> None:
        """argparse's own would swallow a failure to write the help."""
        if file is sys.stdout:
            print_lines([message.rstrip()])
        else:
            sys.stderr.write(message)


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.command == "worksheets" and bool(options.position) != bool(options.question):
        parser.error("--position and --question go together")
    return _command(options.command)(options)


def _command(name: str) -> Callable[[Namespace], int]:
    """Only the one is loaded: a simulation must run without Qt, and a log without its libraries for drawing."""
    if name in ("kit", "worksheets", "log", "host"):
        load_bindings()
    match name:
        case "export":
            return export.run
        case "kit":
            return kit.run
        case "worksheets":
            return worksheets.run
        case "log":
            return log.run
        case "simulate":
            return simulate.run
        case "host":
            return host.run
        case _:
            return desktop.run


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="samoloty",
        usage="samoloty [FILE.samoloty] | samoloty COMMAND ...",
        description="Squared paper and a referee for Airfight. With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Samoloty {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="samoloty")

    export = commands.add_parser("export", help="saved games as PDF, SVG or PNG")
    export.add_argument("files", nargs="+", type=Path, metavar="FILE")
    export.add_argument("-o", "--out", required=True, help="a .pdf, .svg or .png file, or an existing folder")
    layout = export.add_mutually_exclusive_group()
    layout.add_argument(
        "--poster", type=str.upper, choices=("A4", "A3"), help="the fight alone, enlarged to fill this paper"
    )
    layout.add_argument("--page", choices=("A4", "Letter"), help="put a smaller sheet on this paper, at true scale")

    kit = commands.add_parser("kit", help="blank sheets, rules cards, templates and a lesson plan as one PDF")
    kit.add_argument("-o", "--out", required=True, type=Path, metavar="OUT.pdf")
    kit.add_argument("--game", type=str.lower, choices=TURN_BASED, help="default: both; airfight with the next two")
    kit.add_argument("--preset", type=str.lower, metavar="NAME", help="such as dogfight, quick or tournament")
    kit.add_argument(
        "--pairs", type=partial(whole, MOST_PAIRS), metavar="N", help=f"1 to {MOST_PAIRS}; default: one of each page"
    )
    kit.add_argument("--paper", type=str.upper, choices=get_args(PaperSize), default="A4", help="default: A4")

    sheets = commands.add_parser("worksheets", help="tasks for groups of pupils, with an answer key, as one PDF")
    worksheet_arguments.add_to(sheets)

    log = commands.add_parser("log", help="what happened in a saved game")
    log.add_argument("file", type=Path, metavar="FILE")
    log.add_argument("--json", action="store_true", help="for other programs to read")

    host = commands.add_parser("host", help="Skies Over Irim from phones, with no window")
    game = host.add_mutually_exclusive_group()
    game.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to go on with")
    game.add_argument("--players", type=int, choices=(2, 3, 4), metavar="N", help="2 to 4, in a new game; default: 2")
    host.add_argument("--listen", metavar="ADDRESS:PORT", help="default: this computer's local network, port 8642")

    for command in (export, kit, sheets):
        command.add_argument("--black-and-white", action="store_true", help="for a printer without colour")
    for command in (export, kit, sheets, log, host):
        command.add_argument("--language", type=str.lower, choices=list(LANGUAGES), help="default: the system's")

    simulate = commands.add_parser("simulate", help="games between computer pilots")
    simulate.add_argument("--game", choices=GAMES, default=GAMES[0], help="default: airfight")
    simulate.add_argument("--pilots", type=_pilots, default="ace,veteran", metavar="A,B", help=", ".join(LEVELS))
    simulate.add_argument("--games", type=partial(whole, MOST_GAMES), default=100, metavar="N", help="default: 100")
    simulate.add_argument("--seed", type=int, default=1, metavar="S", help="the same seed gives the same result")
    simulate.add_argument("--preset", type=str.lower, metavar="NAME", help="such as dogfight, quick or tournament")
    simulate.add_argument("--save", type=Path, metavar="DIR", help="write each game there as a .samoloty file")
    simulate.add_argument("--json", action="store_true", help="for other programs to read")

    commands.add_parser("desktop", help="add a menu entry and the file type (Linux, this user only)")
    return parser


def _pilots(text: str) -> tuple[str, ...]:
    pilots = tuple(text.lower().replace(",", " ").split())
    if len(pilots) != 2 or not set(pilots) <= set(LEVELS):
        raise ArgumentTypeError(f"name two of {', '.join(LEVELS)}, as in ace,veteran")
    return pilots
