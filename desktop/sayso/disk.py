"""Files and folders that only their owner can read, written whole or not at all."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from sayso.faults import Fault


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)


def write_private(path: Path, content: bytes) -> None:
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        Path(temporary).replace(path)
        _sync_folder(path.parent)
    finally:
        Path(temporary).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Or a power cut could bring the old file back. Windows and some drives cannot do it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def save(path: Path, content: bytes) -> None:
    """Write a file that the user named."""
    try:
        write_private(path, content)
    except OSError as error:
        raise Fault(f"Cannot write {path}: {error.strerror}.") from error
