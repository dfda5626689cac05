"""Tell a badge scanner's keystrokes from a person's."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sayso.identity.factors import BADGE_DIGITS

_LONGEST_GAP_SECONDS = 0.15  # nobody types a whole badge this fast


class Scanner:
    def __init__(self) -> None:
        self._digits = ""
        self._last_key_at = 0.0

    def key(self, event: QKeyEvent) -> str | None:
        """The code, if this key is the Enter that ends a scan."""
        now = time.monotonic()
        digits = self._digits if now - self._last_key_at < _LONGEST_GAP_SECONDS else ""
        self._last_key_at = now
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._digits = ""
            return digits if len(digits) == BADGE_DIGITS else None
        if event.text():  # some layouts press Shift for each digit
            self._digits = (
                (digits + event.text())[-BADGE_DIGITS:] if event.text().isdecimal() else ""
            )
        return None
