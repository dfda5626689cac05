"""The prompt check: did this take say these digits, and where?

Whisper reads the known digits instead of transcribing freely. Its probabilities are renormalised
over digit strings, and `llr` compares the prompt's with a blind guess. By Markov's inequality no
recording made before a uniformly drawn prompt can reach an LLR of x more than once in e^x tries.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from math import log
from pathlib import Path

import numpy as np

from sayso.audio.quality import Mask, Speech
from sayso.audio.sound import FRAMES_PER_SECOND, HOP, Floats
from sayso.voice.features import whisper_features
from sayso.voice.runtime import open_graph

LANGUAGE = "en"
MAX_DIGITS = 40
# Whisper was trained on sound followed by silence, and misreads noisy digits without some.
_LEAD_FRAMES, _TAIL_FRAMES = 20, 150

# Whisper's tokens for " zero" to " nine", then for " Zero", " 0" and "0" onwards.
_SPELLINGS = (
    (4018, 472, 732, 1045, 1451, 1732, 2309, 3407, 3180, 4949),
    (17182, 1485, 4453, 6244, 7451, 9436, 11678, 14868, 17708, 18939),
    (1958, 502, 568, 805, 1017, 1025, 1386, 1614, 1649, 1722),
    (15, 16, 17, 18, 19, 20, 21, 22, 23, 24),
)
# Then " oh", the end of text, ".", ",", the start of previous text, and of English text.
_OTHERS = (1954, 50257, 13, 11, 50361, 50258, 50259, 50359, 50363)
VOCABULARY = (*(token for spelling in _SPELLINGS for token in spelling), *_OTHERS)
_OH, _END, _STOP, _COMMA, _PREVIOUS, *_START = range(40, len(VOCABULARY))
# Some digits as the previous text tell the model what kind of speech to expect.
_PREAMBLE = (_PREVIOUS, 5, _COMMA, 0, _COMMA, 8, _COMMA, 3, _COMMA, *_START)

_MIN_LLR = log(1000)
_CONTRADICTED = -7.0  # the log probability below which a digit was plainly another one
_DOUBTFUL = -2.0
_ENDED = log(0.2)  # above this, a doubtful digit is taken to be missing and not misheard
_MOST_STUMBLES = 3
_DIGIT_FRAMES = 40  # no speech further than this from the middle of a digit is part of it


class Verdict(StrEnum):
    SAID = "said"
    UNCLEAR = "unclear"  # mostly these digits, or too faint to tell
    OTHER = "other"


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    verdict: Verdict
    llr: float
    finished: bool  # the last digit was heard, so there is nothing to wait for
    frames: Mask  # the part of the speech that says the digits


class PromptChecker:
    def __init__(self, listener: Path | bytes, reader: Path | bytes, threads: int = 1) -> None:
        self._listener = open_graph(listener, threads)
        self._reader = open_graph(reader, 1)

    def check(self, speech: Speech, prompt: str) -> Reading:
        heard = self.listen(speech.samples)
        first = best = self._attempt(heard, prompt, prompt, cost=0.0)
        for _ in range(_MOST_STUMBLES):
            if best.flawless:
                break
            tries = [self._attempt(heard, prompt, *way) for way in best.with_a_stumble()]
            better = max([best, *tries], key=lambda attempt: attempt.llr)
            if better is best:
                break
            best = better
        if best.passes:
            frames = _digit_frames(best.attention[:-1], speech.active)
            return Reading(Verdict.SAID, best.llr, bool(best.each[-1] > log(0.3)), frames)
        began_right = first.each[:3].sum() > log(0.2)
        unclear = best.llr > 0 or began_right or not self._plainly_other(heard, prompt)
        verdict = Verdict.UNCLEAR if unclear else Verdict.OTHER
        return Reading(verdict, best.llr, False, np.ones_like(speech.active))

    def listen(self, samples: Floats) -> dict[str, Floats]:
        padded = np.pad(samples, (_LEAD_FRAMES * HOP, _TAIL_FRAMES * HOP))
        names = [output.name for output in self._listener.get_outputs()]
        outputs = self._listener.run(None, {"mel": whisper_features(padded)})
        return dict(zip(names, outputs, strict=True))

    def decode(self, heard: dict[str, Floats], digits: str) -> tuple[Floats, Floats]:
        """Log probabilities of 0-9 and of the end, before each digit and after the last.

        The second array is where the decoder looked, at the same places, frame by frame.
        """
        tokens = [*_PREAMBLE, *(token for digit in digits for token in (int(digit), _COMMA))]
        logits, attention = self._reader.run(None, {"tokens": np.array(tokens, np.int64), **heard})
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))[len(_PREAMBLE) - 1 :] + 1e-20
        classes = odds[:, :_OH].reshape(-1, 4, 10).sum(axis=1)
        classes[:, 0] += odds[:, _OH]
        # Whisper ends a string with a full stop where the next comma would be.
        ending = odds[1::2, _STOP] + odds[1::2, _END]
        going_on = odds[1::2, _COMMA] + classes[1::2].sum(axis=1)
        goes_on = np.r_[1, going_on / (going_on + ending)][:, None]
        digit = classes[::2] / classes[::2].sum(axis=1, keepdims=True)
        looked = np.repeat(attention[len(_PREAMBLE) - 1 :: 2], 2, axis=1)[:, _LEAD_FRAMES:]
        return np.log(np.column_stack([digit * goes_on, 1 - goes_on + 1e-20])), looked

    def _attempt(
        self, heard: dict[str, Floats], prompt: str, spoken: str, cost: float
    ) -> "_Attempt":
        return _Attempt(len(prompt), spoken, cost, *self.decode(heard, spoken))

    def _plainly_other(self, heard: dict[str, Floats], prompt: str) -> bool:
        """Whether Whisper, left to itself, is sure of digits that have little to do with these."""
        digits, sureness = "", []
        while len(digits) < len(prompt):
            following = self.decode(heard, digits)[0][-1]
            if following.argmax() == 10:
                break
            digits += str(following.argmax())
            sureness.append(following.max())
        blocks = SequenceMatcher(None, prompt, digits, autojunk=False).get_matching_blocks()
        shared = sum(block.size for block in blocks if block.size > 1)
        return len(digits) > 3 and shared < 0.6 * len(digits) and bool(np.median(sureness) > -0.3)


@dataclass(frozen=True, slots=True, eq=False)
class _Attempt:
    """One account of what was said: the prompt, perhaps with stumbles, which `cost` pays for."""

    prompt_length: int
    spoken: str
    cost: float
    scores: Floats
    attention: Floats

    @property
    def each(self) -> Floats:
        return self.scores[np.arange(len(self.spoken)), list(map(int, self.spoken))]

    @property
    def llr(self) -> float:
        return float(self.each.sum()) + self.prompt_length * log(10) - self.cost

    @property
    def passes(self) -> bool:
        # A very short prompt cannot beat a guess a thousandfold; it has to be the likely reading.
        needed = min(_MIN_LLR, self.prompt_length * log(10) - log(4))
        cut_short = (self.each <= _DOUBTFUL) & (self.scores[:-1, 10] > _ENDED)
        return self.llr >= needed and bool(self.each.min() > _CONTRADICTED and not cut_short.any())

    @property
    def flawless(self) -> bool:
        return bool(self.each.min() > _DOUBTFUL)

    def with_a_stumble(self) -> Iterator[tuple[str, float]]:
        """Ways to explain the first doubtful digit: the speaker went back, or said a stray one.

        Each costs the log of the number of such ways, so that trying them gives a cheat little.
        """
        spoken, place = self.spoken, int((self.each <= _DOUBTFUL).argmax())
        heard, cost = str(self.scores[place].argmax()), self.cost + log(self.prompt_length)
        if heard == "10":
            return
        before, after = spoken[:place], spoken[place:]
        yield before + heard + after, cost + log(2 if before.endswith(heard) else 20)
        for start in range(place - 1):
            if before[start] == heard:
                yield before + before[start:] + after, cost + log(2 * place)


def _digit_frames(attention: Floats, active: Mask) -> Mask:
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
