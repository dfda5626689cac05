"""The kiosk's own keys on the screen: digits beside the page, or letters below it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QPushButton, QSizePolicy

from sayso.ui import widgets
from sayso.words import tr

_PAGES = (
    ("1234567890", "qwertyuiop", "asdfghjkl@", "zxcvbnm.-_"),
    ("1234567890", "QWERTYUIOP", "ASDFGHJKL@", "ZXCVBNM.-_"),
    ("!\"#$%&'()*", "+,/:;<=>?[", "\\]^`{|}~€£", "äöüßéèàçñí"),
)


class Keypad:
    """The digits never take the focus, so a screen reader does not say a PIN as it is typed."""

    def __init__(self) -> None:
        self.digits, self.letters = QFrame(), QFrame()
        self.digits.setFixedWidth(228)
        self._target: QLineEdit | None = None
        self._keys: list[QPushButton] = []
        self._page = 0
        side, below = QGridLayout(self.digits), QGridLayout(self.letters)
        for place, digit in [*enumerate("123456789"), (10, "0")]:
            side.addWidget(self._key(digit, partial(self._insert, digit)), *divmod(place + 3, 3))
        side.setRowStretch(0, 1)
        side.setRowStretch(6, 1)
        self._named = [self._key("⌫", self._delete), self._key("↵", self._enter)]
        side.addWidget(self._named[0], 4, 0)
        side.addWidget(self._named[1], 4, 2)
        self._to_letters = self._key("ABC", lambda: self._show(letters=True))
        side.addWidget(self._to_letters, 5, 0, 1, 3)
        for place in range(40):
            self._keys.append(self._key("", partial(self._letter, place), "letter"))
            below.addWidget(self._keys[-1], *divmod(place, 10))
        extras = (("⌫", self._delete), ("↵", self._enter), ("⇧", self._turn), ("␣", self._space))
        for row, (mark, action) in enumerate(extras):
            self._named.append(self._key(mark, action, "letter"))
            below.addWidget(self._named[-1], row, 10, 1, 1 if row > 1 else 2)
        self._named.append(self._key("▾", self.put_away, "letter"))
        below.addWidget(self._named[-1], 2, 11, 2, 1)
        for layout, margin in ((side, 10), (below, 4)):
            layout.setContentsMargins(margin, margin, margin, margin)
            layout.setSpacing(margin - 2)
        self.put_away()

    def serve(self, field: QLineEdit, *, tapped: bool) -> None:
        """Letters take half of a small screen, so but for a secret they wait for a tap."""
        self._target, keys = field, field.property("keys")
        names = (tr("Delete"), tr("Enter"), tr("Delete"), tr("Enter"), tr("Shift"), tr("Space"))
        for key, name in zip(self._named, (*names, tr("Hide the keys")), strict=True):
            key.setAccessibleName(name)
        self._to_letters.setVisible(keys == "both")
        if keys != "letters":
            self._show(letters=False)
        elif tapped or field.echoMode() is QLineEdit.EchoMode.Password or self.digits.isVisible():
            self._show(letters=True)

    def put_away(self) -> None:
        self._target, self._page = None, -1
        self._turn()
        self.digits.hide()
        self.letters.hide()

    def _show(self, *, letters: bool) -> None:
        self.letters.setVisible(letters)
        self.digits.setVisible(not letters)

    def _key(self, text: str, action: widgets.Action, role: str = "digit") -> QPushButton:
        key = widgets.button(text, action, role)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        return key

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)
        for key, character in zip(self._keys, "".join(_PAGES[self._page]), strict=True):
            widgets.retitle(key, character)

    def _letter(self, place: int) -> None:
        self._insert("".join(_PAGES[self._page])[place])

    def _space(self) -> None:
        self._insert(" ")

    def _insert(self, text: str) -> None:
        if self._target:
            self._target.insert(text)

    def _delete(self) -> None:
        if self._target:
            self._target.backspace()

    def _enter(self) -> None:
        if self._target:
            self._target.returnPressed.emit()
