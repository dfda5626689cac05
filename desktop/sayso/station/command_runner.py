"""The process that runs a site's command, holds it to its time, and records how it went.

It outlives whoever started it, and imports the station only once the command is over.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

LATEST_SECONDS = 3  # after which the person may no longer be at the door


class Job(NamedTuple):
    folder: str
    kind: str
    command: tuple[str, ...]
    seconds: int
    messages: list[dict[str, object]]
    decided_at: tuple[float, float] | None


def attempt(job: Job, message: dict[str, object]) -> str | None:
    """What went wrong, if anything did."""
    if job.decided_at:
        # The monotonic clock stops while a computer sleeps, and the wall clock can be set back.
        wall, steady = job.decided_at
        if max(time.time() - wall, time.monotonic() - steady) > LATEST_SECONDS:
            return "was not run, because it would have been late"
    try:
        child = subprocess.Popen(
            job.command, stdin=subprocess.PIPE, cwd=job.folder, start_new_session=True
        )
    except (OSError, ValueError):
        return "could not be started"
    try:
        child.communicate(json.dumps(message).encode() + b"\n", timeout=job.seconds)
    except subprocess.TimeoutExpired:
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)  # with whatever it has started
        child.wait()
        return f"was stopped after {job.seconds} s"
    return f"exited with {child.returncode}" if child.returncode else None


def main() -> None:
    job = Job(*json.load(sys.stdin))
    results = [(str(message["id"]), attempt(job, message)) for message in job.messages]
    if job.kind != "alarm" and not any(problem for _, problem in results):
        return
    from sayso.station import alarms
    from sayso.station.station import Station

    with closing(Station.open(Path(job.folder))) as station:
        for message_id, problem in results:
            alarms.command_ended(station, job.kind, message_id, problem)


if __name__ == "__main__":
    main()
