"""Records in a table. A field with no column of its own is encrypted, and bound to the rest."""

import json
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from sayso.store.database import Database, Row, matching
from sayso.store.keyring import Keyring
from sayso.store.keys import Tampered

Record = TypeVar("Record")


class Table(Generic[Record]):
    def __init__(
        self, db: Database, keys: Keyring, name: str, kind: type[Record], owner: str | None = None
    ) -> None:
        self.name, self.owner_column = name, owner
        self._db, self._keys, self._kind = db, keys, kind
        self._columns = db.columns(name)

    @cached_property
    def adapter(self) -> TypeAdapter[Record]:
        return TypeAdapter(self._kind)

    def put(self, record: Record) -> None:
        fields = self.adapter.dump_python(record, mode="json")
        plain = {name: fields.pop(name) for name in self._columns & set(fields)}
        with self._db.writing():
            key = self._keys.of(self._owner(plain))
            sealed = key.seal(json.dumps(fields).encode(), self._context(plain))
            self._db.put(self.name, plain | {"sealed": sealed})

    def get(self, record_id: str) -> Record:
        """A record that another refers to, and so has to be there."""
        found = self.find(id=record_id)
        if found is None:
            raise Tampered
        return found

    def find(self, **equal: object) -> Record | None:
        return next(iter(self.where(**equal)), None)

    def where(self, **equal: object) -> list[Record]:
        """Oldest first."""
        return self.select(f"WHERE {matching(equal)} ORDER BY rowid", equal)

    def newest(self, count: int) -> list[Record]:
        return self.select("ORDER BY rowid DESC LIMIT :count", {"count": count})

    def select(self, clauses: str, parameters: Row) -> list[Record]:
        with self._db.reading():
            rows = self._db.query(f"SELECT * FROM {self.name} {clauses}", parameters)
            return [self._opened(row) for row in rows]

    def count(self, **equal: object) -> int:
        sql = f"SELECT count(*) AS count FROM {self.name} WHERE {matching(equal)}"
        return int(self._db.query(sql, equal)[0]["count"])

    def delete(self, record_id: str) -> None:
        self._db.delete(self.name, id=record_id)

    def seal_again(self) -> None:
        """Under the keys' newest secrets, after a rotation."""
        for found in self._db.query(f"SELECT id FROM {self.name}", {}):
            (row,) = self._db.rows(self.name, **found)
            sealed, key = row.pop("sealed"), self._keys.of(self._owner(row))
            plain = key.open_old(sealed, self._context(row))
            self._db.put(self.name, found | {"sealed": key.seal(plain, self._context(row))})

    def _opened(self, row: Row) -> Record:
        sealed = row.pop("sealed")
        fields = json.loads(self._keys.of(self._owner(row)).open(sealed, self._context(row)))
        return self.adapter.validate_python(fields | row)

    def _owner(self, plain: Row) -> str | None:
        return plain[self.owner_column] if self.owner_column else None

    def _context(self, plain: Row) -> str:
        """Empty columns are left out, so that a migration can add one without sealing again."""
        filled = {name: value for name, value in plain.items() if value is not None}
        return json.dumps([self.name, filled], sort_keys=True, default=repr)
