"""A real station with a registered microphone, driven without the window."""

import numpy as np

from sayso.station import arrival
from sayso.station.console import sign_in
from sayso.station.listening import Controls, Equipment
from sayso.station.station import Station
from support import speech

PASSPHRASE = "correct horse battery"
PIN = "582047"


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

    def signed(self, name="Test Person", handle=""):
        enrolling = self.console.enroll(name, handle)
        enrolling.sign(name)
        return enrolling

    def give_takes(self, enrolling, speaker=speech.enrollee):
        for _ in range(8):
            if not enrolling.has_voice:
                self.say(enrolling, speaker)
        assert enrolling.has_voice

    def enroll(self, speaker=speech.enrollee, name="Test Person", handle=""):
        enrolling = self.signed(name, handle)
        self.give_takes(enrolling, speaker)
        return enrolling.finish_new(PIN)

    def enroll_without_voice(self, name="Test Person", handle=""):
        return self.console.enroll(name, handle).finish_new(PIN)

    def visit(self, credentials):
        return arrival.with_badge(self.station, credentials.badge)

    def last(self, kind):
        return self.store.audit.events(kind=kind)[-1].details

    def all_bytes(self):
        return b"".join(path.read_bytes() for path in self.station.folder.rglob("*"))
