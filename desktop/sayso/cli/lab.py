"""Commands that work on recordings."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from sayso.cli.display import has_display
from sayso.cli.options import DEFAULTS, Options, progress_bars
from sayso.faults import Fault

Flag = Annotated[bool, Parameter(negative="")]


def demo(*, headless: Flag = False, keep: Path | None = None, options: Options = DEFAULTS) -> int:
    """Tell the whole story on a scratch station, with synthetic voices and no microphone.

    Parameters
    ----------
    headless
        Show no window.
    keep
        Leave the scratch station in this new folder.
    """
    from sayso.lab.demo import DISCLAIMER, STEPS, run_demo
    from sayso.lab.scratch import new_passphrase, scratch_station
    from sayso.voice.models import load_ear

    with progress_bars() as progress:
        ear = load_ear(options.models, progress, threads=2)
    passphrase = new_passphrase()
    print(DISCLAIMER, file=sys.stderr)
    with scratch_station(keep, passphrase) as console:
        if headless or not has_display():
            steps = list(run_demo(console, ear))
        else:
            from sayso.ui.demo import show_demo

            steps = show_demo(lambda: run_demo(console, ear))
    if keep:
        print(f"The station is in {keep}. Its passphrase is {passphrase}", file=sys.stderr)
    lines = (f"{one.outcome:10}{one.story}{' UNEXPECTED' * (not one.as_expected)}" for one in steps)
    options.report([asdict(one) for one in steps], "\n".join(lines))
    return int(sum(one.as_expected for one in steps) != STEPS)


def embed(*files: str, options: Options = DEFAULTS) -> None:
    """Give the encoder's unit vector of each whole file.

    Parameters
    ----------
    files
        WAV, FLAC, OGG, MP3 or AIFF files of up to five minutes.
    """
    from sayso.lab.embedding import embed_files
    from sayso.voice.models import load_encoder

    if not files:
        raise Fault("Name one or more audio files.")
    with progress_bars() as progress:
        vectors = embed_files(load_encoder(options.models, progress), list(map(Path, files)))
    pairs = list(zip(files, vectors, strict=True))
    options.report(
        [{"path": file, "embedding": vector.tolist()} for file, vector in pairs],
        "\n".join(f"{file}\t{' '.join(f'{x:.6f}' for x in vector)}" for file, vector in pairs),
    )


def evaluate(
    manifest: Path,
    /,
    *,
    scores: Path | None = None,
    task: Literal["verify"] = "verify",
    options: Options = DEFAULTS,
) -> None:
    """Enroll a manifest's speakers, and try every probe against each of them.

    Parameters
    ----------
    manifest
        A table with the columns path, speaker and role.
    scores
        Write every trial to this CSV file.
    task
        What to measure.
    """
    from sayso.lab.evaluation import run_trials, write_scores
    from sayso.lab.manifest import read_manifest
    from sayso.lab.rates import describe, summarise
    from sayso.voice.models import load_ear

    entries = read_manifest(manifest)
    if scores and (not scores.parent.is_dir() or scores.resolve() == manifest.resolve()):
        raise Fault(f"Cannot write {scores}: name a new file in a folder that exists.")
    with progress_bars() as progress:
        trials = run_trials(entries, load_ear(options.models, progress), progress)
    if scores:
        write_scores(scores, trials)
    summary = summarise(trials)
    options.report(summary, describe(summary))
