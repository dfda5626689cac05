"""A real station with a registered microphone, driven without the window."""

import argon2
import numpy as np
import pyotp

from sayso.identity.consent import Purpose
from sayso.identity.records import FactorKind
from sayso.station import arrival
from sayso.station.console import sign_in
from sayso.station.credentials import AuthenticatorSetup, draw
from sayso.station.listening import Controls, Equipment
from sayso.station.operating import attention, people
from sayso.station.station import Station
from support import speech

PASSPHRASE = "correct horse battery"
PIN = "582047"
QUICK_HASHER = argon2.PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


class Site:
    def __init__(self, folder, ear, room, clock):
        self.room, self.clock = room, clock
        self.station = Station.create(folder, "Front door", "Example Ltd", PASSPHRASE, clock=clock)
        self.store = self.station.store
        self.console = sign_in(self.station, PASSPHRASE)
        self.equipment = Equipment(room, ear)
        self.device = self.register(0)

    def register(self, index):
        words = speech.enrollee("0123456789")
        hiss = np.random.default_rng(0).normal(0, 3e-4, len(words))
        choice = self.console.choices(self.room)[index]
        return self.console.register(choice, speech.take(words + hiss))

    def set_policy(self, **changes):
        self.console.change_policy(**changes)

    def say(self, listener, speaker):
        controls = Controls(lambda digits: self.room.play(speaker(digits)))
        return listener.speak(self.equipment, controls)

    def signed(self, name="Test Person", handle="", *, searched=False):
        enrolling = self.console.enroll(name, handle)
        enrolling.sign(name, [Purpose.SEARCH] * searched)
        return enrolling

    def give_takes(self, enrolling, speaker=speech.enrollee):
        for _ in range(8):
            if not enrolling.has_voice:
                self.say(enrolling, speaker)
        assert enrolling.has_voice

    def enroll(self, speaker=speech.enrollee, name="Test Person", handle="", *, searched=False):
        enrolling = self.signed(name, handle, searched=searched)
        self.give_takes(enrolling, speaker)
        return enrolling.finish_new(PIN)

    def enroll_without_voice(self, name="Test Person", handle=""):
        return self.console.enroll(name, handle).finish_new(PIN)

    def visit(self, credentials):
        return arrival.with_badge(self.station, credentials.badge)

    def my_data(self, credentials, pin=PIN):
        visit = self.visit(credentials)
        assert visit.open_my_data(pin).outcome == "accepted"
        return visit.my_data

    def issue(self, person, kind):
        drawn = draw(self.station, person, FactorKind(kind))
        people.issue(self.console, [drawn])
        return drawn.code

    def invite(self, name="Test Person", handle=""):
        return self.issue(people.add(self.console, name, handle), "invitation")

    def add_app(self, credentials):
        """Gives a function for its current code."""
        setup = AuthenticatorSetup(self.station, credentials.person, self.console.commit)
        app = pyotp.parse_uri(setup.uri)
        assert not setup.confirm("abcdef")
        assert setup.confirm(app.at(self.clock()))
        self.clock.advance(seconds=60)
        return lambda: app.at(self.clock())

    def needs_attention(self, topic):
        return [one for one in attention.items(self.console) if one.topic == topic]

    def last(self, kind):
        return self.store.audit.events(kind=kind)[-1].details

    def all_bytes(self):
        return b"".join(path.read_bytes() for path in self.station.folder.rglob("*"))
