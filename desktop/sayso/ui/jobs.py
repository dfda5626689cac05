"""Run work off the window's thread, and bring what it says back."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from sayso.faults import Cancelled, Fault
from sayso.words import tr

Result = TypeVar("Result")


class Jobs(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def post(self, action: Callable[[], object]) -> None:
        """From any thread, have this done on the window's."""
        with suppress(RuntimeError):  # the window has been destroyed
            self._posted.emit(action)

    def start(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> None:
        def run() -> None:
            try:
                result = work()
            except Cancelled:
                pass
            except Fault as fault:
                message = str(fault)
                self.post(lambda: failed(message))
            except Exception:
                logging.getLogger("sayso").exception("A job failed")
                self.post(lambda: failed(tr("Something went wrong. Please try again.")))
            else:
                self.post(lambda: done(result))

        # A daemon, so that a hung driver or download cannot keep the program from closing.
        thread = threading.Thread(target=run, daemon=True)
        self._threads = [*(one for one in self._threads if one.is_alive()), thread]
        thread.start()

    def finish(self) -> None:
        for thread in self._threads:
            thread.join(timeout=3)

    @Slot(object)
    def _call(self, action: Callable[[], object]) -> None:
        action()
