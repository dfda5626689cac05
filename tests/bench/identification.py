"""Closed set, open set and clustering, on corpora that nothing was fitted on."""

import tempfile
from pathlib import Path

import material

from sayso.lab import clustering
from sayso.lab.closed_set import measure_closed_set
from sayso.lab.manifest import read_manifest
from sayso.lab.open_set import measure_open_set
from sayso.lab.sitting import listen_to
from sayso.lab.tables import as_text
from sayso.progress import unreported
from sayso.voice.backend import shipped_backend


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
            print(as_text([table for one in results for table in one.tables]), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
