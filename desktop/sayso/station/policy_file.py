"""A station's policy.json. Without one, the defaults hold."""

from pathlib import Path

from pydantic import ValidationError

from sayso.disk import write_private
from sayso.faults import Fault
from sayso.identity.policy import Policy

_FILE = "policy.json"


def read_policy(folder: Path) -> Policy:
    path = folder / _FILE
    if not path.exists():
        return Policy()
    try:
        return Policy.model_validate_json(path.read_text("utf-8-sig"))
    except ValidationError as error:
        causes = (": ".join([*map(str, one["loc"]), one["msg"]]) for one in error.errors())
        raise Fault(f"Cannot use {path}: {'; '.join(causes)}.") from error
    except UnicodeError as error:
        raise Fault(f"Cannot use {path}: save it as UTF-8.") from error


def write_policy(folder: Path, policy: Policy) -> None:
    write_private(folder / _FILE, policy.model_dump_json(indent=2).encode() + b"\n")
