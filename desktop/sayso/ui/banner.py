"""A strip under the header for what holds on every screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from sayso.ui import widgets


class Banner(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._text = widgets.label(name=name)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._bar = widgets.progress_bar(f"{name} progress")
        self._buttons = QHBoxLayout()
        self._buttons.setAlignment(Qt.AlignmentFlag.AlignLeft)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 8, 18, 8)
        layout.setSpacing(2)
        layout.addWidget(self._text)
        layout.addLayout(self._buttons)
        layout.addWidget(self._bar)
        self.hide()

    def say(self, text: str, *actions: tuple[str, widgets.Action]) -> None:
        while item := self._buttons.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for title, action in actions:
            self._buttons.addWidget(widgets.button(title, action, "quiet"))
        self._text.setText(text)
        self._bar.hide()
        self.show()

    def show_progress(self, doing: str, share: float | None) -> None:
        self.say(f"{doing}…" if share is None else f"{doing}… {share:.0%}")
        widgets.show_share(self._bar, share)
        self._bar.show()
