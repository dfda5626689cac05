"""Draw QR codes, and the badge as a card of the usual bank-card size."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter

from sayso.identity.factors import grouped
from sayso.station.credentials import Credentials

CARD_DPI = 300
_WIDTH, _HEIGHT = 1011, 638  # 85.6 by 54 mm
_INK, _BAND = QColor("#17211f"), QColor("#14665f")


def qr_image(content: str, side: int) -> QImage:
    rows = [list(row) for row in segno.make_qr(content, error="m").matrix_iter(border=4)]
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    image = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8)
    return image.scaledToWidth(side // len(rows) * len(rows)).copy()


def badge_card(credentials: Credentials, organisation: str) -> QImage:
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:

        def write(text: str, box: QRect, pixels: int, ink: QColor = _INK) -> None:
            font = QFont()
            font.setBold(True)
            for size in range(pixels, 25, -2):
                font.setPixelSize(size)
                if QFontMetrics(font).horizontalAdvance(text) <= box.width():
                    break
            painter.setFont(font)
            painter.setPen(ink)
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWrapAnywhere
            painter.drawText(box, flags, text)

        painter.fillRect(0, 0, _WIDTH, 116, _BAND)
        painter.drawImage(_WIDTH - 430, 124, qr_image(credentials.badge, 410))
        write(organisation, QRect(44, 0, _WIDTH - 88, 116), 44, QColor("white"))
        write(credentials.person.name, QRect(44, 170, 530, 170), 58)
        write(f"ID {credentials.person.handle}", QRect(44, 340, 530, 90), 38, _BAND)
        write(grouped(credentials.badge), QRect(44, 530, _WIDTH - 88, 80), 50)
        painter.setPen(_INK)
        painter.drawRect(0, 0, _WIDTH - 1, _HEIGHT - 1)
    image.setDotsPerMeterX(round(CARD_DPI / 0.0254))
    image.setDotsPerMeterY(round(CARD_DPI / 0.0254))
    return image
