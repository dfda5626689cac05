"""Microphones that hear only what is played to them. Only a scratch station accepts them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from sayso.audio.microphone import Microphone, Stream
from sayso.audio.sound import RATE, Floats

_BLOCK = RATE // 20
_ROOM_LEVEL = 10 ** (-70 / 20)


class Playback:
    """Time passes as fast as the stream is read."""

    live = bypassed = False

    def __init__(self, *names: str) -> None:
        self.microphones = [Microphone(name, "Playback", RATE, 1) for name in names]
        self._pending = np.empty(0, np.float32)
        self._room = np.random.default_rng(0)
        self._lock = threading.Lock()

    def present(self) -> list[Microphone]:
        return list(self.microphones)

    @contextmanager
    def open(self, microphone: Microphone) -> Iterator[Stream]:
        try:
            yield self
        finally:
            self.play(np.empty(0, np.float32))

    def play(self, samples: Floats) -> None:
        with self._lock:
            self._pending = np.pad(samples, (_BLOCK * 4 if len(samples) else 0, 0))

    def read(self) -> Floats:
        with self._lock:
            block, self._pending = self._pending[:_BLOCK], self._pending[_BLOCK:]
        room = self._room.standard_normal(_BLOCK, np.float32) * np.float32(_ROOM_LEVEL)
        heard: Floats = (np.pad(block, (0, _BLOCK - len(block))) + room)[:, None]
        return heard
