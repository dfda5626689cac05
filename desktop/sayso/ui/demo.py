"""The demo in a window, which closes by itself."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer

from sayso.lab.demo import Step
from sayso.ui.qt import qt_application
from sayso.ui.screens.demo import DemoScreen
from sayso.ui.window import Window

_READING_SECONDS = 10


def show_demo(story: Callable[[], Iterator[Step]]) -> list[Step]:
    """The story runs to its end even if the window is closed early."""
    qt, window, finished = qt_application(), Window(), threading.Event()
    screen = DemoScreen(window.jobs, window.close)
    steps: list[Step] = []

    def tell() -> None:
        try:
            for step in story():
                steps.append(step)
                screen.post(partial(screen.add_step, step))
        finally:
            finished.set()
            screen.post(lambda: QTimer.singleShot(1000 * _READING_SECONDS, window, window.close))

    window.show_screen(screen)
    window.show()
    screen.run(tell, lambda _: None, busy=False)
    qt.exec()
    finished.wait()
    return steps
