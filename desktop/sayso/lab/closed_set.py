"""Measure closed-set identification: where the speaker ranks, and how true the posteriors are."""

from collections.abc import Iterator
from itertools import pairwise
from math import log2

import numpy as np

from sayso.faults import Fault
from sayso.identity.identification import Candidate, closed_set
from sayso.lab.searches import Searched, rate, search_each
from sayso.lab.sitting import Sitting
from sayso.lab.tables import Table
from sayso.lab.task_result import TaskResult, as_json, rates_table
from sayso.lab.uncertainty import percent
from sayso.voice.backend import Backend

_QUOTED_RANKS = (1, 2, 3, 5, 10, 20)
_BINS = (0, 0.5, 0.9, 0.99, 1)
_LEAST_POSTERIOR = 1e-300


def measure_closed_set(sitting: Sitting, backend: Backend) -> TaskResult:
    """Strangers have no place in it. A retry or a failed enrollment is a miss at every rank."""
    searches, count = search_each(sitting, backend, sitting.claims), len(sitting.claims)
    members = [one for one in searches if one.is_member]
    if not members:
        raise Fault("A closed set needs probes of enrolled speakers, and this manifest has none.")
    ranks, firsts, bits = np.full(len(members), np.inf), [], []
    for index, one in enumerate(members):
        ranked = closed_set(one.llrs, count)
        for rank, candidate in enumerate(ranked, 1):
            if one.claims[candidate.place] == one.speaker:
                ranks[index] = rank
                firsts.append((ranked[0].posterior or 0, rank == 1))
                bits.append(-log2(max(candidate.posterior or 0, _LEAST_POSTERIOR)))
    names = {f"rank_{rank}": rank for rank in _QUOTED_RANKS if rank <= count}
    everyone = [True] * len(members)
    rates = {name: rate(members, ranks <= rank, everyone) for name, rank in names.items()}
    reliability, loss = _reliability(firsts), float(np.mean(bits)) if bits else None
    figures = {
        "gallery_size": len(sitting.enrolled),
        "probes": len(members),
        **as_json(rates),
        "cmc": [float((ranks <= rank).mean()) for rank in range(1, count + 1)],
        "log_loss_bits": loss,
        "reliability": reliability,
    }
    wording = {name: f"Within rank {rank}" for name, rank in names.items()}
    bins = [
        (
            f"{percent(one['from'])} to {percent(one['to'])}",
            f"{one['probes']:,}",
            f"{one['mean_posterior']:.1%}",
            f"{one['right']:.1%}",
        )
        for one in reliability
    ]
    tables = [
        rates_table(f"Closed set of {len(sitting.enrolled):,}: the CMC curve", wording, rates),
        Table(
            f"The first candidate's posterior; log loss {loss or 0:.3f} bits",
            ("Posterior", "Probes", "Its mean", "Right"),
            bins,
        ),
    ]
    columns = ("claim", "path", "llr", "rank", "posterior")
    return TaskResult(figures, tables, columns, _scores(searches))


def _reliability(firsts: list[tuple[float, bool]]) -> list[dict[str, float]]:
    rows = []
    for low, high in pairwise(_BINS):
        if within := [one for one in firsts if low < one[0] <= high]:
            posterior, right = np.mean(within, axis=0).tolist()
            rows.append(
                {"from": low, "to": high, "probes": len(within)}
                | {"mean_posterior": posterior, "right": right}
            )
    return rows


def _scores(searches: list[Searched]) -> Iterator[list[str | float]]:
    def cells(rank: int, candidate: Candidate) -> list[str | float]:
        return [rank, round(candidate.posterior or 0, 6)]

    for one in searches:
        ranked = enumerate(closed_set(one.llrs, len(one.claims)), 1)
        standing = {candidate.place: cells(rank, candidate) for rank, candidate in ranked}
        for place, claim in enumerate(one.claims):
            yield [claim, one.heard.entry.path, one.score(place), *standing.get(place, ["", ""])]
