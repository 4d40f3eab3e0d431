"""One sentence for each thing that can go wrong with a file."""

import errno
from pathlib import Path

from samoloty.core.record import MOST_STEPS
from samoloty.saves.format import LARGEST_MB, BadFile, Trouble
from samoloty.words.language import tr
from samoloty.words.text import isolated


def cannot_open(path: Path, error: BadFile) -> str:
    causes = {
        Trouble.TOO_LARGE: tr("it is larger than the limit of {limit} MB").format(limit=LARGEST_MB),
        Trouble.TOO_MANY_STEPS: tr("it has more steps than the limit of {limit}").format(limit=MOST_STEPS),
        Trouble.EMPTY: tr("it is empty"),
        Trouble.NOT_UTF8: tr("it is not a Samoloty file, or not saved as UTF-8 text"),
        Trouble.FOREIGN: tr("it is not a Samoloty file"),
        Trouble.DAMAGED: tr("it is damaged or cut short"),
        Trouble.NEWER: tr("it comes from a newer Samoloty; update the program"),
        Trouble.UNKNOWN_GAME: tr("it holds a game that this Samoloty does not know"),
        Trouble.IMPOSSIBLE: tr("it has a missing or impossible value at {field}").format(field=error.detail),
    }
    cause = _cause(error.__cause__) if isinstance(error.__cause__, OSError) else causes[error.trouble]
    return tr("Cannot open {file}: {cause}.").format(file=isolated(path), cause=cause)


def cannot_write(path: Path, error: OSError) -> str:
    cause = tr("its folder does not exist") if error.errno in (errno.ENOENT, errno.ENOTDIR) else _cause(error)
    return tr("Cannot write {file}: {cause}.").format(file=isolated(path), cause=cause)


def _cause(error: OSError) -> str:
    match error.errno:
        case errno.EINVAL if error.filename and set(str(error.filename)) & set('*?"<>|'):  # Windows allows none.
            return tr("there is no such file, and no file can have that name")
        case errno.ENOENT:
            return tr("there is no such file")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return tr("permission is denied")
        case errno.ENOSPC | errno.EFBIG | errno.EDQUOT:
            return tr("there is no room on the disk")
        case errno.EISDIR:
            return tr("it is a folder")
        case errno.ELOOP:
            return tr("its links lead round in a circle")
    return error.strerror or str(error)
