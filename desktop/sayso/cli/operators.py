"""Look after operators. A new passphrase is asked for, or read from standard input."""

from cyclopts import App

from sayso.api import terminal
from sayso.cli.options import DEFAULTS, Options
from sayso.cli.signing_in import new_secret, opened, signed_in
from sayso.faults import Fault
from sayso.identity.outcomes import Decision
from sayso.station.console import operators as active
from sayso.station.operating import operators
from sayso.ui import wording

app = App(name="operators", help=__doc__)


@app.command(name="list")
def list_(*, options: Options = DEFAULTS) -> None:
    """List the operators."""
    with signed_in(options) as console:
        options.table(
            [{"name": o.name, "since": o.created_at} for o in active(console.station)], ""
        )


@app.command
def add(name: str, /, *, options: Options = DEFAULTS) -> None:
    """Add an operator."""
    with signed_in(options) as console:
        operators.add(console, name, new_secret("Their passphrase"))
    options.done("Added.")


@app.command
def remove(name: str, /, *, options: Options = DEFAULTS) -> None:
    """Remove another operator."""
    with signed_in(options) as console:
        operators.remove(console, name)
    options.done("Removed.")


@app.command
def passphrase(*, name: str = "", options: Options = DEFAULTS) -> None:
    """Change your passphrase, and with --name your name."""
    with signed_in(options) as console:
        operators.change_own(console, name, new_secret("New passphrase"))
    options.done("Changed.")


@app.command
def recovery_key(*, options: Options = DEFAULTS) -> None:
    """Issue the offline recovery key, in place of the earlier one."""
    with signed_in(options) as console:
        key = operators.new_recovery_key(console)
        options.done(operators.recovery_sheet(console.station, key), recovery_key=key)


@app.command
def recover(*, options: Options = DEFAULTS) -> None:
    """Set a forgotten passphrase with the recovery key, which is then replaced."""
    with opened(options) as station:
        key = terminal.ask("Recovery key", secret=True)
        answer = operators.recover(station, key, options.operator, new_secret("New passphrase"))
        if isinstance(answer, Decision):
            raise Fault(wording.explain(answer))
        options.done(operators.recovery_sheet(station, answer[1]), recovery_key=answer[1])
