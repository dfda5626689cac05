"""Group takes by voice, when nobody is enrolled and the number of speakers is unknown."""

import numpy as np

from sayso.audio.sound import Floats
from sayso.voice.backend import Calibration

# Of two corpora, one had people joined at 1% and both had people split at 0.1%.
_JOINING_FMR = 0.003


def joining_llr(calibration: Calibration) -> float:
    return calibration.min_llr(_JOINING_FMR)


def group(llrs: Floats, min_llr: float) -> list[int]:
    """Average linkage over each take's LLR against each other. Groups are numbered as first met."""
    between = (llrs.astype(float) + llrs.T) / 2
    between[~np.isfinite(between)] = -np.inf
    np.fill_diagonal(between, -np.inf)
    groups, sizes = np.arange(len(between)), np.ones(len(between))
    for _ in range(len(between) - 1):
        kept, joined = sorted(divmod(int(between.argmax()), len(between)))
        if not between[kept, joined] >= min_llr:
            break
        pair = [kept, joined]
        between[kept] = between[:, kept] = np.average(between[pair], axis=0, weights=sizes[pair])
        between[joined] = between[:, joined] = -np.inf
        groups[groups == joined] = kept
        sizes[kept] += sizes[joined]
    numbered: list[int] = np.unique(groups, return_inverse=True)[1].tolist()
    return numbered
