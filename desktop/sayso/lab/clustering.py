"""Measure clustering: group a manifest's takes with their labels hidden, then look at them."""

from collections.abc import Sequence

import numpy as np

from sayso.audio.files import read_take
from sayso.faults import Fault
from sayso.identity.grouping import group, joining_llr
from sayso.lab.manifest import Entry, Role
from sayso.lab.parallel import each
from sayso.lab.tables import Table
from sayso.lab.task_result import TaskResult
from sayso.progress import Progress
from sayso.voice.backend import Backend
from sayso.voice.ear import Ear
from sayso.voice.flaws import Flaw
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint

MAX_TAKES = 2000
_NAMES = {
    "purity": "Purity",
    "pairwise_precision": "Pairwise precision",
    "pairwise_recall": "Pairwise recall",
    "pairwise_f": "Pairwise F",
}


def takes_to_group(entries: Sequence[Entry]) -> list[Entry]:
    """Nobody is enrolled, so enroll rows and probes are alike."""
    takes = [one for one in entries if one.role is not Role.BACKGROUND]
    if not 2 <= len(takes) <= MAX_TAKES:
        raise Fault(f"Clustering needs 2 to {MAX_TAKES:,} takes, and this has {len(takes):,}.")
    return takes


def hear_each(takes: Sequence[Entry], ear: Ear, progress: Progress) -> list[Voiceprint | Flaw]:
    def hear(entry: Entry) -> Voiceprint | Flaw:
        hearing = ear.hear(read_take(entry.file), entry.text)
        probe = ear.probe(hearing)
        if isinstance(probe, Flaw):
            return probe
        return Voiceprint.of_take(ear.site_encoder or ear.encoder, hearing.samples, probe.quality)

    return each(hear, takes, "Listening", progress)


def measure_clustering(
    takes: Sequence[Entry], heard: Sequence[Voiceprint | Flaw], backend: Backend
) -> TaskResult:
    usable = {place: one for place, one in enumerate(heard) if isinstance(one, Voiceprint)}
    # With no names, any neighbour might be the speaker, so there are none.
    search = Search(backend, list(usable.values()), most_neighbours=0)
    llrs = np.array([search.llrs_of_takes(one) for one in usable.values()], np.float32)
    min_llr = joining_llr(backend.calibration)
    groups = dict(zip(usable, group(llrs, min_llr) if usable else [], strict=True))
    real = [place for place, one in enumerate(takes) if not one.attack]
    speakers = [takes[place].speaker for place in real]
    measures = agreement(speakers, [groups.get(place) for place in real])
    counts = {
        "takes": len(real),
        "unusable": sum(place not in groups for place in real),
        "speakers": len(set(speakers)),
        "clusters": len({groups[place] for place in real if place in groups}),
    }
    rows = [
        (_NAMES[name], "no trials" if v is None else f"{v:.3f}") for name, v in measures.items()
    ]
    rows += [(name.capitalize(), f"{count:,}") for name, count in counts.items()]
    return TaskResult(
        {"threshold_llr": min_llr, **measures, **counts},
        [Table(f"Clusters, joined down to LLR {min_llr:.2f}", ("", "Value"), rows)],
        ("path", "cluster"),
        [[one.path, groups.get(place, "")] for place, one in enumerate(takes)],
    )


def agreement(speakers: Sequence[str], groups: Sequence[int | None]) -> dict[str, float | None]:
    """A take with no group counts against purity and recall, where a group of one would be pure."""
    labels = np.unique(speakers, return_inverse=True)[1]
    table = np.zeros((max(filter(None, groups), default=0) + 1, len(set(speakers))))
    for label, one in zip(labels, groups, strict=True):
        if one is not None:
            table[one, label] += 1
    right, joined, true = map(_pairs, (table, table.sum(axis=1), np.bincount(labels)))
    shares = {
        "purity": (table.max(axis=1, initial=0).sum(), len(speakers)),
        "pairwise_precision": (right, joined),
        "pairwise_recall": (right, true),
        "pairwise_f": (2 * right, joined + true),
    }
    return {name: float(part / whole) if whole else None for name, (part, whole) in shares.items()}


def _pairs(counts: np.ndarray) -> float:
    return float((counts * (counts - 1) / 2).sum())
