"""Makes our font from Pangolin, whose zero is its letter O: the zero gets narrower, and a dot. It needs fonttools.

python .ci/dotted_zero.py Pangolin-Regular.ttf
"""

import sys
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

OUT = Path(__file__).parent.parent / "resources" / "fonts" / "PangolinSamoloty.ttf"
SQUEEZE = 0.78  # Of the hollow only, so that the strokes keep their weight.
HOLLOW = 195  # Font units to each side of the middle.
DOT = 0.7


def middle(glyph):
    return (glyph.xMin + glyph.xMax) / 2, (glyph.yMin + glyph.yMax) / 2


font = TTFont(sys.argv[1], recalcTimestamp=False)
glyphs, (x0, y0), (dot_x, dot_y) = font.getGlyphSet(), middle(font["glyf"]["zero"]), middle(font["glyf"]["period"])
narrower = HOLLOW * (1 - SQUEEZE)
old, new = RecordingPen(), TTGlyphPen(None)
glyphs["zero"].draw(old)
for command, points in old.value:
    moved = [p and (p[0] - narrower - (1 - SQUEEZE) * min(max(p[0] - x0, -HOLLOW), HOLLOW), p[1]) for p in points]
    getattr(new, command)(*moved)
glyphs["period"].draw(TransformPen(new, (DOT, 0, 0, DOT, x0 - narrower - DOT * dot_x, y0 - DOT * dot_y)))
font["glyf"]["zero"] = new.glyph()
advance, bearing = font["hmtx"]["zero"]
font["hmtx"]["zero"] = round(advance - 2 * narrower), bearing
for name in font["name"].names:
    if name.nameID in (1, 3, 4, 6):
        name.string = str(name).replace(
            "Pangolin", "PangolinSamoloty" if name.nameID in (3, 6) else "Pangolin Samoloty"
        )
font.save(OUT)
