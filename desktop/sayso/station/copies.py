"""Keep account of the files that leave a station, so that a receipt can list them."""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from sayso.faults import Fault
from sayso.identity.records import new_id
from sayso.identity.retention import Copy, CopyKind
from sayso.station.credentials import Commit
from sayso.station.station import Station


def check_place(station: Station, path: Path) -> None:
    if station.folder.resolve() in path.resolve().parents:
        raise Fault("Save it outside the station's own folder.")
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        raise Fault(f"Cannot write {path}. Name a file in a folder that you can write to.")


def send_out(
    station: Station,
    commit: Commit,
    path: Path,
    people: Collection[str] | None,
    write: Callable[[Path], object],
) -> None:
    """With no `people`, it is a backup. It is on record before any of it is written."""
    check_place(station, path)
    kind = CopyKind.BACKUP if people is None else CopyKind.EXPORT
    copy = Copy(new_id(), kind, station.now(), str(path.resolve()), frozenset(people or ()))
    commit(lambda: _keep(station, copy))
    try:
        write(path)
    except Fault:
        commit(lambda: strike_off(station, copy))
        raise


def strike_off(station: Station, copy: Copy) -> None:
    _keep(station, replace(copy, destroyed_at=station.now()))


def _keep(station: Station, copy: Copy) -> None:
    """The ledger cannot be erased, and one person's export may be named after them."""
    store = station.store
    with store.writing():
        store.put_for_good(store.copies, replace(copy, place="") if len(copy.people) == 1 else copy)
        store.copies.put(copy)
