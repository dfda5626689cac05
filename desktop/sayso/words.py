"""Words that a visitor reads, in the language in use. Qt's lupdate finds `tr` and `later`."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

Language = Literal["en", "es", "fr", "de"]
LANGUAGES: dict[Language, str] = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
}

_language: Language = "en"
_translate: Callable[[str], str] = str


def use(language: Language, translate: Callable[[str], str]) -> None:
    global _language, _translate
    _language, _translate = language, translate


def language() -> Language:
    return _language


def tr(english: str, **values: object) -> str:
    return _translate(english).format(**values)


def later(english: str) -> str:
    """Marks words that go through `tr` when they are shown."""
    return english


_MONTHS = later(
    "January February March April May June July August September October November December"
)


def day(moment: datetime) -> str:
    local = moment.astimezone()
    month = tr(_MONTHS).split()[local.month - 1]
    return tr("{day} {month} {year}", day=local.day, month=month, year=local.year)


def minute(moment: datetime) -> str:
    return f"{day(moment)}, {moment.astimezone():%H:%M}"


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def plainly(code: str) -> str:
    return code.replace(".", " ").replace("_", " ").replace(" pin", " PIN")
