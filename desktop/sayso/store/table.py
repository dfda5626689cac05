"""Records in a table. A field with no column of its own is encrypted, and bound to the rest."""

import json
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from sayso.store.database import Database, Row
from sayso.store.keys import Tampered

Record = TypeVar("Record")


class Table(Generic[Record]):
    def __init__(
        self, db: Database, name: str, kind: type[Record], owner_column: str | None = None
    ) -> None:
        self._db = db
        self._name = name
        self._adapter = TypeAdapter(kind)
        self._columns = db.columns(name)
        self._owner_column = owner_column

    def put(self, record: Record) -> None:
        fields = self._adapter.dump_python(record, mode="json")
        plain = {name: fields.pop(name) for name in self._columns & set(fields)}
        key = self._db.key_of(self._owner(plain))
        sealed = key.seal(json.dumps(fields).encode(), self._context(plain))
        self._db.put(self._name, plain | {"sealed": sealed})

    def get(self, record_id: str) -> Record:
        """A record that another refers to, and so has to be there."""
        found = self.where(id=record_id)
        if not found:
            raise Tampered
        return found[0]

    def where(self, **equal: object) -> list[Record]:
        """Oldest first."""
        return [self._opened(row) for row in self._db.rows(self._name, **equal)]

    def newest(self, count: int) -> list[Record]:
        sql = f"SELECT * FROM {self._name} ORDER BY rowid DESC LIMIT :count"
        return [self._opened(row) for row in self._db.query(sql, {"count": count})]

    def count(self) -> int:
        return int(self._db.query(f"SELECT count(*) AS count FROM {self._name}", {})[0]["count"])

    def delete(self, record_id: str) -> None:
        self._db.delete(self._name, record_id)

    def _opened(self, row: Row) -> Record:
        sealed = row.pop("sealed")
        fields = json.loads(self._db.key_of(self._owner(row)).open(sealed, self._context(row)))
        return self._adapter.validate_python(fields | row)

    def _owner(self, plain: Row) -> str | None:
        return plain[self._owner_column] if self._owner_column else None

    def _context(self, plain: Row) -> str:
        """Empty columns are left out, so that a migration can add one without sealing again."""
        filled = {name: value for name, value in plain.items() if value is not None}
        return json.dumps([self._name, filled], sort_keys=True, default=repr)
