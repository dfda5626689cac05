"""Fit the synthesis detector on what crops.py cut, and write it as ONNX. Needs torch."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn

from sayso.audio.sound import RATE
from sayso.bundled import FITTED
from sayso.voice.liveness.synthesis import texture
from sayso.weights.graph import Graph, ints, scalar

BATCH, LENGTH = 32, RATE * 3 // 4
LAYERS = ((16, (2, 1)), (32, (2, 2)), (32, (2, 1)), (48, (2, 2)), (48, (2, 1)))  # width, strides
FALSE_ALARMS = 0.003  # of held-out real crops. A whole take is longer, and so steadier
COPIES = ("real", "world", "griffinlim")  # the families that have speakers to hold out


def network() -> nn.Sequential:
    """It sees a fifth of a second at a time: too little to learn words, pace or length."""
    layers, before = [], 2
    for width, strides in LAYERS:
        layers += [nn.Conv2d(before, width, 3, strides, 1), nn.BatchNorm2d(width), nn.ReLU()]
        before = width
    return nn.Sequential(*layers, nn.Conv2d(before, 64, (8, 1)), nn.ReLU(), nn.Conv2d(64, 1, 1))


def odds_of(model: nn.Sequential, crops: np.ndarray) -> torch.Tensor:
    features = torch.tensor(np.array([texture(crop) for crop in crops.astype(np.float32)]))
    with torch.autocast("cpu", torch.bfloat16):
        return model(features.contiguous(memory_format=torch.channels_last)).float().mean((1, 2, 3))


def fit(crops: np.ndarray, synthetic: np.ndarray, steps: int) -> nn.Sequential:
    torch.manual_seed(0)
    model, rng = network(), np.random.default_rng(0)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.15)
    classes = [np.flatnonzero(synthetic == side) for side in (False, True)]
    for _ in range(steps):
        chosen = np.concatenate([rng.choice(one, BATCH // 2) for one in classes])
        start = rng.integers(crops.shape[1] - LENGTH)
        odds = odds_of(model, crops[chosen, start : start + LENGTH])
        truth = torch.tensor(synthetic[chosen]).float()
        optimiser.zero_grad()
        nn.functional.binary_cross_entropy_with_logits(odds, truth).backward()
        optimiser.step()
        schedule.step()
    return model.eval().requires_grad_(False)


def as_graph(model: nn.Sequential, threshold: float) -> bytes:
    graph = Graph()
    x = graph.input("texture", [1, 2, 256, "frames"])
    for layer, after in zip(model, [*model[1:], None], strict=True):
        if isinstance(layer, nn.ReLU):
            x = graph.op("Relu", x)
        elif isinstance(layer, nn.Conv2d):
            normed = isinstance(after, nn.BatchNorm2d)
            conv = nn.utils.fuse_conv_bn_eval(layer, after) if normed else layer
            weights, bias = (one.detach().numpy() for one in (conv.weight, conv.bias))
            x = graph.op("Conv", x, weights, bias, strides=conv.stride, pads=conv.padding * 2)
    odds = graph.op("ReduceMean", x, ints(0, 1, 2, 3), keepdims=0)
    return graph.finish({"odds": odds, "threshold": graph.op("Identity", scalar(threshold))})


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--crops", type=Path, required=True)
    arguments.add_argument("--steps", type=int, default=4500)
    arguments.add_argument("--without", help="measure this family while it is left out; no file")
    options = arguments.parse_args()
    with np.load(options.crops) as file:
        crops, families, speakers = file["crops"], file["families"], file["speakers"]
    held_out = (speakers % 8 == 0) & np.isin(families, COPIES)
    fitted = ~held_out & (families != options.without)
    model = fit(crops[fitted], families[fitted] != "real", options.steps)

    def scores(family: str) -> np.ndarray:
        some = crops[(families == family) & (held_out | (family not in COPIES))][:2000]
        return np.concatenate([odds_of(model, part) for part in np.array_split(some, 50)])

    real = scores("real")
    threshold = round(float(np.quantile(real, 1 - FALSE_ALARMS)), 2)
    for family in [options.without] if options.without else COPIES[1:]:
        odds = scores(family)
        ranked = (odds[:, None] > real).mean()
        print(f"{family}: {(odds < threshold).mean():.0%} under {threshold}, AUC {ranked:.2f}")
    if not options.without:
        (FITTED / "synthesis.onnx").write_bytes(as_graph(model, threshold))


if __name__ == "__main__":
    main()
