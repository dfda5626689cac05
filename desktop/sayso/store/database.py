"""A station's SQLite file: opening it, and its transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlite_utils

from sayso.disk import make_private_folder
from sayso.faults import Fault
from sayso.store.schema import upgrade

FILE = "station.db"
Row = dict[str, Any]
Item = TypeVar("Item")


class StoreFault(Fault):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(f"Cannot use the station in {folder}: {cause}")


class Database:
    """Any thread may use it, one at a time. With an `image`, it is in memory, not in `folder`."""

    def __init__(self, folder: Path, image: bytes | None = None) -> None:
        self.folder = folder
        self.transactions = 0  # what was read in one holds only until the next begins
        self._lock = threading.RLock()
        self._afterwards: dict[Callable[[list[Any]], object], list[Any]] = {}
        with self._guarded():
            self._db = sqlite_utils.Database(_connect(folder, image), execute_plugins=False)
        try:
            # The rollback journal is kept on purpose. It is gone at each commit, while a
            # write-ahead log keeps deleted voiceprints until a checkpoint that readers can block.
            for setting in ("secure_delete = ON", "foreign_keys = ON", "synchronous = EXTRA"):
                self.run(f"PRAGMA {setting}")
            with self.writing():
                upgrade(self._db, folder)
        except Fault:
            self.close()
            raise

    @property
    def is_set_up(self) -> bool:
        return bool(self.rows("station"))

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN", keep=False)

    def writing(self) -> AbstractContextManager[None]:
        """One transaction, which holds the write lock from its first read."""
        return self._transaction("BEGIN IMMEDIATE", keep=True)

    def rehearsing(self) -> AbstractContextManager[None]:
        """Changes can be made and read back, and then none of them has happened."""
        return self._transaction("BEGIN IMMEDIATE", keep=False)

    def after_commit(self, handler: Callable[[list[Item]], object], item: Item) -> None:
        """The handler gets all of its items at once, and none if the transaction is rolled back."""
        with self.writing():
            self._afterwards.setdefault(handler, []).append(item)

    def rows(self, table: str, **equal: object) -> list[Row]:
        return self.query(f"SELECT * FROM {table} WHERE {matching(equal)} ORDER BY rowid", equal)

    def query(self, sql: str, parameters: Row) -> list[Row]:
        with self._guarded():
            cursor = self._db.conn.execute(sql, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, values, strict=True)) for values in cursor]

    def run(self, sql: str, parameters: Row | None = None) -> None:
        with self._guarded():
            self._db.conn.execute(sql, parameters or {})

    def put(self, table: str, row: Row, key: str = "id") -> None:
        """Written out, because sqlite-utils reads the schema again for each upsert."""
        values = ", ".join(f":{name}" for name in row)
        updates = ", ".join(f"{name} = :{name}" for name in row)
        insert = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({values})"
        with self.writing():
            self.run(f"{insert} ON CONFLICT ({key}) DO UPDATE SET {updates}", row)

    def delete(self, table: str, **equal: object) -> None:
        with self.writing():
            self.run(f"DELETE FROM {table} WHERE {matching(equal)}", equal)

    def columns(self, table: str) -> set[str]:
        with self._guarded():
            return set(self._db.table(table).columns_dict)

    def image(self) -> bytes:
        with self.reading():
            return self._db.conn.serialize()

    def copy_into(self, folder: Path) -> None:
        """It replaces that folder's database in one step, even under a running station."""
        with self._guarded(), closing(_connect(folder, None)) as target:
            target.execute("PRAGMA secure_delete = ON")
            self._db.conn.backup(target)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _transaction(self, begin: str, *, keep: bool) -> Iterator[None]:
        with self._guarded():
            if self._db.conn.in_transaction:
                yield
                return
            self.run(begin)
            self.transactions += 1
            afterwards = self._afterwards = {}
            try:
                yield
                if not keep:
                    return
                self._db.commit()
            finally:
                self._db.rollback()
        for handler, items in afterwards.items():
            handler(items)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                raise StoreFault(self.folder, f"{error}.") from error


def matching(equal: Row) -> str:
    return " AND ".join(f"{column} IS :{column}" for column in equal) or "1"


def _connect(folder: Path, image: bytes | None) -> sqlite3.Connection:
    if image is not None:
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        if image:
            connection.deserialize(image)
        return connection
    make_private_folder(folder)
    if not (folder / FILE).exists():
        (folder / FILE).touch(mode=0o600)
    return sqlite3.connect(folder / FILE, timeout=10, check_same_thread=False)
