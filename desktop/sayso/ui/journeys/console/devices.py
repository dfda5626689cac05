"""Microphones, and the enrollments that were made on them."""

from collections.abc import Sequence
from functools import partial

from sayso.identity import typed
from sayso.identity.records import Device, Enrollment
from sayso.station.console import Console
from sayso.station.operating import people
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screens.confirm import ConfirmScreen
from sayso.ui.screens.microphone import MicrophoneScreen
from sayso.ui.screens.outcome import OutcomeScreen
from sayso.ui.screens.table import TableScreen
from sayso.ui.widgets import Action
from sayso.words import counted, day

_FILTERS = ("Name or ID", "Microphone", "From (2030-03-14)", "Until (2030-03-14)")


def choose_microphone(desk: Desk, console: Console, onward: Action, skip: str) -> None:
    def chosen(device: Device) -> None:
        lead = f"{device.microphone.name}\n{wording.device_record(device)}"
        desk.show(OutcomeScreen(desk.jobs, "The microphone is ready", lead, ("Continue", onward)))

    def registered() -> None:
        _registered(desk, partial(choose_microphone, desk, console, onward, skip))

    screen = MicrophoneScreen(desk, console, chosen, (skip, onward))
    if desk.station.store.devices.count():
        screen.links(("All registered microphones", registered))
    desk.show(screen)


def enrollments(desk: Desk, console: Console, back: Action) -> None:
    store, here = desk.station.store, partial(enrollments, desk, console, back)
    microphones = {one.id: one.microphone.name for one in store.devices.where()}

    def fetch(texts: Sequence[str], *_: object) -> list[Enrollment]:
        who, microphone, *days = texts
        first, last = map(typed.date_or_none, days)
        found = people.enrollments(console, first=first, last=last)
        if who.strip():
            named = {one.id for one in people.matching(people.everyone(console), who)}
            found = [one for one in found if one.person_id in named]
        wanted = microphone.strip().casefold()
        return [one for one in found[::-1] if wanted in microphones[one.device_id].casefold()]

    def cells(one: Enrollment) -> Sequence[str]:
        person = store.people.get(one.person_id)
        return person.name, person.handle, microphones[one.device_id], day(one.enrolled_at)

    def revoke(chosen: list[Enrollment]) -> None:
        title = f"Revoke {counted(len(chosen), 'enrollment', 'enrollments')}?"
        lead = "The voiceprints are destroyed. Badges and PINs keep working."
        action = ("Revoke", partial(people.revoke_enrollments, console, chosen))
        desk.show(ConfirmScreen(desk.jobs, title, lead, action, lambda _: here(), here))

    columns = ("Name", "ID", "Microphone", "Enrolled")
    screen = TableScreen(desk.jobs, "Enrollments", columns, fetch, cells, _FILTERS)
    screen.actions_row(
        screen.button("Back", back),
        screen.chooser("Revoke this one", lambda one: revoke([one]), "danger"),
        screen.chooser(
            "Revoke all that match",
            lambda _: screen.run(partial(fetch, screen.typed), revoke),
            "danger",
        ),
    )
    desk.show(screen)


def _registered(desk: Desk, back: Action) -> None:
    store = desk.station.store

    def cells(device: Device) -> Sequence[str]:
        count = store.enrollments.count(device_id=device.id, destroyed_at=None)
        return device.microphone.name, str(count), wording.device_record(device)

    columns, title = ("Microphone", "Enrollments", "Record"), "Registered microphones"
    screen = TableScreen(desk.jobs, title, columns, lambda *_: store.devices.where(), cells)
    screen.actions_row(screen.button("Back", back))
    desk.show(screen)
