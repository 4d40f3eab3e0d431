"""The work of `samoloty export`: its checks, its pages and its files."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from samoloty.cli.cores import OtherCores
from samoloty.cli.desktopless import read, start_qt, write
from samoloty.cli.output import print_lines
from samoloty.cli.starting import Failure
from samoloty.core.record import AnyRecord
from samoloty.drawing.exports import FORMATS, exported, pdf
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR, Inks
from samoloty.drawing.mounting import misfit
from samoloty.drawing.pages import Page
from samoloty.drawing.story import poster
from samoloty.games import REAL_TIME, first_page_of, pages_of, sheet_of
from samoloty.saves.files import sweep_drafts
from samoloty.words.language import tr
from samoloty.words.match import title
from samoloty.words.text import bare, isolated


def export(options: Namespace, others: OtherCores[bytes] | None) -> None:
    """With `others`, each game becomes a PDF of its own in a folder."""
    start_qt(options.language, drawing=True)
    out, inks = Path(options.out), _inks(options)
    files: list[Path] = options.files
    targets = [out / f"{file.stem}.pdf" if others else out for file in files]
    _check(files, out, into_folder=bool(others))
    _check_nothing_read_is_replaced(files, targets)
    records = _read_all(files, bool(options.poster))
    sweep_drafts(targets[0].parent)
    with _Progress(files) as progress:
        if others:
            pdfs = others.results(lambda number: pdf_of(records[number], options))
            for number in progress:
                write(targets[number], next(pdfs))
        elif len(records) > 1:
            write(out, pdf((page for n in progress for page in _pages(records[n], options)), bare(out.stem), inks))
        else:
            write(out, exported(_pages(records[0], options), out.suffix.lower(), title(records[0]), inks))
    for file, record in zip(files, records, strict=True):
        if options.page and (warning := misfit(first_page_of(record), options.page)):
            print(f"{file}: {warning}", file=sys.stderr)


def pdf_of(record: AnyRecord, options: Namespace) -> bytes:
    return pdf(_pages(record, options), title(record), _inks(options))


def _pages(record: AnyRecord, options: Namespace) -> list[Page]:
    return [poster(sheet_of(record), options.poster)] if options.poster else pages_of(record, options.page)


def _inks(options: Namespace) -> Inks:
    return BLACK_AND_WHITE if options.black_and_white else COLOUR


def _read_all(files: list[Path], for_posters: bool) -> list[AnyRecord]:
    """Before anything is written, so that a bad file changes nothing. Each bad one gets a line."""
    records, troubles = [], []
    for file in files:
        try:
            records.append(record := read(file))
        except Failure as failure:
            troubles.append(str(failure))
        else:
            if for_posters and record.game == REAL_TIME:
                troubles.append(tr("{file} is a real-time game, which has no poster.").format(file=isolated(file)))
    if troubles:
        raise Failure("\n".join(troubles))
    return records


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
