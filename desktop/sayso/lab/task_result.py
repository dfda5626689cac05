"""What measuring a task other than verification comes to."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from sayso.lab.tables import Table
from sayso.lab.uncertainty import Rate

Rates = Mapping[str, Rate | None]


@dataclass(frozen=True, slots=True, eq=False)
class TaskResult:
    figures: dict[str, Any]
    tables: list[Table]
    columns: tuple[str, ...]
    scores: Iterable[list[str | float]]


def as_json(rates: Rates) -> dict[str, Any]:
    values = {name: rate and rate.value for name, rate in rates.items()}
    return values | {"intervals": {name: asdict(rate) for name, rate in rates.items() if rate}}


def cells(rate: Rate | None) -> tuple[str, str]:
    return (rate.words(), f"{rate.count:,} of {rate.trials:,}") if rate else ("no trials", "")


def rates_table(title: str, names: Mapping[str, str], rates: Rates) -> Table:
    header = ("", "Rate (95% interval, resampling speakers)", "Count")
    return Table(title, header, [(names[name], *cells(rate)) for name, rate in rates.items()])
