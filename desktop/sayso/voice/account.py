"""How well a string of digits accounts for a take.

Whisper's probabilities are renormalised over digit strings, and `llr` compares the prompt's with a
blind guess. By Markov's inequality, a recording made before a uniformly drawn prompt reaches an
LLR of x about once in e^x tries at the very most, whatever the model does.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log

import numpy as np

from sayso.audio.sound import Floats

END = 10  # the class after the ten digits
# The bound is loose: docs/figures.md has how seldom wrong prompts really reach this.
_MIN_LLR = log(100)
_CONTRADICTED = -7.0  # the log probability below which a digit was plainly another one
_DOUBTFUL = -2.0
_ENDED = log(0.2)  # above this, a doubtful digit is taken to be missing and not misheard
_CLEAR_DB = 24  # in more noise than this, a drowned digit cannot be told from a missing one


@dataclass(frozen=True, slots=True, eq=False)
class Account:
    """One account of what was said: the prompt, perhaps with stumbles, which `cost` pays for."""

    prompt_length: int
    spoken: str
    cost: float
    scores: Floats  # log probabilities of 0-9 and of the end, before each digit and after the last
    attention: Floats

    @property
    def each(self) -> Floats:
        return self.scores[np.arange(len(self.spoken)), list(map(int, self.spoken))]

    @property
    def llr(self) -> float:
        return float(self.each.sum()) + self.prompt_length * log(10) - self.cost

    def passes(self, snr_db: float) -> bool:
        # A very short prompt cannot beat a guess a hundredfold; it has to be the likely reading.
        needed = min(_MIN_LLR, self.prompt_length * log(10) - log(4))
        cut_short = (
            (self.each <= _DOUBTFUL) & (self.scores[:-1, END] > _ENDED) & (snr_db > _CLEAR_DB)
        )
        return self.llr >= needed and bool(self.each.min() > _CONTRADICTED and not cut_short.any())

    def with_a_stumble(self) -> Iterator[tuple[str, float]]:
        """Ways to explain the first doubtful digit: the speaker went back, or said a stray one.

        Each costs the log of the number of such ways, so that trying them gives a cheat little.
        """
        spoken, place = self.spoken, int((self.each <= _DOUBTFUL).argmax())
        heard, cost = str(self.scores[place].argmax()), self.cost + log(self.prompt_length)
        if self.each[place] > _DOUBTFUL or heard == str(END):
            return
        before, after = spoken[:place], spoken[place:]
        yield before + heard + after, cost + log(2 if before.endswith(heard) else 20)
        for start in range(place - 1):
            if before[start] == heard:
                yield before + before[start:] + after, cost + log(2 * place)
