"""The playback layer's network, and its form as an ONNX graph."""

import io

import numpy as np
import torch
from torch import nn

from sayso.voice.liveness import harmonics

WIDTH, HEADS, TAKE = 128, 8, 192


class Network(nn.Module):
    """Frames are summed up once for a take. Only the last layers run again for each claim."""

    def __init__(self, scale: np.ndarray, outputs: int) -> None:
        super().__init__()
        self.register_buffer("scale", torch.tensor(scale))
        self.first = nn.Linear(2 * harmonics.WIDTH, WIDTH)
        self.second, self.frame, self.context, self.third, self.values = (
            nn.Linear(WIDTH, WIDTH) for _ in range(5)
        )
        self.attention = nn.Linear(WIDTH, HEADS)
        self.summary = nn.Sequential(nn.LayerNorm(2 * WIDTH), nn.Linear(2 * WIDTH, TAKE), nn.GELU())
        self.last = nn.Sequential(
            nn.Linear(TAKE + len(scale), TAKE),
            nn.GELU(),
            nn.Linear(TAKE, TAKE // 2),
            nn.GELU(),
            nn.Linear(TAKE // 2, outputs),
        )

    def takes(self, frames: torch.Tensor, present: torch.Tensor) -> torch.Tensor:
        """`present` is [takes, frames, 1], and 0 where a short take was padded with zeros."""
        mean = (present / present.sum(1, keepdim=True)).transpose(1, 2)
        padded = nn.functional.pad(frames, (0, 0, 1, 1))
        hidden = self.first(torch.cat([frames, (padded[:, 2:] + padded[:, :-2]) / 2], 2)).relu()
        hidden = hidden + self.second(hidden).relu()
        hidden = hidden + self.third((self.frame(hidden) + self.context(mean @ hidden)).relu())
        weights = (self.attention(hidden) + 1e4 * (present - 1)).softmax(1).transpose(1, 2)
        heads = torch.eye(HEADS).repeat_interleave(WIDTH // HEADS, 1)  # each reads its own values
        attended = (weights @ self.values(hidden) * heads).sum(1)
        return self.summary(torch.cat([attended, (mean @ hidden.relu())[:, 0]], 1))

    def judge(self, takes: torch.Tensor, comparisons: torch.Tensor) -> torch.Tensor:
        """The first output is the log odds of a loudspeaker."""
        return self.last(torch.cat([takes, comparisons / self.scale], -1)).float()


class _Shipped(nn.Module):
    def __init__(self, network: Network, thresholds: np.ndarray) -> None:
        super().__init__()
        self.network = network
        self.register_buffer("limits", torch.tensor(thresholds).float())

    def forward(self, polarities: torch.Tensor, comparisons: torch.Tensor) -> tuple:
        takes = self.network.takes(polarities, torch.ones_like(polarities[..., :1]))
        each = takes[:, None].expand(-1, comparisons.shape[0], -1)
        odds = self.network.judge(each, comparisons.expand(2, -1, -1))[..., 0]
        return odds.mean(0), self.limits.clone()


def as_graph(network: Network, thresholds: np.ndarray) -> bytes:
    examples = torch.zeros(2, 50, harmonics.WIDTH), torch.zeros(3, len(network.scale))
    torch.onnx.export(
        _Shipped(network, thresholds),
        examples,
        file := io.BytesIO(),
        input_names=["harmonics", "comparisons"],
        output_names=["odds", "thresholds"],
        dynamic_axes={"harmonics": {1: "frames"}, "comparisons": {0: "claims"}},
        opset_version=20,
        dynamo=False,  # the newer exporter writes the paths of its source files into the graph
    )
    return file.getvalue()
