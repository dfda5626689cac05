"""The published weights that sayso uses, from models/manifest.json."""

import json
from dataclasses import dataclass

from sayso.bundled import MODELS


@dataclass(frozen=True, slots=True)
class Source:
    url: str
    sha256: str

    @property
    def file(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True, slots=True)
class Weights:
    title: str
    id: str
    licence: str
    features: str
    sources: tuple[Source, ...]


def _read(job: str) -> Weights:
    entry = json.loads((MODELS / "manifest.json").read_bytes())[job]
    return Weights(**entry | {"sources": tuple(Source(**source) for source in entry["sources"])})


ENCODER = _read("encoder")
PROMPT = _read("prompt")
