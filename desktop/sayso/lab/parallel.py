"""Work through many files on every core."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sayso.progress import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


def each(
    work: Callable[[Item], Result], items: Sequence[Item], doing: str, progress: Progress
) -> list[Result]:
    """Results keep the order of the items. The first fault stops the rest."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    results = []
    try:
        for result in pool.map(work, items):
            results.append(result)
            progress(doing, len(results) / len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
