"""The `samoloty` command: the window, or one of the commands that need no display."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from samoloty.cli.starting import Failure, explain_start_failures, load_bindings, missing_library, need_display
lazy from samoloty.cli.commands import run as run_command
lazy from samoloty.cli.wildcards import expanded
lazy from samoloty.window import app

COMMANDS = ("export", "kit", "worksheets", "log", "simulate", "host", "desktop")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if sys.platform == "win32" and arguments:
        arguments = expanded(arguments)
    # The matrices here are 12 by 12: more threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if not arguments or (len(arguments) == 1 and arguments[0] not in COMMANDS and arguments[0][:1] != "-"):
            return _open_window(Path(arguments[0]) if arguments else None)
        return run_command(arguments)
    except Failure as failure:
        print(failure, file=sys.stderr)
    except ImportError as error:
        if not (sentence := missing_library(error)):
            raise
        print(sentence, file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _open_window(file: Path | None) -> int:
    need_display()
    gc.disable()  # Nothing made while starting is garbage; the window switches it on again.
    load_bindings()
    explain_start_failures()
    return app.run(file)
