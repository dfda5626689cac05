"""The frame around the screens: header, banners, and the return to the start when idle."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from sayso.bundled import RESOURCES
from sayso.ui import theme, widgets
from sayso.ui.banner import Banner
from sayso.ui.jobs import Jobs
from sayso.ui.scanner import Scanner
from sayso.ui.screen import Screen

_ACTIVITY = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel)


class Window(QMainWindow):
    idled = Signal()
    closing = Signal()
    scanned = Signal(str)  # a badge, on a screen that did not ask for one

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self)
        self.current: Screen | None = None
        self.scratch_banner, self.models_banner = Banner("Scratch station"), Banner("Models")
        self.place = widgets.label(role="small")
        self._scanner = Scanner()
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._timed_out)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWindowTitle("sayso")
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "sayso.svg")))
        frame = QWidget()
        self.setCentralWidget(frame)
        layout = QVBoxLayout(frame)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for part in (self._header(), self.scratch_banner, self.models_banner, self._scroll):
            layout.addWidget(part)
        self._set_dark(theme.prefers_dark())
        self.setMinimumSize(720, 440)
        self.resize(QSize(1000, 780).boundedTo(self.screen().availableSize()))

    def show_screen(self, screen: Screen) -> None:
        self._leave()
        self.current = screen
        screen.setMaximumWidth(screen.widest)
        page = QWidget()
        page.setObjectName("page")
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(screen, 1)
        row.addStretch()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(12, 18, 12, 18)
        layout.addStretch(2)
        layout.addLayout(row)
        layout.addStretch(3)
        if old := self._scroll.takeWidget():
            old.setParent(self)  # it may be in the middle of a click, so it is destroyed later
            old.deleteLater()
        self._scroll.setWidget(page)
        (screen.first_focus or screen).setFocus()
        self._restart_idle()
        screen.entered()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ACTIVITY:
            self._restart_idle()
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            code = self._scanner.key(event)
            if code and self.current and not self.current.takes_badges:
                self.scanned.emit(code)
                return True  # or its Enter would press a button in somebody else's visit
        return False

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._idle.stop()
        self._leave()
        self.closing.emit()

    def _leave(self) -> None:
        if self.current:
            self.current.leave()
        if dialog := QApplication.activeModalWidget():  # it belonged to whoever has left
            dialog.close()

    def _timed_out(self) -> None:
        if self.current and self.current.idle_seconds:
            self.idled.emit()
        else:  # long work has begun since, and the screen may want its limit back afterwards
            self._idle.start()

    def _restart_idle(self) -> None:
        self._idle.stop()
        if self.current and self.current.idle_seconds:
            self._idle.start(round(1000 * self.current.idle_seconds))

    def _header(self) -> QFrame:
        header = QFrame()
        header.setObjectName("header")
        logo, brand = widgets.label(), widgets.label("sayso", "brand")
        logo.setPixmap(self.windowIcon().pixmap(30, 30))
        self._theme_button = widgets.button("", self._toggle_theme, "quiet")
        layout = QHBoxLayout(header)
        layout.setContentsMargins(18, 6, 12, 6)
        layout.setSpacing(12)
        for part in (logo, brand, self.place, self._theme_button):
            layout.addWidget(part, int(part is self.place))
        return header

    def _toggle_theme(self) -> None:
        dark = not self.property("dark")
        theme.remember(dark=dark)
        self._set_dark(dark)
        if self.current and self.current.first_focus:
            self.current.first_focus.setFocus()  # a scanner types wherever the focus is

    def _set_dark(self, dark: bool) -> None:
        theme.apply(self, dark=dark)
        widgets.retitle(self._theme_button, "Light" if dark else "Dark")
