import io
import json
import sys
from types import SimpleNamespace

import pytest

from sayso.cli.app import main


@pytest.fixture
def sayso(ear, capsys, monkeypatch):
    """Runs a command with --json, and holds it to one JSON value on standard output."""

    def run(*arguments, answers=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{one}\n" for one in answers)))
        monkeypatch.setattr(sys, "argv", ["sayso", *map(str, arguments), "--json"])
        with pytest.raises(SystemExit) as exited:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=exited.value.code, value=json.loads(out), messages=err)

    return run
