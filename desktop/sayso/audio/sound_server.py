"""The real sources behind `pulse`, `pipewire` and `default` on a Linux desktop."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sayso.audio.microphone import Microphone

HOST_API = "Sound server"
_NO_SINK = 0xFFFFFFFF
_RATE = 48_000  # the server converts if a source has another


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


def still_routed(source: str) -> bool:
    """When a source goes away, the server moves its streams to another without a word."""
    with _connection() as server:
        if not server:
            return False
        wanted = {one.index for one in server.source_list() if one.name == source}
        ours = {
            stream.source
            for stream in server.source_output_list()
            if stream.proplist.get("application.process.id") == str(os.getpid())
        }
        return bool(wanted) and ours <= wanted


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
