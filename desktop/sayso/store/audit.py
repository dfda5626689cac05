"""The audit chain. Each entry's keyed hash covers the one before; the newest is noted apart."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sayso.identity.records import new_id
from sayso.store.database import Database, Row
from sayso.store.keyring import Keyring
from sayso.store.keys import Key

FIRST_KIND = "station.created"
_PAGE = 1000  # a long reading lets the station write between pages


@dataclass(frozen=True, slots=True)
class Event:
    at: datetime
    kind: str
    person_id: str | None
    details: dict[str, Any]  # empty once its person has been erased
    id: str = field(default_factory=new_id)


@dataclass(frozen=True, slots=True)
class AuditCheck:
    entries: int
    problem: str | None


class Audit:
    def __init__(self, db: Database, keys: Keyring) -> None:
        self._db, self._keys = db, keys

    def append(self, event: Event) -> None:
        db = self._db
        with db.writing():
            # Following the noted head, and not the last row, keeps a cut-off end visible for good.
            count, previous = self.head()
            details = json.dumps(event.details, default=str).encode()
            sealed = self._keys.of(event.person_id).seal(details, f"event {event.id}")
            last = db.query("SELECT coalesce(max(seq), 0) AS seq FROM events", {})[0]["seq"]
            seq = max(count, last) + 1
            row = {"seq": seq, "id": event.id, "at": event.at.isoformat(), "kind": event.kind}
            row |= {"person_id": event.person_id, "sealed": sealed}
            link = _link(self._keys.root.first, previous, row)
            db.put("events", row | {"hash": link}, key="seq")
            self.vouch_for(seq, link)

    def events(self, **equal: object) -> list[Event]:
        with self._db.reading():
            return [self._opened(row) for row in self._db.rows("events", **equal)]

    def newest_first(
        self,
        people: Collection[str] | None = None,
        since: datetime | None = None,
        before: datetime | None = None,
    ) -> Iterator[Event]:
        given: Row = {"people": json.dumps(list(people or ())), "seq": float("inf")}
        tests = ["seq < :seq"]
        if people is not None:
            tests.append("person_id IN (SELECT value FROM json_each(:people))")
        for name, sign, moment in (("since", ">=", since), ("before", "<", before)):
            if moment:
                given[name] = moment.isoformat()
                tests.append(f"julianday(at) {sign} julianday(:{name})")
        sql = f"SELECT * FROM events WHERE {' AND '.join(tests)} ORDER BY seq DESC LIMIT {_PAGE}"
        while True:
            with self._db.reading():
                rows = self._db.query(sql, given)
                page = [self._opened(row) for row in rows]
            yield from page
            if len(rows) < _PAGE:
                return
            given["seq"] = rows[-1]["seq"]

    def last_before(self, event_id: str, kinds: Collection[str]) -> Event | None:
        sql = """SELECT * FROM events WHERE kind IN (SELECT value FROM json_each(:kinds))
            AND seq < (SELECT seq FROM events WHERE id = :id) ORDER BY seq DESC LIMIT 1"""
        with self._db.reading():
            rows = self._db.query(sql, {"kinds": json.dumps(list(kinds)), "id": event_id})
            return self._opened(rows[0]) if rows else None

    def verify(self) -> AuditCheck:
        """It needs no person's key, so it still passes once one has been destroyed."""
        (expected, head), key = self.head(), self._keys.root.first
        count, previous, head_seen = 0, "", False
        for row in self._all_rows():
            if row["seq"] != count + 1:
                return AuditCheck(count, f"entry {count + 1} is missing")
            if row["hash"] != _link(key, previous, row):
                return AuditCheck(count, f"entry {count + 1} was changed")
            if not count and row["kind"] != FIRST_KIND:
                return AuditCheck(count, "the log was emptied and started again")
            count, previous = count + 1, row["hash"]
            head_seen |= (count, previous) == (expected, head)
        return AuditCheck(
            count, None if count and head_seen else f"the log is cut off after entry {count}"
        )

    def head(self) -> tuple[int, str]:
        with self._db.reading():
            head, _, tag = str(self._db.rows("station")[0]["audit_head"]).rpartition(" ")
            if tag != self._keys.root.tag("audit head", head):
                return 0, ""
        count, _, link = head.partition(" ")
        return int(count), link

    def vouch_for(self, count: int, link: str) -> None:
        """Links keep the first key. The head has the newest, so a retired key forges nothing."""
        head = f"{count} {link}"
        vouched = f"{head} {self._keys.root.tag('audit head', head)}"
        self._db.put("station", {"id": self._keys.station_id, "audit_head": vouched})

    def _all_rows(self) -> Iterator[Row]:
        sql = f"SELECT * FROM events WHERE seq > :seq ORDER BY seq LIMIT {_PAGE}"
        seq = float("-inf")
        while page := self._db.query(sql, {"seq": seq}):
            yield from page
            seq = page[-1]["seq"]

    def _opened(self, row: Row) -> Event:
        key = self._keys.if_kept(row["person_id"])
        details = json.loads(key.open_old(row["sealed"], f"event {row['id']}")) if key else {}
        at = datetime.fromisoformat(row["at"])
        return Event(at, row["kind"], row["person_id"], details, row["id"])


def _link(key: Key, previous: str, row: Row) -> str:
    fields = [row[name] for name in ("seq", "id", "at", "kind", "person_id", "sealed")]
    return key.tag("audit", json.dumps([previous, *fields], default=lambda blob: [blob.hex()]))
