"""The prompt check: did this take say these digits, and where?

Whisper reads the known digits, which is far steadier than transcribing freely and comparing.
"""

from copy import copy
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import StrEnum
from math import log
from pathlib import Path
from typing import Self

import numpy as np

from sayso.audio.quality import Mask, Speech
from sayso.audio.sound import HOP, Floats
from sayso.voice.account import END, Account
from sayso.voice.alignment import digit_frames
from sayso.voice.features import whisper_features
from sayso.voice.runtime import open_graph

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
# Then " oh", the end of text, ".", ",", the start of previous text, of a transcript, and its task.
_OTHERS = (1954, 50257, 13, 11, 50361, 50258, 50359, 50363)
LANGUAGES = {"en": 50259, "es": 50262, "fr": 50265, "de": 50261}
VOCABULARY = (*(token for one in _SPELLINGS for token in one), *_OTHERS, *LANGUAGES.values())
_OH, _END, _STOP, _COMMA, _PREVIOUS, _START, *_TASK = range(40, 40 + len(_OTHERS))
_NUMERALS = 20  # where " 0" is: only English has a single token for each digit's name

_MOST_STUMBLES = 3
_SETBACK_LLR = 1.5  # of two stumbles in a row, the first alone may explain less than it costs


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
        self._language = "en"

    def in_language(self, language: str) -> Self:
        checker = copy(self)
        checker._language = language
        return checker

    def digits_heard(self, speech: Speech, prompt: str) -> int:
        """How far into the prompt an unfinished take has come. It decides nothing."""
        each = Account(
            len(prompt), prompt, 0, *self.decode(self.listen(speech.samples), prompt)
        ).each
        return int(np.cumprod(each > log(0.3)).sum())

    def check(self, speech: Speech, prompt: str) -> Reading:
        heard = self.listen(speech.samples)
        best = self.best_account(heard, prompt)
        if best.passes(speech.quality.snr_db):
            frames = digit_frames(best.attention[:-1], speech.active)
            return Reading(Verdict.SAID, best.llr, bool(best.each[-1] > log(0.3)), frames)
        began_right = best.each[:3].sum() > log(0.2)
        unclear = best.llr > 0 or began_right or not self._plainly_other(heard, prompt)
        verdict = Verdict.UNCLEAR if unclear else Verdict.OTHER
        return Reading(verdict, best.llr, False, np.ones_like(speech.active))

    def best_account(self, heard: dict[str, Floats], prompt: str) -> Account:
        best = latest = Account(len(prompt), prompt, 0, *self.decode(heard, prompt))
        for _ in range(_MOST_STUMBLES):
            tries = [
                Account(len(prompt), spoken, cost, *self.decode(heard, spoken))
                for spoken, cost in latest.with_a_stumble()
            ]
            if not tries:
                break
            latest = max(tries, key=lambda account: account.llr)
            if latest.llr < best.llr - _SETBACK_LLR:
                break
            best = max(best, latest, key=lambda account: account.llr)
        return best

    def listen(self, samples: Floats) -> dict[str, Floats]:
        padded = np.pad(samples, (_LEAD_FRAMES * HOP, _TAIL_FRAMES * HOP))
        names = [output.name for output in self._listener.get_outputs()]
        outputs = self._listener.run(None, {"mel": whisper_features(padded)})
        return dict(zip(names, outputs, strict=True))

    def decode(self, heard: dict[str, Floats], digits: str) -> tuple[Floats, Floats]:
        """Log probabilities of 0-9 and of the end, before each digit and after the last.

        The second array is where the decoder looked, at the same places, frame by frame.
        """
        # Some digits as the previous text tell the model what kind of speech to expect.
        language = VOCABULARY.index(LANGUAGES[self._language])
        preamble = [_PREVIOUS, *self._spelt("5083"), _START, language, *_TASK]
        tokens = [*preamble, *self._spelt(digits)]
        logits, attention = self._reader.run(None, {"tokens": np.array(tokens, np.int64), **heard})
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))[len(preamble) - 1 :] + 1e-20
        classes = odds[:, :_OH].reshape(-1, 4, 10).sum(axis=1)
        classes[:, 0] += odds[:, _OH]
        # Whisper ends a string with a full stop where the next comma would be.
        ending = odds[1::2, _STOP] + odds[1::2, _END]
        going_on = odds[1::2, _COMMA] + classes[1::2].sum(axis=1)
        goes_on = np.r_[1, going_on / (going_on + ending)][:, None]
        digit = classes[::2] / classes[::2].sum(axis=1, keepdims=True)
        looked = np.repeat(attention[len(preamble) - 1 :: 2], 2, axis=1)[:, _LEAD_FRAMES:]
        return np.log(np.column_stack([digit * goes_on, 1 - goes_on + 1e-20])), looked

    def _spelt(self, digits: str) -> list[int]:
        zero = 0 if self._language == "en" else _NUMERALS
        return [token for digit in digits for token in (zero + int(digit), _COMMA)]

    def _plainly_other(self, heard: dict[str, Floats], prompt: str) -> bool:
        """Whether Whisper, left to itself, is sure of digits that have little to do with these."""
        digits, sureness = "", []
        while len(digits) < len(prompt):
            following = self.decode(heard, digits)[0][-1]
            if following.argmax() == END:
                break
            digits += str(following.argmax())
            sureness.append(following.max())
        blocks = SequenceMatcher(None, prompt, digits, autojunk=False).get_matching_blocks()
        shared = sum(block.size for block in blocks if block.size > 1)
        return len(digits) > 3 and shared < 0.6 * len(digits) and bool(np.median(sureness) > -0.3)
