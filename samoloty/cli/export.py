"""`samoloty export`."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from samoloty.cli.desktopless import read, start_qt, write
from samoloty.cli.starting import Failure
from samoloty.drawing.inks import BLACK_AND_WHITE, COLOUR
from samoloty.drawing.pages import FORMATS, exported, pdf
from samoloty.drawing.report import report
from samoloty.words.language import tr
from samoloty.words.match import title

Item = TypeVar("Item")


def run(options: Namespace) -> int:
    start_qt(options.language, drawing=True)
    out, inks = Path(options.out), BLACK_AND_WHITE if options.black_and_white else COLOUR
    files: list[Path] = options.files
    into_folder = os.path.isdir(out)  # noqa: PTH112  # Unlike Path.is_dir, it never raises.
    _check(files, out, into_folder)
    records = [read(file) for file in files]  # All of them first: one bad file then changes nothing.
    if into_folder:
        for file, record in _with_progress(list(zip(files, records, strict=True)), files):
            write(out / f"{file.stem}.pdf", pdf(report(record, options.page), title(record), inks))
    elif len(records) > 1:
        pages = (page for record in _with_progress(records, files) for page in report(record, options.page))
        write(out, pdf(pages, out.stem, inks))
    else:
        write(out, exported(report(records[0], options.page), out.suffix.lower(), title(records[0]), inks))
    return 0


def _check(files: list[Path], out: Path, into_folder: bool) -> None:
    if into_folder:
        name, count = Counter(file.stem.casefold() for file in set(files)).most_common(1)[0]
        if count > 1:
            raise Failure(tr("Two of the files would both become {file}.").format(file=f"{name}.pdf"))
    elif out.suffix.lower() not in FORMATS:
        raise Failure(tr("{file} is neither an existing folder nor a .pdf, .svg or .png file.").format(file=out))
    elif len(files) > 1 and out.suffix.lower() != ".pdf":
        raise Failure(tr("{file} can hold one game only: export several to a PDF or a folder.").format(file=out))


def _with_progress(items: Sequence[Item], files: list[Path]) -> Iterable[Item]:
    """On stdout: stderr is for the one line of an error."""
    for number, (item, file) in enumerate(zip(items, files, strict=True), 1):
        yield item
        print(f"{number}/{len(files)} {file}", flush=True)
