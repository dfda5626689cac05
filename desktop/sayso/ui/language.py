"""Switch the language that visitors read, through Qt's translation files."""

from functools import cache

from PySide6.QtCore import QTranslator

from sayso import words
from sayso.bundled import RESOURCES
from sayso.words import Language


def switch(language: Language) -> None:
    translator = _translator(language)
    words.use(language, lambda english: translator.translate("", english) or english)


@cache
def _translator(language: Language) -> QTranslator:
    translator = QTranslator()
    translator.load(str(RESOURCES / "translations" / f"{language}.qm"))
    return translator
