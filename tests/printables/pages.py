"""Reads a PDF as a printer and a phone would. Lengths are millimetres from the page's corner."""

from itertools import groupby

import pypdfium2
import zxingcpp

from printables import make_pdf

POINTS_PER_MM = 72 / 25.4


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side / POINTS_PER_MM for side in page.get_size())

    @property
    def text(self):
        return " ".join(self._page.get_textpage().get_text_bounded().split())

    def picture(self, per_mm=4):
        return self._page.render(scale=per_mm / POINTS_PER_MM).to_pil().convert("RGB")

    def drawing(self, per_mm=4):
        """In grey, and cut to what is inked, so that places are the same on both papers."""
        grey = self.picture(per_mm).convert("L")
        return grey.crop(inked(grey, 250).getbbox())

    def margins(self, per_mm=2):
        grey = self.picture(per_mm).convert("L")
        left, top, right, bottom = inked(grey, 250).getbbox()
        return [gap / per_mm for gap in (left, top, grey.width - right, grey.height - bottom)]

    def codes(self, per_mm=4):
        """Each QR code's text and width, from the top down and then from the left."""
        found = zxingcpp.read_barcodes(self.picture(per_mm))
        found.sort(key=lambda code: (code.position.top_left.y // 40, code.position.top_left.x))
        return {c.text: (c.position.top_right.x - c.position.top_left.x) / per_mm for c in found}

    def places(self, words):
        """The middle of each occurrence of a text, with y running down."""
        textpage = self._page.get_textpage()
        search = textpage.search(words)
        while hit := search.get_next():
            first, last = (textpage.get_charbox(i) for i in (hit[0], hit[0] + hit[1] - 1))
            x, y = (first[0] + last[2]) / 2, (first[1] + first[3]) / 2
            yield x / POINTS_PER_MM, self.height - y / POINTS_PER_MM

    def objects(self):
        return list(self._page.get_objects())


def read(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def printed(kit, *parts):
    return read(make_pdf(kit, parts).pdf)


def text_of(pages):
    return " ".join(page.text for page in pages)


def codes_of(pages):
    return [text for page in pages for text in page.codes()]


def inked(grey, darker_than=128):
    return grey.point(lambda level: 255 * (level < darker_than))


def stretches(flags, per_mm):
    """The start and length of each run of true values."""
    found, at = [], 0
    for flag, run in groupby(map(bool, flags)):
        length = len(list(run))
        if flag:
            found.append((at / per_mm, length / per_mm))
        at += length
    return found


def marks_down(grey, area, per_mm=4):
    """The bands of an area that hold ink, from its top."""
    ink = inked(grey.crop([round(edge * per_mm) for edge in area]))
    return stretches(ink.getprojection()[1], per_mm)


def marks_across(grey, area, per_mm=4, darker_than=128):
    ink = inked(grey.crop([round(edge * per_mm) for edge in area]), darker_than)
    return stretches(ink.getprojection()[0], per_mm)
