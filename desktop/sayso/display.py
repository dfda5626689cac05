"""Whether a window can be shown."""

import os
import sys


def has_display() -> bool:
    """Asked first, because Qt aborts the process when it finds none."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))
