"""Scratch stations: the only ones that recordings are played to."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sayso.faults import Fault
from sayso.station import consents
from sayso.station.console import Console, set_up


def new_passphrase() -> str:
    return "-".join(secrets.token_hex(3) for _ in range(3))


@contextmanager
def scratch_station(keep: Path | None, passphrase: str) -> Iterator[Console]:
    if keep and keep.exists() and (not keep.is_dir() or any(keep.iterdir())):
        raise Fault(f"{keep} is in use. Name a new or empty folder.")
    with ExitStack() as stack:
        folder = keep or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sayso-")))
        console = set_up(folder, "Scratch station", "The demo", passphrase, scratch=True)
        stack.enter_context(closing(console.station))
        stack.callback(consents.clear_scratch, console.station)
        yield console
