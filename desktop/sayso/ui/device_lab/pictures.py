"""Sound, drawn: a waveform over its spectrogram, and two spectra on one plot."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sayso.audio.quality import spectrogram
from sayso.audio.sound import RATE, Floats
from sayso.lab.devices.profile import HERTZ
from sayso.ui.theme import colour

_RANGE_DB = 70
_TOP_DB, _BOTTOM_DB = 20, -60


class SoundPicture(QWidget):
    def __init__(self, name: str, ink: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(130)
        self._ink = ink

    def show_sound(self, samples: Floats) -> None:
        self.samples = samples
        levels = 10 * np.log10(spectrogram(samples) + 1e-14)
        shades = np.clip((levels.max(initial=-140) - levels) / _RANGE_DB, 0, 1).T[::-1] * 255
        height, width = shades.shape
        pixels = shades.astype(np.uint8).tobytes()
        self._image = QImage(pixels, width, height, width, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, top = self.width(), self.height() * 0.3
        peaks = np.array(
            [np.abs(part).max(initial=0) for part in np.array_split(self.samples, width)]
        )
        reaches = peaks / (peaks.max() + 1e-9) * (top / 2 - 2)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("card", self))
            painter.setPen(colour(self._ink, self))
            painter.drawLines(
                [QLineF(x, top / 2 - r, x, top / 2 + r) for x, r in enumerate(reaches.tolist())]
            )
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            area = QRectF(0, top, width, self.height() - top)
            painter.drawImage(area, self._image)
            painter.setPen(Qt.GlobalColor.black)
            painter.drawText(
                area, Qt.AlignmentFlag.AlignRight, f"8 kHz, {len(self.samples) / RATE:.1f} s "
            )


class SpectraPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Both spectra")
        self.setMinimumHeight(130)
        self._curves: Sequence[tuple[Floats, str]] = ()

    def show_spectra(self, *curves: tuple[Floats, str]) -> None:
        self._curves = curves
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(58, 10, -26, -24)

        def at(hertz: float, decibels: float) -> QPointF:
            down = (_TOP_DB - min(max(decibels, _BOTTOM_DB), _TOP_DB)) / (_TOP_DB - _BOTTOM_DB)
            return QPointF(
                area.left() + hertz / HERTZ[-1] * area.width(), area.top() + down * area.height()
            )

        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("card", self))
            font = painter.font()
            font.setPixelSize(13)
            painter.setFont(font)
            marks = [
                (at(k * 1000, _TOP_DB), at(k * 1000, _BOTTOM_DB), f"{k} kHz", QPointF(-18, 17))
                for k in range(0, 9, 2)
            ]
            marks += [
                (at(HERTZ[-1], d), at(0, d), f"{d} dB", QPointF(-52, 4)) for d in (0, -20, -40)
            ]
            for start, end, words, offset in marks:
                painter.setPen(colour("line", self))
                painter.drawLine(start, end)
                painter.setPen(colour("muted", self))
                painter.drawText(end + offset, words)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (spectrum, ink), style in zip(
                self._curves, (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine), strict=False
            ):
                painter.setPen(QPen(colour(ink, self), 2, style))
                painter.drawPolyline(
                    [at(*point) for point in zip(HERTZ.tolist(), spectrum.tolist(), strict=True)]
                )
