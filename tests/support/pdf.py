"""Reading a PDF back, as a viewer would."""

from contextlib import closing

import numpy as np
import pypdfium2


def texts(pdf):
    """Of each page, with all white space as single spaces. `pdf` is a path or bytes."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def sizes_mm(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in document]


def pixels(pdf, page=0, per_square=20):
    """Rows of RGB, with that many pixels to 5 mm."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return np.array(document[page].render(scale=per_square / 5 * 25.4 / 72).to_pil().convert("RGB")).astype(int)
