"""A station's policy.json. Without one, the defaults hold."""

from pathlib import Path

from sayso.disk import write_private
from sayso.faults import Fault
from sayso.identity.policy import Policy
from sayso.settings import read_settings

FILE = "policy.json"


def read_policy(folder: Path, *, scratch: bool) -> Policy:
    path = folder / FILE
    return permitted(read_settings(path, Policy) if path.exists() else Policy(), scratch=scratch)


def permitted(policy: Policy, *, scratch: bool) -> Policy:
    if policy.relaxed and not scratch:
        raise Fault(f'Only a scratch station may relax a check. Leave "relaxed" out of {FILE}.')
    return policy


def write_policy(folder: Path, policy: Policy) -> None:
    write_private(folder / FILE, policy.model_dump_json(indent=2).encode() + b"\n")
