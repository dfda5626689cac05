"""Bring Qt's translation files up to date: `.venv/bin/python tests/support/translations.py`."""

import subprocess
import sys
from pathlib import Path

import sayso
from sayso.bundled import RESOURCES
from sayso.words import LANGUAGES

FOLDER = RESOURCES / "translations"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def update(folder):
    tools, sources = Path(sys.executable).parent, sorted(Path(sayso.__file__).parent.rglob("*.py"))
    options = [
        "-silent",
        "-tr-function-alias",
        "QT_TR_NOOP+=later",
        "-locations",
        "none",
        "-no-obsolete",
    ]
    files = [folder / f"{language}.ts" for language in TRANSLATED]
    subprocess.run([tools / "pyside6-lupdate", *options, *sources, "-ts", *files], check=True)
    subprocess.run([tools / "pyside6-lrelease", "-silent", *files], check=True)


if __name__ == "__main__":
    update(FOLDER)
