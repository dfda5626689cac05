"""DET, score and calibration plots, as SVG that both a browser and Qt can draw."""

from collections.abc import Iterable, Sequence
from statistics import NormalDist

import numpy as np

from sayso.lab.fitting import Doubles
from sayso.lab.metrics import Curve
from sayso.lab.summary import Summary, scored_curve
from sayso.lab.uncertainty import percent

WIDTH, HEIGHT = 420, 340
_LEFT, _TOP, _RIGHT, _BOTTOM = 66, 34, WIDTH - 18, HEIGHT - 50
_COLOURS = {"target": "#14665f", "nontarget": "#b4531b", "spoof": "#5b4bb3"}
_DET_RATES = (0.0001, 0.001, 0.01, 0.05, 0.2, 0.5)
_MOST_POINTS = 400

Ticks = Sequence[tuple[float, str]]


def plots(summary: Summary) -> dict[str, str]:
    if not summary.measures:
        return {}
    curve = scored_curve(summary.trials)[0]
    shares = curve.shares()
    return {
        "DET": _det(curve, shares, summary.min_llr),
        "Scores": _scores(curve, shares, summary.min_llr),
        "Calibration": _calibration(curve, shares),
    }


class _Plot:
    def __init__(
        self, title: str, x_name: str, x_ticks: Ticks, y_name: str, y_ticks: Ticks
    ) -> None:
        self._x_range, self._y_range = (
            (x_ticks[0][0], x_ticks[-1][0]),
            (y_ticks[0][0], y_ticks[-1][0]),
        )
        self._parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="#fff"/>']
        self._keys = 0
        self.text(_LEFT, 22, title, "start", 'font-weight="bold" font-size="14"')
        for x, words in x_ticks:
            self.line([x, x], self._y_range, "#dde2df", 1)
            self.text(self._x(x), _BOTTOM + 17, words)
        for y, words in y_ticks:
            self.line(self._x_range, [y, y], "#dde2df", 1)
            self.text(_LEFT - 6, self._y(y) + 4, words, "end")
        self.text((_LEFT + _RIGHT) / 2, HEIGHT - 12, x_name)
        self.text(-(_TOP + _BOTTOM) / 2, 16, y_name, extra='transform="rotate(-90)"')

    def text(self, x: float, y: float, words: str, anchor: str = "middle", extra: str = "") -> None:
        place = f'x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}"'
        self._parts.append(f"<text {place} {extra}>{words}</text>")

    def line(self, xs: Iterable[float], ys: Iterable[float], colour: str, width: int = 2) -> None:
        pairs = zip(xs, ys, strict=True)
        points = " ".join(dict.fromkeys(f"{self._x(x):.1f},{self._y(y):.1f}" for x, y in pairs))
        stroke = f'stroke="{colour}" stroke-width="{width}"'
        self._parts.append(f'<polyline points="{points}" fill="none" {stroke}/>')

    def dot(self, x: float, y: float, colour: str) -> None:
        place = f'cx="{self._x(x):.1f}" cy="{self._y(y):.1f}"'
        self._parts.append(f'<circle {place} r="4" fill="{colour}"/>')

    def key(self, words: str, colour: str) -> None:
        self._keys += 1
        self.text(_RIGHT - 6, _TOP + 15 * self._keys, words, "end", f'fill="{colour}"')

    def svg(self) -> str:
        frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12"'
        body = "".join(self._parts)
        return f'<svg xmlns="http://www.w3.org/2000/svg" {frame} fill="#17211f">{body}</svg>'

    def _x(self, value: float) -> float:
        return float(np.interp(value, self._x_range, (_LEFT, _RIGHT)))

    def _y(self, value: float) -> float:
        return float(np.interp(value, self._y_range, (_BOTTOM, _TOP)))


def _deviates(rates: Iterable[float]) -> list[float]:
    return [NormalDist().inv_cdf(min(max(rate, 1e-6), 1 - 1e-6)) for rate in rates]


def _ticks(low: float, high: float) -> Ticks:
    rough = max(high - low, 1e-3) / 6
    power = 10 ** np.floor(np.log10(rough))
    step = next(one * power for one in (1, 2, 5, 10) if one * power >= rough)
    values = step * np.arange(np.floor(low / step), np.floor(high / step) + 2)
    return [(value, f"{value + 0:g}") for value in values.tolist()]


def _det(curve: Curve, shares: Doubles, min_llr: float) -> str:
    ticks = list(zip(_deviates(_DET_RATES), map(percent, _DET_RATES), strict=True))
    plot = _Plot("Detection error trade-off", "False matches", ticks, "Misses", ticks)
    miss, false_match, _ = curve.errors(shares)
    # Points are spread evenly along the drawn curve, so that both tails keep their steps.
    along = np.log(miss + 1e-5) - np.log(false_match + 1e-5)
    places = np.searchsorted(along, np.linspace(along[0], along[-1], _MOST_POINTS))
    places = np.unique(np.clip([places - 1, places], 0, len(miss) - 1))
    plot.line(_deviates(false_match[places]), _deviates(miss[places]), _COLOURS["target"])
    operating = np.searchsorted(curve.scores, min_llr)
    x, y = _deviates([false_match[operating], miss[operating]])
    plot.dot(x, y, _COLOURS["nontarget"])
    plot.key("● the threshold in operation", _COLOURS["nontarget"])
    return plot.svg()


def _scores(curve: Curve, shares: Doubles, min_llr: float) -> str:
    ticks = _ticks(min(curve.scores[0], min_llr), max(curve.scores[-1], min_llr))
    edges = np.linspace(ticks[0][0], ticks[-1][0], 51)
    heights = {
        name: np.histogram(curve.scores, edges, weights=share)[0]
        for name, share in zip(_COLOURS, shares, strict=True)
        if not np.isnan(share).any()
    }
    tallest = _ticks(0, 1.2 * max(one.max() for one in heights.values()))
    y_ticks = [(value, percent(value)) for value, _ in tallest]
    plot = _Plot("Scores", "LLR", ticks, "Share of each kind of trial", y_ticks)
    for name, height in heights.items():
        plot.line(np.repeat(edges, 2)[1:-1], np.repeat(height, 2), _COLOURS[name])
        plot.key(name, _COLOURS[name])
    plot.line([min_llr] * 2, [0, 1], "#17211f", 1)
    plot.key("| threshold", "#17211f")
    return plot.svg()


def _calibration(curve: Curve, shares: Doubles) -> str:
    """A well calibrated LLR lies on the diagonal. It can be checked only where both kinds occur."""
    ticks = _ticks(-10, 9.9)
    plot = _Plot("Calibration", "LLR as stated", ticks, "LLR as observed", ticks)
    plot.line([-10, 10], [-10, 10], "#7f8c89", 1)
    edges = np.linspace(-10, 10, 21)
    targets, nontargets = (np.histogram(curve.scores, edges, weights=one)[0] for one in shares[:2])
    if not (targets * nontargets).any():
        plot.text((_LEFT + _RIGHT) / 2, _TOP + 40, "No overlap of scores to check it on")
    for middle, good, bad in zip(edges[:-1] + 0.5, targets, nontargets, strict=True):
        if good and bad:
            plot.dot(middle, np.log(good / bad), _COLOURS["target"])
    return plot.svg()
