"""A summary's figures as rows of words, for the terminal, the window and the report alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.lab.gate import Judged
from sayso.lab.presentation import Liveness
from sayso.lab.summary import MEASURES, RATES, Summary
from sayso.lab.uncertainty import Rate, percent
from sayso.voice.liveness.signs import DECIDING


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]

    def text(self) -> str:
        rows = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([self.title, *(f"  {line}" for line in lines)])


def figures(summary: Summary) -> list[Table]:
    rates = [
        (RATES[name], rate.words(), _count(name, rate)) for name, rate in summary.rates.items()
    ]
    measures = [(MEASURES[name], one.words()) for name, one in summary.measures.items()]
    interval = f"95% interval, resampling {summary.resampled}"
    return [
        Table(
            f"At the threshold, LLR {summary.min_llr:.2f}",
            ("", f"Rate ({interval})", "Count"),
            rates,
        ),
        Table("Over all thresholds, scored trials only", ("", f"Value ({interval})"), measures),
        *_liveness(summary.liveness),
    ]


def _liveness(liveness: Liveness) -> list[Table]:
    real = {"Real people": liveness.real} if liveness.real else {}
    classes = [*real.items(), *((f"Attack: {kind}", one) for kind, one in liveness.attacks.items())]
    if not classes:
        return []
    layers = list(classes[0][1].fired)
    return [
        Table(
            "Liveness, by ISO/IEC 30107-3",
            ("", "Takes", "Misjudged (BPCER, APCER)", "Accepted (for an attack, IAPAR)"),
            [
                (name, f"{one.errors.trials:,}", one.errors.words(), one.accepted.words())
                for name, one in classes
            ],
        ),
        Table(
            "Takes on which each layer fired",
            ("", *(one.capitalize() + ("" if one in DECIDING else " (informs)") for one in layers)),
            [(name, *(f"{one.fired[key].count:,}" for key in layers)) for name, one in classes],
        ),
    ]


def breakdowns(summary: Summary) -> list[Table]:
    return [
        Table(
            f"By {facet}",
            (facet.capitalize(), "False matches", "Misses"),
            [
                (value, _words(row.get("fmr")), _words(row.get("fnmr")))
                for value, row in rows.items()
            ],
        )
        for facet, rows in summary.breakdowns.items()
    ]


def limits(judged: list[Judged]) -> Table:
    rows = [
        (RATES[one.name], percent(one.limit), _words(one.rate), one.finding.replace("_", " "))
        for one in judged
    ]
    return Table("The policy's limits", ("", "Limit", "Measured", "Finding"), rows)


def side_by_side(present: Summary, fitted: Summary) -> Table:
    both = (present, fitted)
    rows: list[tuple[str, ...]] = [
        (RATES[name], *(_words(one.rates.get(name)) for one in both)) for name in ("fmr", "fnmr")
    ]
    if all("cllr" in one.measures for one in both):
        rows.append((MEASURES["cllr"], *(one.measures["cllr"].words() for one in both)))
    return Table("On the held-out speakers", ("", "Present", "Fitted"), rows)


def as_text(tables: list[Table]) -> str:
    return "\n\n".join(table.text() for table in tables if table.rows)


def _words(rate: Rate | None) -> str:
    return rate.words() if rate else "no trials"


def _count(name: str, rate: Rate) -> str:
    return "" if name == "entry_chance" else f"{rate.count:,} of {rate.trials:,}"
