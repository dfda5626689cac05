"""Show and change the policy."""

import json
from typing import Any

from cyclopts import App

from sayso.cli.options import DEFAULTS, Flag, Options
from sayso.cli.signing_in import opened, signed_in
from sayso.faults import Fault
from sayso.identity.policy import Preset
from sayso.station import documents
from sayso.station.console import Console

app = App(name="policy", help=__doc__)


@app.command
def show(*, options: Options = DEFAULTS) -> None:
    """Give the policy in force."""
    with signed_in(options) as console:
        _report(console, options)


@app.command(name="set")
def set_(*changes: str, yes: Flag = False, options: Options = DEFAULTS) -> None:
    """Change values, each as KEY=VALUE. A value is JSON, or else text; commands.entry is a key."""
    with signed_in(options) as console:
        values = console.station.policy.model_dump(mode="json")
        for change in changes:
            key, equals, text = change.partition("=")
            section, _, name = key.rpartition(".")
            if not equals or key == "preset":
                raise Fault(f"Write {change} as KEY=VALUE, or use: sayso policy preset NAME")
            value = text if key == "notice" else _parsed(text)
            values |= (
                {section: {**_section(values, section), name: value}} if section else {name: value}
            )
        _change(console, values, yes, options)


@app.command
def preset(name: Preset, /, *, yes: Flag = False, options: Options = DEFAULTS) -> None:
    """Start again from a preset. The languages, notice, factors, commands and limits stay."""
    with signed_in(options) as console:
        _change(console, console.station.policy.from_preset(name).model_dump(), yes, options)


@app.command
def retention(*, options: Options = DEFAULTS) -> None:
    """Give the public retention policy. It needs no passphrase."""
    with opened(options) as station:
        text = documents.retention_policy(station)
    options.report({"text": text}, text.strip())


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _section(values: dict[str, Any], name: str) -> dict[str, Any]:
    return found if isinstance(found := values.get(name), dict) else {}


def _change(console: Console, values: dict[str, Any], yes: bool, options: Options) -> None:
    if (consequences := console.consequences(console.policy_with(values))) and not yes:
        raise Fault(" ".join([*consequences, "Add --yes to go ahead."]))
    console.change_policy(**values)
    _report(console, options)


def _report(console: Console, options: Options) -> None:
    policy = console.station.policy
    options.report(policy.model_dump(mode="json"), policy.model_dump_json(indent=2))
