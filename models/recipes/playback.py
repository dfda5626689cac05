"""Fit the playback layer's network and thresholds on what timbres.py measured. Needs torch."""

import argparse
from pathlib import Path

import numpy as np
import torch

from sayso.bundled import FITTED
from sayso.voice.liveness.playback import Basis, clearness, network_inputs
from timbres import KINDS

STEPS, BATCH = 5000, 512
# The share of honest takes that may fire, among held-out speakers in the fitting's own scenes.
# The first is for noisy takes, and the second for clear ones.
FALSE_ALARMS = {
    Basis.NOTHING: (0.002, 0.002),
    Basis.OTHER_MICROPHONE: (0.006, 0.006),
    Basis.SAME_MICROPHONE: (0.005, 0.04),
}
# A microphone can change under its name, and a claim can be someone else's.
SWAPPED, STRANGERS = 0.1, 0.05
_KINDS = np.array(KINDS)


def trials(timbres: np.ndarray, count: int, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    scene, bases = rng.integers(len(timbres), size=count), rng.integers(len(Basis), size=count)
    kind = rng.choice(np.flatnonzero(_KINDS != "enroll"), count)
    swapped = (bases == Basis.OTHER_MICROPHONE) | (rng.random(count) < SWAPPED)
    enrolled_in = np.where(swapped, scene ^ 1, scene)
    enrolled_in = np.where(rng.random(count) < STRANGERS, rng.permutation(scene), enrolled_in)
    share = rng.choice([0, 0.5, 0.5, 0.5, 1], (count, 1)).astype(np.float32)
    enrolled = share * timbres[enrolled_in, 0] + (1 - share) * timbres[enrolled_in, 1]
    given = (timbres[scene, kind], enrolled, bases)
    return network_inputs(*given), _KINDS[kind], bases, clearness(*given) > 0.5


def fit(timbres: np.ndarray, rng: np.random.Generator) -> torch.nn.Sequential:
    sample = trials(timbres, 20_000, rng)[0]
    centre, scale = torch.tensor(sample.mean(axis=0)), torch.tensor(sample.std(axis=0) + 0.1)
    nn = torch.nn
    network = nn.Sequential(
        nn.Linear(len(centre), 96), nn.ReLU(), nn.Linear(96, 32), nn.ReLU(), nn.Linear(32, 1)
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS)
    for _ in range(STEPS):
        inputs, kinds, *_ = trials(timbres, BATCH, rng)
        scaled = (torch.tensor(inputs) - centre) / scale
        odds = network(scaled + 0.25 * torch.randn_like(scaled))[:, 0]
        played = torch.tensor(kinds != "live").float()
        # Honest takes weigh more, since the thresholds lie far out in their tail.
        loss = nn.functional.binary_cross_entropy_with_logits(odds, played, 3 - 2 * played)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        network[0].weight /= scale
        network[0].bias -= network[0].weight @ centre
    return network.requires_grad_(False)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--timbres", type=Path, required=True)
    measured, rng = np.load(arguments.parse_args().timbres), np.random.default_rng(0)
    torch.manual_seed(0)
    timbres, held_out = measured["timbres"], measured["speakers"] % 6 == 0
    network = fit(timbres[~held_out], rng)
    inputs, kinds, bases, clear = trials(timbres[held_out], 100_000, rng)
    odds, thresholds = network(torch.tensor(inputs))[:, 0].numpy(), np.zeros((len(Basis), 2))
    for basis, shares in FALSE_ALARMS.items():
        for side, share in enumerate(shares):
            live, phone, laptop = (
                odds[(bases == basis) & (clear == side) & (kinds == kind)]
                for kind in ("live", "phone", "laptop")
            )
            thresholds[basis, side] = limit = np.quantile(live, 1 - share).round(2)
            missed = f"phones {(phone < limit).mean():.1%}, laptops {(laptop < limit).mean():.1%}"
            print(f"{basis.name}, {('noisy', 'clear')[side]}: {limit:.2f} misses {missed}")
    arrays = {}
    for depth, layer in enumerate(network[::2]):
        arrays |= {f"weights{depth}": layer.weight.numpy().T, f"bias{depth}": layer.bias.numpy()}
    np.savez_compressed(FITTED / "playback.npz", thresholds=thresholds, **arrays)


if __name__ == "__main__":
    main()
