"""The shipped threshold on corpora that nothing was fitted on, at full and one-person stations."""

import tempfile
from pathlib import Path

import material

from sayso.identity.decision import voice_matches
from sayso.identity.policy import Policy
from sayso.lab.evaluation import measure
from sayso.lab.manifest import read_manifest
from sayso.lab.scores import score
from sayso.lab.sitting import Sitting, listen_to
from sayso.progress import unreported
from sayso.voice.backend import shipped_backend

RATES = ("fmr", "stranger_fmr", "fnmr", "exchange_fmr", "exchange_fnmr", "attack_acceptance")


def alone(sitting, min_llr):
    """False matches and misses when each speaker is the only one enrolled."""
    matches = {True: [], False: []}
    real = [heard for heard in sitting.probes if not heard.entry.attack]
    for name, held in sitting.enrolled.items():
        scored = score(Sitting([name], {name: held}, real), shipped_backend())
        for heard, (evidence,) in zip(real, scored.evidence, strict=True):
            matches[heard.entry.speaker == name].append(voice_matches(evidence, min_llr))
    false_matches, right = (sum(matches[same]) / len(matches[same]) for same in (False, True))
    return f"alone: fmr {false_matches:.2%} fnmr {1 - right:.1%}"


def main(scratch):
    ear = material.ear()
    sources = [material.CORPUS / f"{name}.csv" for name in ("digits", "reading", "clones")]
    for source in (*sources, material.joined_digits(scratch)):
        for condition, manifest in material.in_both_conditions(source, scratch):
            sitting = listen_to(read_manifest(manifest), ear, unreported, None)
            summary = measure(sitting, shipped_backend(), Policy()).summary
            rates = (f"{n} {summary.rates[n].value:.2%}" for n in RATES if n in summary.rates)
            costs = (f"{n} {summary.measures[n].value:.3f}" for n in ("cllr", "min_cllr"))
            print(source.stem, condition, *rates, *costs, alone(sitting, summary.min_llr), sep="  ")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
