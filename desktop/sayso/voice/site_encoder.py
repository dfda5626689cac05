"""An ONNX speaker encoder that a site brings in place of the shipped one."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from sayso.faults import Fault
from sayso.settings import read_settings
from sayso.voice.encoder import Encoder
from sayso.voice.known_answers import FRAMES, known_clip

_MOST_WIDTH = 2048


class _Manifest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(pattern=r"^[A-Za-z0-9._-]{1,60}$")
    file: Path
    sha256: str
    input: Literal["fbank", "waveform"]
    licence: str = ""


@dataclass(frozen=True, slots=True)
class SiteEncoder:
    id: str  # it holds the hash, so that other weights under an old name are another encoder
    sha256: str
    fbank: bool
    width: int

    @property
    def file(self) -> str:
        return f"encoder-{self.sha256[:12]}.onnx"


@dataclass(frozen=True, slots=True, eq=False)
class BroughtEncoder:
    record: SiteEncoder
    encoder: Encoder
    graph: bytes = field(repr=False)


def bring(manifest: Path) -> BroughtEncoder:
    given = read_settings(manifest, _Manifest)
    sha256, fbank = given.sha256.lower(), given.input == "fbank"
    return open_site_encoder(
        manifest.parent / given.file, f"{given.name}-{sha256[:12]}", sha256, fbank
    )


def open_site_encoder(path: Path, name: str, sha256: str, fbank: bool) -> BroughtEncoder:
    try:
        graph = path.read_bytes()
    except OSError as error:
        raise Fault(f"Cannot use {path}: {error.strerror}.") from error
    if hashlib.sha256(graph).hexdigest() != sha256:
        raise Fault(f"Cannot use {path}: its sha256 is not the one in its manifest.")
    try:
        encoder = Encoder(graph, name=name, fbank=fbank)
        vectors = [encoder.embed(known_clip(frames)) for frames in FRAMES]
    except Exception as error:  # onnxruntime's errors have no narrower base class
        shape = "[1, frames, 80]" if fbank else "[1, samples]"
        raise Fault(f"Cannot use {path}: it has to take one input, {shape}. {error}") from error
    width = len(vectors[0])
    if len(vectors[1]) != width or width > _MOST_WIDTH or not np.isfinite(vectors).all():
        raise Fault(f"Cannot use {path}: its first output is not one embedding of a fixed size.")
    return BroughtEncoder(SiteEncoder(name, sha256, fbank, width), encoder, graph)
