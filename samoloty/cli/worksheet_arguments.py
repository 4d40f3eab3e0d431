"""The arguments of `samoloty worksheets`, which are checked without Qt."""

from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from pathlib import Path

from samoloty.core import worksheets
from samoloty.core.worksheets import TOPICS, Topic


def add_to(command: ArgumentParser) -> None:
    add = command.add_argument
    add("-o", "--out", required=True, type=Path, metavar="OUT.pdf")
    most, usual = worksheets.MOST_GROUPS, worksheets.USUAL_GROUPS
    add("--groups", type=partial(whole, most), default=usual, metavar="N", help=f"1 to {most}; default: {usual}")
    seed = partial(whole, worksheets.LARGEST_SEED)
    add("--seed", type=seed, metavar="S", help="the same seed gives the same tasks; default: a new one")
    add("--title", type=partial(_line, worksheets.LONGEST_HEADING), help="at the top of every page")
    add("--topics", type=_topics, default=TOPICS, metavar="A,B", help=f"of {', '.join(TOPICS)}; default: all")
    add("--position", type=Path, metavar="FILE", help="a saved position or game, as one more task")
    add("--question", type=partial(_line, worksheets.LONGEST_QUESTION), help="your question about that position")


def whole(most: int, text: str) -> int:
    if not text.isdecimal() or len(text) > len(str(most)) or not 1 <= int(text) <= most:
        raise ArgumentTypeError(f"give a whole number from 1 to {most}")
    return int(text)


def _line(longest: int, text: str) -> str:
    if not 1 <= len(line := " ".join(text.split())) <= longest:
        raise ArgumentTypeError(f"give from 1 to {longest} characters")
    return line


def _topics(text: str) -> tuple[Topic, ...]:
    names = set(text.lower().replace(",", " ").split())
    if not names or not names <= set(TOPICS):
        raise ArgumentTypeError(f"name some of {', '.join(TOPICS)}, as in length,angle")
    return tuple(topic for topic in TOPICS if topic in names)
