"""Fit the playback layer's network and thresholds on what presentations.py measured."""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from playback_network import Network, as_graph
from presentations import KINDS, STEPS_A_UNIT
from sayso.bundled import FITTED
from sayso.voice.liveness.harmonics import inverted
from sayso.voice.liveness.playback import Basis, bases_in_fact, clearness, comparisons

BATCH = 128
# The share of honest takes that may fire, among held-out speakers in the fitting's own scenes.
# The first is for noisy takes, and the second for clear ones.
FALSE_ALARMS = {
    Basis.NOTHING: (0.003, 0.003),
    Basis.OTHER_MICROPHONE: (0.012, 0.002),
    Basis.SAME_MICROPHONE: (0.03, 0.042),
    Basis.UNNAMED_MICROPHONE: (0.01, 0.043),
}
# How often the microphone is not the enrollment's, in mild scenes and in harsh ones.
SWAPPED = np.array([(1, 1), (1, 1), (0.03, 0.03), (0.08, 0.5)])
Scenes = dict[str, np.ndarray]


@dataclass(frozen=True)
class Trials:
    """Each take is judged on every basis: the last three are [bases, takes, ...]."""

    frames: np.ndarray
    lengths: np.ndarray
    kinds: np.ndarray
    responses: np.ndarray  # the bass of the microphone and of the loudspeaker
    comparisons: np.ndarray
    bases: np.ndarray
    clear: np.ndarray


def trials(scenes: Scenes, among: np.ndarray, rng: np.random.Generator) -> Trials:
    scene, take = rng.choice(among, BATCH), rng.integers(len(KINDS), size=BATCH)
    named = np.repeat(list(Basis), BATCH)
    swapped = rng.random(len(named)) < SWAPPED[:, scenes["harsh"][scene, take].astype(int)].ravel()
    first, second = scenes["enrolled"][np.tile(scene, len(Basis)) ^ swapped].swapaxes(0, 1)
    share = rng.choice([0, 0.5, 0.5, 0.5, 1], (len(named), 1)).astype(np.float32)
    given = (
        np.tile(scenes["timbres"][scene, take], (len(Basis), 1)),
        share * first + (1 - share) * second,
    )
    bases = bases_in_fact(*given, named)
    return Trials(
        scenes["harmonics"][scene, take] / np.float32(STEPS_A_UNIT),
        scenes["lengths"][scene, take],
        KINDS[take],
        np.hstack([scenes["microphones"][scene], scenes["loudspeakers"][scene, take]]),
        comparisons(*given, bases).reshape(len(Basis), BATCH, -1),
        bases.reshape(len(Basis), BATCH),
        clearness(*given, bases).reshape(len(Basis), BATCH),
    )


def outputs(network: Network, some: Trials, *, invert: bool, jitter: float = 0) -> torch.Tensor:
    frames = torch.from_numpy(inverted(some.frames) if invert else some.frames)
    present = torch.arange(frames.shape[1])[:, None] < torch.tensor(some.lengths)[:, None, None]
    compared = torch.from_numpy(some.comparisons)
    changes = (compared != 0) & (compared != 1)
    compared = compared + jitter * network.scale * torch.randn_like(compared) * changes
    with torch.autocast("cpu", torch.bfloat16):
        takes = network.takes(frames.bfloat16(), present.bfloat16())
        return network.judge(takes.expand(len(Basis), -1, -1), compared)


def fit(scenes: Scenes, among: np.ndarray, steps: int, rng: np.random.Generator) -> Network:
    spread = scenes["timbres"].std(axis=(0, 1)) + np.float32(0.1)
    scale = np.r_[np.tile(spread, len(Basis) - 1), np.ones(len(Basis), np.float32)]
    network = Network(scale, 1 + 2 * scenes["microphones"].shape[1])
    matrices = {one for one in network.parameters() if one.ndim == 2 and min(one.shape) > 32}
    optimisers = (
        torch.optim.Muon(
            [one for one in network.parameters() if one in matrices],
            weight_decay=0.3,
            adjust_lr_fn="match_rms_adamw",
        ),
        torch.optim.AdamW(
            [one for one in network.parameters() if one not in matrices], weight_decay=0.3
        ),
    )
    schedules = [
        torch.optim.lr_scheduler.OneCycleLR(one, 3e-3, steps, pct_start=0.1, cycle_momentum=False)
        for one in optimisers
    ]
    for step in range(steps):
        some = trials(scenes, among, rng)
        found = outputs(network, some, invert=step % 2 == 1, jitter=0.3)
        played = torch.tensor(some.kinds != "live").float().expand(len(Basis), -1)
        # Honest takes weigh more, since the thresholds lie far out in their tail.
        loss = functional.binary_cross_entropy_with_logits(found[..., 0], played, 3 - 2 * played)
        # Having to name both responses too keeps it from learning the speakers by heart.
        responses = torch.tensor(some.responses).expand(len(Basis), -1, -1)
        loss += 5 * functional.smooth_l1_loss(found[..., 1:], responses, beta=0.5)
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        for one in (*optimisers, *schedules):
            one.step()
    return network.eval().requires_grad_(False)


def judged(network: Network, scenes: Scenes, among: np.ndarray) -> list[np.ndarray]:
    """The odds, kind, basis and clearness of many trials."""
    rng, rows = np.random.default_rng(1), []
    for _ in range(500):
        some = trials(scenes, among, rng)
        odds = sum(outputs(network, some, invert=one)[..., 0] for one in (False, True)) / 2
        rows.append(np.broadcast_arrays(odds.numpy(), some.kinds, some.bases, some.clear))
    return [np.ravel(column) for column in zip(*rows, strict=True)]


def thresholds(
    odds: np.ndarray, kinds: np.ndarray, bases: np.ndarray, clear: np.ndarray
) -> np.ndarray:
    limits = np.zeros((len(Basis), 2))
    for basis, shares in FALSE_ALARMS.items():
        for side, share in enumerate(shares):
            live, phone, laptop = (
                odds[(bases == basis) & (clear.round() == side) & (kinds == kind)]
                for kind in ("live", "phone", "laptop")
            )
            limits[basis, side] = limit = np.quantile(live, 1 - share).round(2)
            missed = f"phones {(phone < limit).mean():.1%}, laptops {(laptop < limit).mean():.1%}"
            print(f"{basis.name}, {('noisy', 'clear')[side]}: {limit:.2f} misses {missed}")
    return limits


def read_scenes(folder: Path) -> tuple[Scenes, np.ndarray, np.ndarray]:
    """All of them, then which to fit on and which to hold out."""
    files = [np.load(path) for path in sorted(folder.glob("*.npz"))]
    scenes = {name: np.concatenate([file[name] for file in files]) for name in files[0]}
    held_out = scenes["speakers"] % 8 == 0
    return scenes, np.flatnonzero(~held_out), np.flatnonzero(held_out)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--presentations", type=Path, required=True, help="their folder")
    arguments.add_argument("--steps", type=int, default=7000)
    options = arguments.parse_args()
    scenes, fitted, held_out = read_scenes(options.presentations)
    torch.manual_seed(0)
    network = fit(scenes, fitted, options.steps, np.random.default_rng(0))
    limits = thresholds(*judged(network, scenes, held_out))
    (FITTED / "playback.onnx").write_bytes(as_graph(network, limits))


if __name__ == "__main__":
    main()
