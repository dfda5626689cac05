"""Ways for a person to take a secret away: the clipboard, a file or a printer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QRectF, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from sayso import disk
from sayso.ui.badge_card import CARD_DPI
from sayso.ui.screen import Screen

_CLIPBOARD_SECONDS = 120
_OURS = "application/x-sayso-secret"


def copy(screen: Screen, secret: str) -> None:
    content = QMimeData()
    content.setText(secret)
    content.setData(_OURS, b"secret")
    QGuiApplication.clipboard().setMimeData(content)
    QTimer.singleShot(1000 * _CLIPBOARD_SECONDS, screen.window(), forget_copied)
    screen.tell("Copied. Paste it somewhere safe now: it does not stay on the clipboard.", "good")


def forget_copied() -> None:
    clipboard = QGuiApplication.clipboard()
    if (content := clipboard.mimeData()) and content.hasFormat(_OURS):
        clipboard.clear()


def save(screen: Screen, suggested: str, content: bytes) -> None:
    save_with(screen, suggested, lambda path: disk.save(path, content))


def save_with(screen: Screen, suggested: str, write: Callable[[Path], None]) -> None:
    chosen, _ = QFileDialog.getSaveFileName(screen.window(), "Save", str(Path.home() / suggested))
    if chosen and not screen.left.is_set():
        screen.run(
            lambda: write(Path(chosen)), lambda _: screen.tell(f"Saved as {chosen}.", "good")
        )


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def print_card(screen: Screen, card: QImage) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if QPrintDialog(printer, screen.window()).exec() and not screen.left.is_set():
        scale = printer.resolution() / CARD_DPI
        with QPainter(printer) as painter:
            painter.drawImage(QRectF(0, 0, card.width() * scale, card.height() * scale), card)
