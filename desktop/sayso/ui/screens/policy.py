"""Edit the policy."""

import shlex
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QWidget

from sayso.faults import Fault
from sayso.identity.policy import PRESETS, OnMismatch, Policy
from sayso.identity.records import FactorKind
from sayso.ui import widgets, wording
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action
from sayso.words import LANGUAGES

_SWITCHES = {
    "voice_enabled": "People may use their voice",
    "second_prompt": "Ask once more after a near miss",
}
_ON_MISMATCH = {
    OnMismatch.SCORE: "Score their voice, and record the mismatch",
    OnMismatch.PIN: "Ask for their PIN",
    OnMismatch.ENROLL: "Ask for their PIN, and have them enroll on it",
}
_NUMBERS = {
    "Enrollment and retention": {
        "enrollment_takes": "Takes to enroll",
        "enrollment_days": "Days an enrollment is used",
        "consent_days": "Days a consent lasts",
        "unused_days": "Days unused until destroyed",
        "invitation_days": "Days an invitation lasts",
    },
    "Limits": {
        "false_match_target": "False match target",
        "scored_takes": "Scored takes in a visit",
        "retries": "Retries in a visit",
        "voice_failures": "Voice failures until PIN",
        "pin_failures": "Wrong PINs until locked",
        "guess_limit": "Wrong codes until locked",
        "pin_digits": "Shortest PIN",
        "passphrase_length": "Shortest passphrase",
        "token_seconds": "Seconds a token lasts",
    },
}
_HELD = {kind: wording.HELD[FactorKind(kind)] for kind in ("badge", "card", "totp", "key")}
_COMMANDS = {"entry": "Entry command", "alarm": "Alarm command", "event": "Event command"}


class PolicyScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS
    widest = 960

    def __init__(
        self,
        jobs: Jobs,
        policy: Policy,
        show: Callable[[Policy], None],
        save: Callable[[dict[str, Any]], None],
        back: Action,
    ) -> None:
        """A preset is shown first, and saved with the rest."""
        super().__init__(jobs, "Policy", f"Based on the {policy.preset} preset.")
        self._policy = policy
        self.actions_row(
            *(
                self.button(
                    f"Start from {name}", partial(lambda to: show(policy.from_preset(to)), name)
                )
                for name in PRESETS
            )
        )
        self._switches = self._ticks(
            _SWITCHES, [name for name in _SWITCHES if getattr(policy, name)]
        )
        about = "NIST SP 800-63B-4 forbids voice comparison, so its preset has voice off."
        self._card("Voice", *self._switches.values(), widgets.label(about, "small"))
        self._mismatch = {choice: QRadioButton(words) for choice, words in _ON_MISMATCH.items()}
        for option in self._mismatch.values():
            option.setAccessibleName(option.text())
        self._card("On a microphone that a person did not enroll on", *self._mismatch.values())
        self._mismatch[policy.on_device_mismatch].setChecked(True)
        self._numbers: dict[str, QLineEdit] = {}
        for heading, names in _NUMBERS.items():
            for name, words in names.items():
                self._numbers[name] = self.line_edit(words, str(getattr(policy, name) or ""))
            fields = [
                widgets.captioned(words, self._numbers[name]) for name, words in names.items()
            ]
            self._card(heading, widgets.grid(fields, 3))
        self._held = self._ticks(_HELD, policy.held)
        self._card("What people may hold", widgets.row(*self._held.values()))
        self._languages = self._ticks(LANGUAGES, policy.languages)
        self._first = self.line_edit("Language at rest", policy.languages[0])
        first = widgets.captioned("At rest: en, es, fr or de", self._first)
        self._card("Languages", widgets.row(*self._languages.values()), first)
        self._notice = self.line_edit("Added to the notice", policy.notice)
        self._card("Added to the notice, such as whom to contact", self._notice)
        self._commands = {
            name: self.line_edit(words, shlex.join(getattr(policy.commands, name)))
            for name, words in _COMMANDS.items()
        }
        self._card(
            "Commands", *(widgets.captioned(_COMMANDS[k], v) for k, v in self._commands.items())
        )
        self.first_focus = None
        buttons = (
            self.button("Back", back),
            self.submit_button("Save", lambda: save(self._read())),
        )
        self.column.insertWidget(3, widgets.row(*buttons))

    def _ticks(self, names: Mapping[Any, str], ticked: Any) -> dict[str, QCheckBox]:
        return {
            name: widgets.tick_box(words, ticked=name in ticked) for name, words in names.items()
        }

    def _card(self, heading: str, *parts: QWidget) -> None:
        self.add(widgets.card(widgets.label(heading, "code"), *parts))

    def _read(self) -> dict[str, Any]:
        try:
            commands = {name: shlex.split(edit.text()) for name, edit in self._commands.items()}
        except ValueError as error:
            raise Fault("A command has a quotation mark that is not closed.") from error
        first = self._first.text().strip().lower()
        languages = [name for name, box in self._languages.items() if box.isChecked()]
        if first not in languages:
            raise Fault("The language at rest has to be one of those ticked.")
        return (
            self._policy.model_dump()
            | {name: box.isChecked() for name, box in self._switches.items()}
            | {name: edit.text().strip() or None for name, edit in self._numbers.items()}
            | {
                "on_device_mismatch": next(k for k, v in self._mismatch.items() if v.isChecked()),
                "held": [name for name, box in self._held.items() if box.isChecked()],
                "languages": sorted(languages, key=lambda one: one != first),
                "notice": self._notice.text(),
                "commands": commands | {"seconds": self._policy.commands.seconds},
            }
        )
