"""Standard output, whose failures are errors like any other."""

import errno
import os
import sys
from collections.abc import Iterable

from samoloty.cli.starting import Failure


def print_lines(lines: Iterable[object]) -> None:
    """Write all of them, or raise `Failure`. A reader that has gone, as in `| head`, wants no more and no error."""
    if sys.stdout is None:
        return
    try:
        for line in lines:
            print(line)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Else Python tries again as it exits.
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # The second is Windows' word for it.
            raise Failure(f"Cannot write the output: {error.strerror}.") from error
