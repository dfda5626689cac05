"""Read what has been drawn, as a scanner or a reader would."""

from contextlib import closing

import numpy as np
import pypdfium2
import zxingcpp
from PySide6.QtGui import QImage


def scanned(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = np.array(grey.constBits()).reshape(grey.height(), -1)
    return [one.text for one in zxingcpp.read_barcodes(pixels)]


def codes_on_sheets(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        pages = [page.render(scale=2, grayscale=True).to_numpy().copy() for page in pdf]
    return [one.text for page in pages for one in zxingcpp.read_barcodes(page)]


def text_on_sheets(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return "".join(page.get_textpage().get_text_range() for page in pdf)
