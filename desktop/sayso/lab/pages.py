"""Fill in one of the bundled HTML pages. Whatever goes into it stays text."""

import jinja2

from sayso.bundled import RESOURCES


def filled(name: str, **values: object) -> bytes:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string((RESOURCES / name).read_text("utf-8")).render(values).encode()
