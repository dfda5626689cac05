"""Hand events to the site's commands. Each batch gets a process of its own, so nothing waits."""

import json
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from sayso.identity.policy import Commands
from sayso.station.command_runner import Job

Message = dict[str, object]

_DECIDED = ("outcome", "reason", "held", "errand")
# The events that the event command hears of, and which of their details. No score is among them.
ANNOUNCED: dict[str, tuple[str, ...]] = {
    "voice.decided": _DECIDED,
    "pin.decided": _DECIDED,
    "person.added": (),
    "person.enrolled": (),
    "person.suspended": (),
    "person.reinstated": (),
    "person.erased": ("uuid",),
    "voice.enrolled": (),
    "voiceprint.destroyed": ("why",),
    "consent.renewed": (),
    "consent.withdrawn": (),
    "dispute.opened": (),
}


class Commander:
    def __init__(self, folder: Path, commands: Callable[[], Commands]) -> None:
        self._folder, self._commands = folder.absolute(), commands

    def entry(self, message: Message, decided_at: tuple[float, float]) -> None:
        """`decided_at` is by the wall clock and the monotonic one."""
        self._start("entry", self._commands().entry, [message], decided_at)

    def alarm(self, messages: list[Message]) -> None:
        self._start("alarm", self._commands().alarm, messages)

    def event(self, messages: list[Message]) -> None:
        self._start("event", self._commands().event, messages)

    def _start(
        self,
        kind: str,
        command: tuple[str, ...],
        messages: list[Message],
        decided_at: tuple[float, float] | None = None,
    ) -> None:
        job = Job(str(self._folder), kind, command, self._commands().seconds, messages, decided_at)
        environment = {name: value for name, value in os.environ.items() if not _is_secret(name)}
        try:
            runner = subprocess.Popen(
                [sys.executable, "-P", "-m", "sayso.station.command_runner"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
            )
            assert runner.stdin
            with runner.stdin:
                runner.stdin.write(json.dumps(job).encode())
        except OSError:  # the change has been committed, and stands
            logging.getLogger("sayso").exception("The %s command was not started", kind)
        else:
            threading.Thread(target=runner.wait, daemon=True).start()


def _is_secret(variable: str) -> bool:
    return variable.startswith("SAYSO_") and variable.endswith(("PASSPHRASE", "SECRET"))
