"""Work out the encoder's known answers without our features or our graph.

Needs kaldi-native-fbank, and a plain ONNX export of the makers' network.
"""

import argparse
import json
from pathlib import Path

import kaldi_native_fbank as kaldi
import numpy as np

from sayso.audio.sound import RATE
from sayso.bundled import FITTED
from sayso.voice.known_answers import FRAMES, known_clip
from sayso.voice.runtime import open_graph


def features(samples: np.ndarray) -> np.ndarray:
    options = kaldi.FbankOptions()
    options.frame_opts.dither = 0
    options.mel_opts.num_bins = 80
    bank = kaldi.OnlineFbank(options)
    bank.accept_waveform(RATE, samples.tolist())
    logs = np.array([bank.get_frame(index) for index in range(bank.num_frames_ready)], np.float32)
    return logs - logs.mean(axis=0)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("export", type=Path)
    session = open_graph(arguments.parse_args().export, threads=1)
    answers = {}
    for frames in FRAMES:
        vector = session.run(None, {"x": features(known_clip(frames))[None]})[0][0].astype(float)
        answers[frames] = (vector / np.linalg.norm(vector)).round(6).tolist()
    (FITTED / "known-answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    main()
