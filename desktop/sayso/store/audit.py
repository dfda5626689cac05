"""The audit chain. Each entry's keyed hash covers the one before; the newest is noted apart."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sayso.identity.records import new_id
from sayso.store.database import Database, Row

FIRST_KIND = "station.created"
_PAGE = 2000  # a long check lets the station write between pages


@dataclass(frozen=True, slots=True)
class Event:
    at: datetime
    kind: str
    person_id: str | None
    details: dict[str, Any]


@dataclass(frozen=True, slots=True)
class AuditCheck:
    entries: int
    problem: str | None


class Audit:
    def __init__(self, db: Database) -> None:
        self._db = db

    def append(self, event: Event) -> None:
        db = self._db
        with db.writing():
            # Following the noted head, and not the last row, keeps a cut-off end visible for good.
            count, previous = self._head()
            event_id = new_id()
            details = json.dumps(event.details, default=str).encode()
            sealed = db.key_of(event.person_id).seal(details, f"event {event_id}")
            last = db.query("SELECT coalesce(max(seq), 0) AS seq FROM events", {})[0]["seq"]
            row = {"seq": max(count, last) + 1, "id": event_id, "at": event.at.isoformat()}
            row |= {"kind": event.kind, "person_id": event.person_id, "sealed": sealed}
            link = self._link(previous, row)
            db.put("events", row | {"hash": link}, key="seq")
            head = f"{row['seq']} {link}"
            db.put("station", {"id": db.station_id, "audit_head": f"{head} {self._vouch(head)}"})

    def events(self, **equal: object) -> list[Event]:
        return [self._opened(row) for row in self._db.rows("events", **equal)]

    def verify(self) -> AuditCheck:
        """It needs no person's key, so it still passes once one has been destroyed."""
        expected, head = self._head()
        count, previous, head_seen = 0, "", False
        for row in self._all_rows():
            if row["seq"] != count + 1:
                return AuditCheck(count, f"entry {count + 1} is missing")
            if row["hash"] != self._link(previous, row):
                return AuditCheck(count, f"entry {count + 1} was changed")
            if not count and row["kind"] != FIRST_KIND:
                return AuditCheck(count, "the log was emptied and started again")
            count, previous = count + 1, row["hash"]
            head_seen |= (count, previous) == (expected, head)
        return AuditCheck(
            count, None if count and head_seen else f"the log is cut off after entry {count}"
        )

    def _all_rows(self) -> Iterator[Row]:
        sql = f"SELECT * FROM events WHERE seq > :seq ORDER BY seq LIMIT {_PAGE}"
        seq = float("-inf")
        while page := self._db.query(sql, {"seq": seq}):
            yield from page
            seq = page[-1]["seq"]

    def _head(self) -> tuple[int, str]:
        head, _, tag = str(self._db.rows("station")[0]["audit_head"]).rpartition(" ")
        if tag != self._vouch(head):
            return 0, ""
        count, link = head.split()
        return int(count), link

    def _vouch(self, head: str) -> str:
        return self._db.root.tag("audit head", head)

    def _link(self, previous: str, row: Row) -> str:
        fields = [row[name] for name in ("seq", "id", "at", "kind", "person_id", "sealed")]
        text = json.dumps([previous, *fields], default=lambda blob: [blob.hex()])
        return self._db.root.tag("audit", text)

    def _opened(self, row: Row) -> Event:
        details = self._db.key_of(row["person_id"]).open(row["sealed"], f"event {row['id']}")
        at = datetime.fromisoformat(row["at"])
        return Event(at, row["kind"], row["person_id"], json.loads(details))
