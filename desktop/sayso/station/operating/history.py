"""Search the log, and export what is found."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path

from sayso.identity.records import Person
from sayso.progress import Progress, unreported
from sayso.sheet import write_sheet
from sayso.station import copies
from sayso.station.console import Console
from sayso.store.audit import Event
from sayso.words import plainly

COLUMNS = ("time", "event", "name", "id", "outcome", "reason", "operator", "entry", "details")
_STEPS = (".charged", "passphrase.checked")  # another entry says how each of these ended


@dataclass(frozen=True, slots=True)
class Search:
    """Each word has to be in the person's name or ID, or in what happened. Days are local."""

    text: str = ""
    first: date | None = None
    last: date | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    event: Event
    person: Person | None
    operator: str

    @property
    def what(self) -> str:
        return plainly(self.event.kind).capitalize().replace("Pin", "PIN").replace("Totp", "App")

    @property
    def who(self) -> str:
        return self.person.name if self.person else "(erased)" * bool(self.event.person_id)

    @property
    def result(self) -> str:
        details = self.event.details
        parts = [details.get(name) for name in ("outcome", "reason", "why", "alarm", "problem")]
        right = {True: "right", False: "wrong"}.get(details.get("right", ""))
        return plainly(": ".join(filter(None, [*parts, right])))

    def cells(self) -> dict[str, str]:
        event, details = self.event, self.event.details
        values = (
            event.at.astimezone().isoformat(timespec="seconds"),
            event.kind,
            self.who,
            self.person.handle if self.person else "",
            details.get("outcome", ""),
            details.get("reason", ""),
            self.operator,
            event.id,
            json.dumps(details, ensure_ascii=False),
        )
        return dict(zip(COLUMNS, values, strict=True))


def search(console: Console, wanted: Search, progress: Progress = unreported) -> Iterator[Entry]:
    """Newest first."""
    store = console.station.store
    operators = {one.id: one.name for one in store.operators.where()}
    words = [plainly(word).casefold() for word in wanted.text.split()]
    person = console.station.person_with(wanted.text)
    known: dict[str | None, Person | None] = {None: None}
    since = _midnight(wanted.first) if wanted.first else None
    before = _midnight(wanted.last) + timedelta(days=1) if wanted.last else None
    events = store.audit.newest_first([person.id] if person else None, since, before)
    for count, event in enumerate(events):
        if not count % 1000:
            progress("Searching the history", None)
        if event.kind.endswith(_STEPS) and event.details.get("right", True):
            continue
        if event.person_id not in known:
            known[event.person_id] = store.people.find(id=event.person_id)
        about = known[event.person_id]
        entry = Entry(event, about, operators.get(event.details.get("operator", ""), ""))
        text = f"{entry.who} {about.handle if about else ''} {entry.operator}"
        text = plainly(f"{text} {entry.what} {entry.result}").casefold()
        if person or all(word in text for word in words):
            yield entry


def export(console: Console, wanted: Search, path: Path, progress: Progress = unreported) -> int:
    copies.check_place(console.station, path)
    entries = list(search(console, wanted, progress))
    named = {one.person.id for one in entries if one.person}

    def write(to: Path) -> None:
        # The byte order mark is how Excel knows that names are in UTF-8.
        write_sheet(to, COLUMNS, (list(one.cells().values()) for one in entries), "utf-8-sig")

    copies.send_out(console.station, console.commit, path, named, write)
    console.log("history.exported", entries=len(entries))
    return len(entries)


def _midnight(day: date) -> datetime:
    return datetime.combine(min(max(day, date(1971, 1, 1)), date(9000, 1, 1)), time()).astimezone()
