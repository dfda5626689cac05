"""Loudspeakers and splices to test with. Nothing was fitted on these."""

import numpy as np

from sayso.audio.sound import RATE

# Second-order sections, each a corner in hertz and a Q; then a resonance's centre, Q and gain.
LOUDSPEAKERS = {
    "small phone": ([(850, 1.3), (500, 0.7)], (3200, 2.5, 2.0)),
    "large phone": ([(550, 1.0)], (4200, 2.0, 1.6)),
    "thin laptop": ([(380, 1.1), (250, 0.7)], (2400, 2.0, 1.7)),
    "laptop": ([(280, 0.54), (280, 1.31)], (1500, 1.5, 1.5)),
    "large laptop": ([(200, 0.9), (150, 0.7)], (3000, 1.5, 1.4)),
}


def through_loudspeaker(samples, name):
    """A soft-clipping amplifier, then the driver's response."""
    sections, (centre, sharpness, gain) = LOUDSPEAKERS[name]
    size = 4096 * (len(samples) // 4096 + 2)
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    response = 1 + (gain - 1) * s * centre / sharpness / (s**2 + s * centre / sharpness + centre**2)
    for corner, q in sections:
        response *= s**2 / (s**2 + s * corner / q + corner**2)
    driven = np.tanh(samples / np.abs(samples).max())
    played = np.fft.irfft(np.fft.rfft(driven, size) * response)[: len(samples)]
    return (played / np.abs(played).max() / 2).astype(np.float32)


def spliced(pieces, rng, gap_seconds=0.0):
    """The pieces in a row, each at a level of its own, with fades that hide the cuts."""
    parts = []
    for piece in pieces:
        ramp = np.minimum(np.arange(len(piece)) / 80, 1)
        parts += [piece * ramp * ramp[::-1] * rng.uniform(0.6, 1.4)]
        parts += [np.zeros(int(gap_seconds * RATE) + rng.integers(160))]
    joined = np.concatenate(parts)
    return (joined / np.abs(joined).max() / 2).astype(np.float32)


def cut_up(takes, rng, count=8, seconds=0.35):
    """Pieces as long as a digit, from anywhere in the louder parts of these takes."""
    length, pieces = int(seconds * RATE), []
    for _ in range(count):
        take = takes[rng.integers(len(takes))]
        starts = rng.integers(max(len(take) - length, 1), size=3)
        pieces.append(max((take[start : start + length] for start in starts), key=np.std))
    return pieces
