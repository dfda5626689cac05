"""Fit the scoring space, the calibration and its thresholds. Needs scikit-learn and scipy.

The calibration is fitted on simulated stations whose speakers the space has not seen. In half of
them it has not seen their corpus either, since no real station's people are in the cohort.
"""

import argparse
import json
import pickle
import zlib
from collections import defaultdict
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.cluster import KMeans

from sayso.bundled import FITTED
from sayso.lab.fitting import logistic_weights
from sayso.lab.uncertainty import Resampler
from sayso.voice.backend import Backend, Calibration, Space
from sayso.voice.encoder import ENCODER_ID, unit
from sayso.voice.probe import Probe
from sayso.voice.scoring import Gallery
from sayso.voice.voiceprint import NARROW, WIDE, Voiceprint

STATIONS = {"speechocean": 360, "commands": 240, "librispeech": 240}
OF_THE_PAIR = ("cosine", "clean", "degraded", "clean_when_quiet")  # the rest are its context
RIDGE, SHRINKAGE = 60, 20
PEOPLE_A_CLUSTER = 3  # the cohort ships as means of several people, and not as their voiceprints
TAIL = 0.998
CONFIDENCE = 0.8
RATES = (0.0001, 0.0003, 0.001, 0.003, 0.01)


def versions(row: dict) -> np.ndarray:
    """[channels, bands, 192]"""
    return (
        row["voiceprint"].vectors[0].swapaxes(0, 1) if "voiceprint" in row else row["vectors"][None]
    )


def fit_space(rows: list[dict]) -> Space:
    clean = {row["recording"]: versions(row)[0, WIDE] for row in rows if not row["kiosk"]}
    rows = [row for row in rows if row["recording"] in clean]
    vectors = np.concatenate([versions(row) for row in rows])
    wanted = np.array([clean[row["recording"]] for row in rows for _ in versions(row)])
    speakers = np.array([row["speaker"] for row in rows for _ in versions(row)])
    bands = [fit_band(vectors[:, band], wanted, speakers) for band in (WIDE, NARROW)]
    return Space(*(np.array(part, np.float32) for part in zip(*bands, strict=True)))


