"""Find where in a take its digits were said."""

import numpy as np

from sayso.audio.quality import Mask
from sayso.audio.sound import FRAMES_PER_SECOND, Floats

_DIGIT_FRAMES = 40  # no speech further than this from the middle of a digit is part of it


def digit_frames(attention: Floats, active: Mask) -> Mask:
    """Place the digits in order where the decoder looked, and mark the frames around each."""
    heard = active[: attention.shape[1]]
    looked = attention[:, : len(heard)] * (heard + 0.01)
    kernel = np.hanning(31)
    gains = np.log([np.convolve(row, kernel)[15:-15] + 1e-6 for row in looked])
    # The first look lingers on whatever the take starts with. A price on speech between the first
    # digit and the last keeps another person's opening words out.
    gains[0] += 0.03 * heard.cumsum()
    gains[-1] -= 0.03 * heard.cumsum()
    gap = min(FRAMES_PER_SECOND // 8, gains.shape[1] // len(gains))
    totals = [gains[0]]
    for row in gains[1:]:
        best_before = np.r_[np.full(gap, -np.inf), np.maximum.accumulate(totals[-1])]
        totals.append(row + best_before[: len(row)])
    frames = np.zeros(len(active), bool)
    end = gains.shape[1]
    for total in reversed(totals):
        middle = int(total[:end].argmax())
        frames[max(middle - _DIGIT_FRAMES, 0) : middle + _DIGIT_FRAMES] = True
        end = middle - gap + 1
    return frames
