"""Read a JSON file that a person wrote."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from sayso.faults import Fault

Settings = TypeVar("Settings", bound=BaseModel)


def causes(error: ValidationError) -> str:
    return "; ".join(": ".join([*map(str, one["loc"]), one["msg"]]) for one in error.errors())


def read_settings(path: Path, kind: type[Settings]) -> Settings:
    try:
        return kind.model_validate_json(path.read_text("utf-8-sig"))
    except ValidationError as error:
        raise Fault(f"Cannot use {path}: {causes(error)}.") from error
    except UnicodeError as error:
        raise Fault(f"Cannot use {path}: save it as UTF-8.") from error
    except OSError as error:
        raise Fault(f"Cannot use {path}: {error.strerror}.") from error
