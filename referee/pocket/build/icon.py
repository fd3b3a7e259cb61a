"""The picture on a home screen: the mascot's face. Its edges may be cropped to any shape."""

import io

from PIL import Image, ImageDraw

from referee.palette import palette

_DRAWN = 1024


def icon(size: int) -> bytes:
    colours = palette()
    picture = Image.new("RGB", (_DRAWN, _DRAWN), colours["grass"])
    pen, ink = ImageDraw.Draw(picture), colours["ink"]
    pen.rounded_rectangle((362, 620, 662, 1200), 150, colours["pink"], ink, 30)
    pen.circle((512, 570), 250, colours["pink"], ink, 30)
    pen.polygon([(352, 390), (392, 170), (642, 185), (672, 405)], colours["berry"], ink, 30)
    pen.line([(272, 382), (752, 408)], ink, 36)
    for x in (430, 594):
        pen.circle((x, 550), 68, "white", ink, 20)
        pen.circle((x + 12, 558), 28, ink)
    pen.arc((410, 590, 614, 740), 25, 155, ink, 24)
    picture.resize((size, size), Image.Resampling.LANCZOS).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
