"""How something ended, in a mark and a line."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sayso.ui.jobs import Jobs
from sayso.ui.screen import Screen
from sayso.ui.theme import colour
from sayso.ui.widgets import Action

_TICK = ([(-24, 2), (-7, 19), (25, -17)],)
_CROSS = ([(-18, -18), (18, 18)], [(-18, 18), (18, -18)])


class OutcomeScreen(Screen):
    def __init__(
        self, jobs: Jobs, title: str, lead: str, onward: tuple[str, Action], *, good: bool = True
    ) -> None:
        super().__init__(jobs, title, lead)
        self.column.insertWidget(0, _Mark(good))
        self.column.addSpacing(10)
        self.add(self.submit_button(*onward))


class _Mark(QWidget):
    def __init__(self, good: bool) -> None:
        super().__init__()
        self._good = good
        self.setFixedHeight(122)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, 60)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent" if self._good else "bad", self))
            painter.drawEllipse(QPointF(), 58, 58)
            pen = QPen(colour("on_accent", self), 10)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            for stroke in _TICK if self._good else _CROSS:
                painter.drawPolyline([QPointF(*point) for point in stroke])
