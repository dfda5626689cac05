"""The strip at the top: whose station this is, the languages, and the light or dark look."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from sayso import words
from sayso.ui import widgets
from sayso.words import LANGUAGES, Language, tr


class Header(QFrame):
    language_chosen = Signal(str)
    look_toggled = Signal()

    def __init__(self, icon: QIcon) -> None:
        super().__init__()
        self.setObjectName("header")
        self.languages: Sequence[Language] = ()
        self.place = widgets.label(role="small")
        self.place.setWordWrap(False)
        self.place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        logo, brand = widgets.label(), widgets.label("sayso", "brand")
        logo.setPixmap(icon.pixmap(30, 30))
        self._look = widgets.button("", self.look_toggled.emit, "quiet")
        self._buttons = {
            code: widgets.button(name, partial(self.language_chosen.emit, code), "quiet")
            for code, name in LANGUAGES.items()
        }
        layout = QHBoxLayout(self)
        layout.setContentsMargins(18, 2, 12, 2)
        layout.setSpacing(8)
        for part in (logo, brand, self.place, *self._buttons.values(), self._look):
            layout.addWidget(part, int(part is self.place))

    def refresh(self, *, dark: bool, with_languages: bool) -> None:
        widgets.retitle(self._look, tr("Light") if dark else tr("Dark"))
        for code, button in self._buttons.items():
            button.setVisible(
                with_languages and code in self.languages and code != words.language()
            )
