"""A station's SQLite file: opening it, its transactions and its keys."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlite_utils

from sayso.disk import make_private_folder, write_private
from sayso.faults import Fault
from sayso.identity.records import new_id
from sayso.store.keys import Key, Tampered, key_path
from sayso.store.schema import upgrade

FILE = "station.db"
Row = dict[str, Any]


class StoreFault(Fault):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(f"Cannot use the station in {folder}: {cause}")


class Database:
    """Any thread may use it, one at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.RLock()
        with self._guarded():
            make_private_folder(folder)
            if not (folder / FILE).exists():
                (folder / FILE).touch(mode=0o600)
            connection = sqlite3.connect(folder / FILE, timeout=10, check_same_thread=False)
            self._db = sqlite_utils.Database(connection, execute_plugins=False)
            # The rollback journal is kept on purpose. It is gone at each commit, while a
            # write-ahead log keeps deleted voiceprints until a checkpoint that readers can block.
            for setting in ("secure_delete = ON", "foreign_keys = ON", "synchronous = EXTRA"):
                self._db.execute(f"PRAGMA {setting}")
        try:
            with self.writing():
                upgrade(self._db, folder)
        except Fault:
            self.close()
            raise

    @property
    def is_set_up(self) -> bool:
        return bool(self.rows("station"))

    def set_up(self, *, scratch: bool) -> None:
        station_id, station_key = new_id(), Key.generate()
        path = key_path(self.folder, station_id, scratch=scratch)
        with self.writing():
            if self.is_set_up:
                raise StoreFault(self.folder, "there is a station there already.")
            make_private_folder(path.parent)
            write_private(path, station_key.secret)
            root = station_key.seal(Key.generate().secret, _root_context(station_id, scratch))
            self.put("station", {"id": station_id, "scratch": int(scratch), "root_key": root})

    def unlock(self) -> None:
        (row,) = self.rows("station")
        self.station_id: str = row["id"]
        self.scratch = bool(row["scratch"])
        path = key_path(self.folder, self.station_id, scratch=self.scratch)
        try:
            context = _root_context(self.station_id, self.scratch)
            self.root = Key(Key(path.read_bytes()).open(row["root_key"], context))
        except (OSError, Tampered) as error:
            cause = f"its key, {path}, is missing or does not fit. Put the key file back."
            raise StoreFault(self.folder, cause) from error

    def key_of(self, person_id: str | None) -> Key:
        if person_id is None:
            return self.root
        wrapped = next((row["wrapped"] for row in self.rows("person_keys", id=person_id)), b"")
        return Key(self.root.open(wrapped, f"key of {person_id}"))

    def make_key(self, person_id: str) -> None:
        wrapped = self.root.seal(Key.generate().secret, f"key of {person_id}")
        self.put("person_keys", {"id": person_id, "wrapped": wrapped})

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, which holds the write lock from its first read."""
        with self._guarded():
            if self._db.conn.in_transaction:
                yield
                return
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def rows(self, table: str, **equal: object) -> list[Row]:
        where = " AND ".join(f"{column} IS :{column}" for column in equal) or "1"
        return self.query(f"SELECT * FROM {table} WHERE {where} ORDER BY rowid", equal)

    def query(self, sql: str, parameters: Row) -> list[Row]:
        with self._guarded():
            return list(self._db.query(sql, parameters))

    def put(self, table: str, row: Row, key: str = "id") -> None:
        with self.writing():
            self._db.table(table).upsert(row, pk=key)

    def delete(self, table: str, row_id: str) -> None:
        with self.writing():
            self._db.table(table).delete_where("id = ?", [row_id])

    def columns(self, table: str) -> set[str]:
        with self._guarded():
            return set(self._db.table(table).columns_dict)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                raise StoreFault(self.folder, f"{error}.") from error


def _root_context(station_id: str, scratch: bool) -> str:
    """The scratch mark is part of it, so a station whose mark was edited does not open."""
    return f"root of {'scratch' if scratch else 'real'} station {station_id}"
