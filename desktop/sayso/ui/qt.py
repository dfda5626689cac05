"""Start Qt."""

import signal

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication


def qt_application() -> QCoreApplication:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise swallow Ctrl+C
    application = QApplication.instance() or QApplication(["sayso"])
    QApplication.setStyle("Fusion")
    return application
