"""`samoloty export`. Other cores are set to work before Qt is loaded, so that they load it at the same time."""

import atexit
import gc
import os
from argparse import Namespace
from functools import cache, partial
from pathlib import Path

from samoloty.cli.cores import OtherCores
from samoloty.cli.starting import load_bindings
lazy from samoloty.cli.desktopless import read, start_qt
lazy from samoloty.cli.exporting import export, pdf_of

_GAMES_A_CORE = 4


def run(options: Namespace) -> int:
    into_folder = os.path.isdir(options.out)  # noqa: PTH112  # Unlike Path.is_dir, it never raises.
    # One PDF has one writer, so only separate files can be shared out.
    shared = options.files if into_folder else []
    with OtherCores(partial(_pdf_of, options), shared, _GAMES_A_CORE) as others:
        _load()
        export(options, others if into_folder else None)
    return 0


def _pdf_of(options: Namespace, file: Path) -> bytes:
    if not file.is_file():
        raise OSError("A pipe can be read only once, and that is for the first process.")
    _load()
    start_qt(options.language, drawing=True)
    return pdf_of(read(file), options)


@cache
def _load() -> None:
    """Python's collector would walk all that is loaded, many times now and again at exit, and find no garbage."""
    gc.disable()
    try:
        load_bindings()
        from samoloty.cli import exporting  # noqa: F401
    finally:
        gc.freeze()
        gc.enable()
    atexit.register(gc.freeze)
