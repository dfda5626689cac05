"""The light and dark looks."""

from string import Template

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from sayso.bundled import RESOURCES

# Light, then dark. Text on any fill meets WCAG AA.
COLOURS = {
    "page": ("#f5f6f4", "#14191a"),
    "card": ("#ffffff", "#1e2526"),
    "line": ("#dde2df", "#323c3d"),
    "edge": ("#7f8c89", "#6f7f7e"),
    "text": ("#17211f", "#e9efed"),
    "muted": ("#52605d", "#a5b3b0"),
    "accent": ("#14665f", "#6fd0c3"),
    "on_accent": ("#ffffff", "#0b201d"),
    "bad": ("#a3271f", "#ff9d94"),
    "good_fill": ("#dcefe9", "#1b3a35"),
    "notice_fill": ("#fbf0d5", "#3d3418"),
    "bad_fill": ("#fbe3e0", "#472220"),
}
# Usual, then on a small screen.
_SIZES = {"title": (32, 24), "lead": (19, 17), "body": (17, 16), "pad": (12, 10), "field": (10, 7)}


def prefers_dark() -> bool:
    system = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
    return bool(_settings().value("dark", system, bool))


def remember(*, dark: bool) -> None:
    _settings().setValue("dark", dark)


def colour(name: str, widget: QWidget) -> QColor:
    return QColor(COLOURS[name][bool(widget.window().property("dark"))])


def apply(window: QWidget, *, dark: bool, compact: bool) -> None:
    colours = {name: pair[dark] for name, pair in COLOURS.items()}
    sizes = {name: f"{pair[compact]}px" for name, pair in _SIZES.items()}
    sheet = Template((RESOURCES / "styles" / "sayso.qss").read_text("utf-8"))
    window.setProperty("dark", dark)
    QGuiApplication.setPalette(QPalette(QColor(colours["card"]), QColor(colours["page"])))
    window.setStyleSheet(sheet.substitute(colours | sizes, icons=(RESOURCES / "icons").as_posix()))


def _settings() -> QSettings:
    return QSettings("sayso", "window")
