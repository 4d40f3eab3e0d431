"""Text that people typed, on its way into our sentences."""

import unicodedata

_OPEN, _CLOSE = "\u2068", "\u2069"  # Unicode's isolate marks, which are invisible.
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF"}  # Whatever can reorder the words around it.
_UNSAFE = {
    **dict.fromkeys(range(0x2066, 0x206A)),  # Isolate marks of its own could close ours.
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), " "),
    **dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF), "\ufffd"),  # XML cannot hold these.
}


def bare(text: object) -> str:
    """On one line, with no isolate marks, and fit for any file."""
    return str(text).translate(_UNSAFE)


def isolated(text: object) -> str:
    """Bare, and fenced off where a right-to-left script would otherwise rearrange the sentence."""
    plain = bare(text)
    if plain.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, plain)):
        return plain
    return _OPEN + plain + _CLOSE
