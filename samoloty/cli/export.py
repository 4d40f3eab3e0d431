"""`samoloty export`."""

import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from samoloty.cli.desktopless import read, start_qt, write
from samoloty.cli.output import print_lines
from samoloty.cli.starting import Failure
from samoloty.core.record import AnyRecord
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.drawing.pages import FORMATS, Page, exported, pdf
from samoloty.drawing.report import misfit
from samoloty.drawing.story import poster
from samoloty.games import REAL_TIME, first_page_of, pages_of, sheet_of
from samoloty.saves.files import sweep_drafts
from samoloty.words.language import tr
from samoloty.words.match import title
from samoloty.words.text import bare, isolated


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    out, inks = Path(options.out), BLACK_AND_WHITE if options.black_and_white else COLOUR
    files: list[Path] = options.files
    into_folder = os.path.isdir(out)  # noqa: PTH112  # Unlike Path.is_dir, it never raises.
    targets = [out / f"{file.stem}.pdf" if into_folder else out for file in files]
    _check(files, out, into_folder)
    _check_nothing_read_is_replaced(files, targets)
    records = list(map(read, files))  # All of them first: one bad file then changes nothing.
    for file, record in zip(files, records, strict=True):
        if options.poster and record.game == REAL_TIME:
            raise Failure(tr("{file} is a real-time game, which has no poster.").format(file=isolated(file)))
    sweep_drafts(targets[0].parent)

    def pages(record: AnyRecord) -> list[Page]:
        return [poster(sheet_of(record), options.poster)] if options.poster else pages_of(record, options.page)

    with _Progress(files) as progress:
        if into_folder:
            for number in progress:
                write(targets[number], pdf(pages(records[number]), title(records[number]), inks))
        elif len(records) > 1:
            write(out, pdf((page for n in progress for page in pages(records[n])), bare(out.stem), inks))
        else:
            write(out, exported(pages(records[0]), out.suffix.lower(), title(records[0]), inks))
    for file, record in zip(files, records, strict=True):
        if warning := misfit(first_page_of(record), options.page):
            print(f"{file}: {warning}", file=sys.stderr)
    return 0


class _Progress:
    """Counts through the files with a line for each. If the lines cannot be written, that is said after the work."""

    def __init__(self, files: list[Path]) -> None:
        self._files = files
        self._failure: Failure | None = None

    def __iter__(self) -> Iterator[int]:
        for number, file in enumerate(self._files):
            yield number
            try:
                print_lines([f"{number + 1}/{len(self._files)} {file}"])
            except Failure as failure:
                self._failure = failure

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self._failure and not kind:
            raise self._failure


def _check(files: list[Path], out: Path, into_folder: bool) -> None:
    if into_folder:
        name, count = Counter(file.stem.casefold() for file in set(files)).most_common(1)[0]
        if count > 1:
            raise Failure(tr("Two of the files would both become {file}.").format(file=isolated(f"{name}.pdf")))
    elif out.suffix.lower() not in FORMATS:
        text = tr("{file} is neither an existing folder nor a .pdf, .svg or .png file.")
        raise Failure(text.format(file=isolated(out)))
    elif len(files) > 1 and out.suffix.lower() != ".pdf":
        text = tr("{file} can hold one game only: export several to a PDF or a folder.")
        raise Failure(text.format(file=isolated(out)))


def _check_nothing_read_is_replaced(files: list[Path], targets: list[Path]) -> None:
    inputs = set(map(_identity, files)) - {None}
    for target in targets:
        if _identity(target) in inputs:
            raise Failure(
                tr("{file} is one of the games to export: choose another name.").format(file=isolated(target))
            )


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name and link of one file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
