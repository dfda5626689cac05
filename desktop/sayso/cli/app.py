"""The `sayso` command. Each command imports what it needs, so that help comes quickly."""

import json
import os
import sys
from io import TextIOWrapper

from cyclopts import App

from sayso.cli import calibrate, lab, measure, station
from sayso.faults import Fault

app = App(
    name="sayso",
    help="Enroll people by voice and verify them, offline. With no command, open the window.",
    help_format="plaintext",
)
app.default(station.window)
app.command(App(name="models", help="Look after the models.")).command(station.install)
app.command(App(name="audit", help="Check the audit log.")).command(station.verify)
app.command(lab.demo)
app.command(lab.embed)
app.command(measure.evaluate)
app.command(measure.metrics)
app.command(measure.release)
app.command(calibrate.calibrate)


def main() -> None:
    os.umask(0o077)
    if isinstance(sys.stdout, TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    # The matrices here are small, and idle BLAS threads would take cores from the models.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(_command_first(sys.argv[1:]))
    except Fault as fault:
        print(f"sayso: {fault}", file=sys.stderr)
        if "--json" in sys.argv:
            print(json.dumps({"error": str(fault)}))
        sys.exit(1)


def _command_first(arguments: list[str]) -> list[str]:
    """The options that every command takes may also stand before it."""
    start = 0
    while start < len(arguments) and arguments[start].startswith(
        ("--json", "--station", "--models")
    ):
        start += 2 if arguments[start] in ("--station", "--models") else 1
    command, _, rest = app.parse_commands(arguments[start:])
    return [*command, *arguments[:start], *rest]
