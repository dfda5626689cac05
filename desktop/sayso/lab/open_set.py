"""Measure open-set identification: strangers named and members missed, by the gallery's size."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sayso.identity.identification import STRANGERS_NAMED, open_set, search_llr
from sayso.lab.searches import Searched, rate, search_each
from sayso.lab.sitting import Sitting
from sayso.lab.tables import Table
from sayso.lab.task_result import Rates, TaskResult, as_json, cells, rates_table
from sayso.voice.backend import Backend

_SIZES = (1, 3, 10, 30, 100, 300, 1000, 3000)
_MOST_GALLERIES = 8  # of each smaller size
_NAMES = {
    "fpir": "Strangers named (FPIR)",
    "fnir": "Members missed (FNIR)",
    "misnamed": "Members given another's name",
}

Answer = tuple[Searched, str | None]  # and who was named


def measure_open_set(sitting: Sitting, backend: Backend) -> TaskResult:
    answers, count = _answers(sitting, backend, sitting.claims), len(sitting.enrolled)
    rates, min_llr = _rates(answers), search_llr(backend.calibration, count)
    smaller = {size: _smaller(sitting, backend, size) for size in _SIZES if size < count}
    by_size: list[dict[str, Any]] = []
    rows = []
    for size, found in (smaller | {count: rates}).items():
        threshold = search_llr(backend.calibration, size)
        by_size.append({"gallery_size": size, "threshold_llr": threshold, **as_json(found)})
        rows.append((f"{size:,}", f"{threshold:.2f}", *cells(found["fpir"]), *cells(found["fnir"])))
    figures = {
        "gallery_size": count,
        "threshold_llr": min_llr,
        "fpir_target": STRANGERS_NAMED,
        **as_json(rates),
        "by_gallery_size": by_size,
    }
    tables = [
        rates_table(f"Open set of {count:,}, at LLR {min_llr:.2f}", _NAMES, rates),
        Table("By gallery size", ("People", "LLR", "FPIR", "Count", "FNIR", "Count"), rows),
    ]
    return TaskResult(figures, tables, ("claim", "path", "llr", "named"), _scores(answers))


def _answers(sitting: Sitting, backend: Backend, claims: Sequence[str]) -> list[Answer]:
    min_llr = search_llr(backend.calibration, sum(one in sitting.enrolled for one in claims))
    return [
        (one, next((claims[first.place] for first in open_set(one.llrs, min_llr, 1)), None))
        for one in search_each(sitting, backend, claims)
    ]


def _rates(answers: list[Answer]) -> Rates:
    """A retry is a miss for a member, and earns nothing for a stranger: it is left out."""
    searches = [one for one, _ in answers]
    named = np.array([name is not None for _, name in answers])
    missed = np.array([name != one.speaker for one, name in answers])
    members = [one.is_member for one in searches]
    return {
        "fpir": rate(searches, named, [one.is_stranger and not one.is_retry for one in searches]),
        "fnir": rate(searches, missed, members),
        "misnamed": rate(searches, missed & named, members),
    }


def _smaller(sitting: Sitting, backend: Backend, size: int) -> Rates:
    """Galleries drawn at random that share nobody. Whoever is left out of one is its stranger."""
    claims = [str(one) for one in np.random.default_rng(size).permutation(sitting.claims)]
    starts = range(0, len(claims) - size + 1, size)[:_MOST_GALLERIES]
    galleries = (claims[start : start + size] for start in starts)
    return _rates([answer for one in galleries for answer in _answers(sitting, backend, one)])


def _scores(answers: list[Answer]) -> Iterator[list[str | float]]:
    for one, name in answers:
        for place, claim in enumerate(one.claims):
            yield [claim, one.heard.entry.path, one.score(place), str(claim == name).lower()]
