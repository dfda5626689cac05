"""The prompt: eight digits in two groups, each underlined once it has been heard."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sayso.identity.challenge import PROMPT_DIGITS
from sayso.ui import widgets
from sayso.words import tr


class Digits(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Digits to say"))
        self.heard = 0
        self._labels = [widgets.label(centred=True) for _ in range(PROMPT_DIGITS)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for place, label in enumerate(self._labels):
            label.setObjectName("digit")
            label.setFixedWidth(58)
            layout.addSpacing(40 if place == PROMPT_DIGITS // 2 else 0)
            layout.addWidget(label)

    def show_digits(self, digits: str) -> None:
        """With none, it rests."""
        for label, digit in zip(self._labels, digits or "•" * PROMPT_DIGITS, strict=True):
            label.setText(digit)
        self.setAccessibleDescription(" ".join(digits))
        self.setEnabled(bool(digits))
        self.show_heard(0)

    def show_heard(self, count: int) -> None:
        self.heard = count if self.isEnabled() else 0
        for place, label in enumerate(self._labels):
            widgets.set_role(label, "heard" if place < self.heard else "")
