"""Closed set, open set and clustering, on corpora that nothing was fitted on."""

import tempfile
from collections import defaultdict
from pathlib import Path

import material

from sayso.identity.identification import open_set, search_llr
from sayso.lab import clustering
from sayso.lab.closed_set import measure_closed_set
from sayso.lab.manifest import read_manifest
from sayso.lab.open_set import measure_open_set
from sayso.lab.sitting import listen_to
from sayso.lab.tables import as_text
from sayso.progress import unreported
from sayso.station.searching import MOST_CANDIDATES
from sayso.voice.backend import shipped_backend
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint


def at_enrollment(sitting, takes, heard, backend):
    """Each speaker's first three probes stand in for an enrollment under a new name."""
    names = list(sitting.enrolled)
    search = Search(backend, [Voiceprint.of_takes([*sitting.enrolled[n].values()]) for n in names])
    min_llr, again = search_llr(backend.calibration, len(names)), defaultdict(list)
    for entry, one in zip(takes, heard, strict=True):
        if entry.role == "probe" and isinstance(one, Voiceprint):
            again[entry.speaker].append(one)
    caught, flagged = [], []
    for speaker, own in again.items():
        if len(own) >= 3:
            llrs = search.llrs_of_takes(Voiceprint.of_takes(own[:3]))
            alike = [names[one.place] for one in open_set(llrs, min_llr, MOST_CANDIDATES)]
            caught += [speaker in alike] * (speaker in names)
            flagged += [bool(alike)] * (speaker not in names)
    return (
        f"At enrollment: {sum(caught)} of {len(caught)} duplicates caught, "
        f"{sum(flagged)} of {len(flagged)} newcomers flagged"
    )


def main(scratch):
    ear, backend = material.ear(), shipped_backend()
    for source in (material.CORPUS / f"{name}.csv" for name in ("digits", "reading")):
        for condition, manifest in material.in_both_conditions(source, scratch):
            entries = read_manifest(manifest)
            sitting = listen_to(entries, ear, unreported, None)
            takes = clustering.takes_to_group(entries)
            heard = clustering.hear_each(takes, ear, unreported)
            results = (
                measure_closed_set(sitting, backend),
                measure_open_set(sitting, backend),
                clustering.measure_clustering(takes, heard, backend),
            )
            print(f"\n== {source.stem}, {condition}\n")
            print(as_text([table for one in results for table in one.tables]))
            print(at_enrollment(sitting, takes, heard, backend), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
