"""The real sources behind `pulse`, `pipewire` and `default` on a Linux desktop."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from typing import Any

from sayso.audio.microphone import Microphone

HOST_API = "Sound server"
_NO_SINK = 0xFFFFFFFF
_RATE = 48_000  # the server converts if a source has another


class Route(Enum):
    DIRECT = auto()
    BYPASSED = auto()
    GONE = auto()


def sources() -> list[Microphone]:
    """Monitors are left out: they carry what the computer plays, not what the room says."""
    with _connection() as server:
        return [
            Microphone(
                source.description,
                HOST_API,
                _RATE,
                source.channel_count,
                source.name,
                source.proplist.get("device.bus_path", ""),
            )
            for source in (server.source_list() if server else [])
            if source.monitor_of_sink == _NO_SINK
        ]


def aim_at(source: str) -> None:
    """Have the next stream of the `pulse` or `pipewire` device opened on this source."""
    os.environ["PULSE_SOURCE"] = os.environ["PIPEWIRE_NODE"] = source


def route(source: str) -> Route:
    """Where this process's streams get their sound. With no `source`, any real one will do."""
    with _connection() as server:
        # Streams first: when a source goes away, the server moves them on without a word.
        streams = server.source_output_list() if server else []
        present = {one.index: one for one in server.source_list()} if server else {}
    ours = [
        present[stream.source]
        for stream in streams
        if stream.proplist.get("application.process.id") == str(os.getpid())
        and stream.source in present
    ]
    by_name = {one.name: one for one in present.values()}
    if source and source not in by_name:
        return Route.GONE
    moved = source and any(one.name != source for one in ours)
    return Route.BYPASSED if moved or any(_loops(one, by_name) for one in ours) else Route.DIRECT


def _loops(source: Any, by_name: dict[str, Any]) -> bool:
    """A filter, such as echo cancellation, is whatever its master is."""
    for _ in by_name:
        if source.monitor_of_sink != _NO_SINK:
            return True
        source = by_name.get(source.proplist.get("device.master_device"))
        if source is None:
            break
    return False


@contextmanager
def _connection() -> Iterator[Any]:
    server = None
    if sys.platform == "linux":
        with suppress(OSError):  # libpulse is not installed
            import pulsectl

            with suppress(pulsectl.PulseError):  # no server is running
                server = pulsectl.Pulse("sayso", connect=False)
                server.connect(autospawn=False)
    try:
        yield server if server and server.connected else None
    finally:
        if server:
            server.close()
