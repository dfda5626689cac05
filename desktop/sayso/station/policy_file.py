"""A station's policy.json. Without one, the defaults hold."""

from pathlib import Path

from sayso.disk import write_private
from sayso.identity.policy import Policy
from sayso.settings import read_settings

FILE = "policy.json"


def read_policy(folder: Path) -> Policy:
    path = folder / FILE
    return read_settings(path, Policy) if path.exists() else Policy()


def write_policy(folder: Path, policy: Policy) -> None:
    write_private(folder / FILE, policy.model_dump_json(indent=2).encode() + b"\n")