def fit_band(vectors: np.ndarray, wanted: np.ndarray, speakers: np.ndarray) -> tuple:
    inputs = np.column_stack([vectors, np.ones(len(vectors))])
    cleaner = np.linalg.solve(
        inputs.T @ inputs + RIDGE * np.eye(193), inputs.T @ (wanted - vectors)
    )
    cleaned = unit(vectors + inputs @ cleaner)
    groups = [cleaned[speakers == speaker] for speaker in np.unique(speakers)]
    centre = np.mean([group.mean(axis=0) for group in groups], axis=0)
    spread = np.concatenate([(group - group.mean(axis=0)) / len(group) ** 0.25 for group in groups])
    variances, directions = np.linalg.eigh(spread.T @ spread)
    whitener = directions / np.sqrt(variances / variances.mean() + SHRINKAGE)
    people = unit(np.array([unit((group - centre) @ whitener).mean(axis=0) for group in groups]))
    clusters = KMeans(len(people) // PEOPLE_A_CLUSTER, n_init=1, random_state=0).fit(people)
    # A cluster of one would be somebody's voiceprint, so each is the mean of its nearest few.
    nearest = np.argsort(clusters.cluster_centers_ @ people.T)[:, -PEOPLE_A_CLUSTER:]
    return cleaner, centre, whitener, unit(people[nearest].mean(axis=1))


def narrowed(voiceprint: Voiceprint) -> Voiceprint:
    qualities = tuple(replace(one, bandwidth_hz=4000) for one in voiceprint.qualities)
    return replace(voiceprint, qualities=qualities)


def station_trials(space: Space, people: dict, probes: dict, rng: np.random.Generator) -> list:
    """Twelve people claim to be one another, among neighbours who are none of them."""
    names = list(people)
    if rng.random() < 0.4:  # a station of people who sound alike
        means = unit(np.array([people[name].vectors[:, WIDE, 0].mean(axis=0) for name in names]))
        names = [names[i] for i in np.argsort(means @ rng.choice(means))[-60:]]
    names = rng.permutation(names)
    claims, others = names[:12], names[12 : 12 + rng.choice([0, 0, 2, 5, 10, 20, 40, 60])]
    band = narrowed if rng.random() < 0.25 else lambda voiceprint: voiceprint
    backend = Backend(space, Calibration(ENCODER_ID, "", {}, []))
    gallery = Gallery(backend, [band(people[n]) for n in claims], [people[n] for n in others])
    return [
        (
            gallery.inputs(Probe(row["quality"], row["vectors"].__getitem__)),
            claims,
            [name] * len(claims),
        )
        for name in claims
        for row in probes[name]
        if not row["kiosk"] or rng.random() < 0.35
    ]


def simulate(rows: list[dict], children: set[str]) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """The inputs of every trial, and the numbers of its claimed and its real speaker."""
    rng, trials = np.random.default_rng(0), []
    for corpus, count in STATIONS.items():
        takes, probes = defaultdict(list), defaultdict(list)
        for row in rows:
            if row["corpus"] == corpus and row["speaker"] not in children:
                kept = takes if "voiceprint" in row else probes
                kept[row["speaker"]].append(row.get("voiceprint", row))
        for seen_share in (0, 1 / 3):
            seen = {name for name in takes if zlib.crc32(name.encode()) / 2**32 < seen_share}
            known = seen | children if seen else seen
            space = fit_space([r for r in rows if r["corpus"] != corpus or r["speaker"] in known])
            people = {n: Voiceprint.of_takes(held) for n, held in takes.items() if n not in seen}
            for _ in range(count // 2):
                trials += station_trials(space, people, probes, rng)
    inputs = {name: np.concatenate([one[name] for one, *_ in trials]) for name in trials[0][0]}
    pairs = np.concatenate([pair for _, *pair in trials], axis=1)
    return inputs, np.unique(pairs, return_inverse=True)[1].reshape(2, -1)


def tail_weights(context: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Quantile regression: how high the luckiest impostors score in each context."""

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        over = scores - context @ weights
        value = np.mean(np.logaddexp(0, 4 * over) / 4 - (1 - TAIL) * over)
        slope = -context.T @ (expit(4 * over) - (1 - TAIL)) / len(over)
        return value / (1 - TAIL), slope / (1 - TAIL)

    start = np.zeros(context.shape[1])
    return minimize(loss, start, jac=True, method="BFGS").x


def thresholds(impostors: np.ndarray, pairs: np.ndarray) -> list[tuple[float, float]]:
    """Each rate's LLR, taken high enough to hold for four in five other draws of speakers."""
    order = np.argsort(impostors)[::-1]
    draws = Resampler(*pairs[:, order]).weights(np.ones(len(order), bool), 500)
    found = [impostors[order[np.searchsorted(one.cumsum() / one.sum(), RATES)]] for one in draws]
    return list(zip(RATES, np.quantile(found, CONFIDENCE, axis=0).round(3).tolist(), strict=True))


def fit_calibration(inputs: dict[str, np.ndarray], pairs: np.ndarray, speakers: int) -> Calibration:
    """Plain logistic regression lets more impostors through in noise and at small stations.

    So their tail is levelled across contexts, and the result is scaled back into an LLR.
    """
    same = pairs[0] == pairs[1]
    table = np.column_stack(list(inputs.values())).astype(float)
    weights = logistic_weights(table, same)
    context = np.array([name not in OF_THE_PAIR for name in inputs])
    weights[context] -= tail_weights(table[~same][:, context], table[~same] @ weights)
    slope, offset = logistic_weights(np.column_stack([table @ weights, inputs["bias"]]), same)
    weights = slope * weights + offset * np.array([name == "bias" for name in inputs])
    return Calibration(
        ENCODER_ID,
        f"{same.sum()} target and {(~same).sum()} stranger trials at simulated stations, from "
        f"{speakers} speakers of speechocean762, Speech Commands and LibriSpeech train-clean-100",
        dict(zip(inputs, weights.round(4).tolist(), strict=True)),
        thresholds(table[~same] @ weights, pairs[:, ~same]),
    )


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("embeddings", type=Path, help="what embeddings.py wrote")
    arguments.add_argument("--speechocean", type=Path, required=True)
    paths = arguments.parse_args()
    rows = pickle.loads(paths.embeddings.read_bytes())
    ages = (line.split() for f in paths.speechocean.glob("*/spk2age") for line in f.open())
    children = {f"SPEAKER{speaker}" for speaker, age in ages if int(age) < 18}
    calibration = fit_calibration(*simulate(rows, children), len({row["speaker"] for row in rows}))
    files = sorted({key for row in rows for key in row["files"]})
    calibration = replace(calibration, fitted_on={"recording": files})
    (FITTED / "calibration.json").write_text(json.dumps(asdict(calibration)) + "\n")
    halves = {name: array.astype(np.float16) for name, array in asdict(fit_space(rows)).items()}
    np.savez_compressed(FITTED / "space.npz", **halves)


if __name__ == "__main__":
    main()
