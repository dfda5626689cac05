import hashlib
import json
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from sayso.identity.outcomes import Reason
from sayso.station.station import Station
from sayso.voice.backend import shipped_backend
from sayso.voice.models import graph_paths
from sayso.weights.graph import Graph, ints
from sayso.weights.manifest import ENCODER
from support import speech, weights
from support.manifests import part_of, two_voices
from support.site import PASSPHRASE
from support.speech import CORPUS, needs_shared


@pytest.fixture
def calibrate(sayso, site, tmp_path, monkeypatch):
    """Runs the command on 18 real speakers, and has the open station take up the result."""
    monkeypatch.setenv("SAYSO_PASSPHRASE", PASSPHRASE)

    def run(*arguments):
        if "--reset" not in arguments:
            arguments = (part_of(CORPUS / "digits.csv", tmp_path / "m.csv", slice(18)), *arguments)
        result = sayso("calibrate", *arguments, "--station", site.station.folder)
        with closing(Station.open(site.station.folder)) as station:
            site.station.matcher = station.matcher
        return result

    return run


@pytest.fixture
def miscalibrated(site):
    """A station whose LLRs are all too low for its people."""
    shipped = shipped_backend().calibration
    too_low = replace(shipped, weights=shipped.weights | {"bias": shipped.weights["bias"] - 8})
    site.console.install_calibration(too_low, None)
    return too_low


def encoder_manifest(folder, graph, **changes):
    (folder / "own.onnx").write_bytes(graph)
    fields = {"name": "own", "file": "own.onnx", "input": "fbank"}
    fields["sha256"] = hashlib.sha256(graph).hexdigest()
    (folder / "own.json").write_text(json.dumps(fields | changes))
    return folder / "own.json"


@needs_shared
def test_a_better_fit_is_installed_and_cannot_be_tested_on_its_own_speakers(
    calibrate, sayso, site, miscalibrated, tmp_path
):
    result = calibrate()
    assert (result.code, result.value["installed"]) == (0, True)
    assert result.value["fitted"]["cllr"] < result.value["present"]["cllr"] / 2
    fitted = site.station.matcher.backend.calibration
    assert len(fitted.fitted_on["speaker"]) == 12
    assert site.say(site.visit(site.enroll()), speech.owner).reason is Reason.VOICE_MATCHED
    report = ("--report", tmp_path / "r.html", "--station", site.station.folder)
    assert (
        'test, the calibration and this manifest: speaker "f'
        in sayso("release", tmp_path / "m.csv", *report).messages
    )

    again = calibrate()
    assert (again.code, again.value["installed"]) == (3, False)
    assert calibrate("--reset").code == 0
    assert site.station.matcher.backend is shipped_backend()


@needs_shared
def test_nothing_is_installed_by_a_dry_run_or_without_the_passphrase(
    calibrate, site, miscalibrated, monkeypatch
):
    monkeypatch.setenv("SAYSO_PASSPHRASE", "a wrong guess")
    assert "not the operator's" in calibrate().messages
    result = calibrate("--dry-run").value
    assert (result["better"], result["installed"]) == (True, False)
    assert site.station.matcher.backend.calibration.weights == miscalibrated.weights


@needs_shared
def test_another_encoder_decides_only_once_calibrated_and_needs_new_enrollments(
    calibrate, site, miscalibrated, tmp_path
):
    before = site.enroll()
    graph = graph_paths(ENCODER)[0].read_bytes()
    assert calibrate("--encoder", encoder_manifest(tmp_path, graph)).value["installed"]
    assert site.say(site.visit(before), speech.owner).reason is Reason.OTHER_ENCODER
    after = site.enroll()
    assert site.store.enrollments_of(after.person.id)[0].encoder_id.startswith("own-")
    assert site.say(site.visit(after), speech.owner).reason is Reason.VOICE_MATCHED
    assert site.say(site.visit(after), speech.stranger).reason is Reason.NO_MATCH

    next(site.station.folder.glob("encoder-*.onnx")).write_bytes(weights.CHECKPOINT.read_bytes())
    with closing(Station.open(site.station.folder)) as station:
        site.station.matcher = station.matcher
    assert site.say(site.visit(after), speech.owner).reason is Reason.NO_MODELS


@needs_shared
def test_a_worse_or_broken_encoder_is_not_installed(calibrate, site, tmp_path):
    graph = Graph()
    peaks = graph.op("ReduceMax", graph.input("x", [1, "frames", 80]), ints(1))
    crude = graph.finish({"embedding": graph.op("Sub", peaks, np.float32([5]))})
    assert calibrate("--encoder", encoder_manifest(tmp_path, crude)).code == 3
    for changes, cause in (({"sha256": "0"}, "sha256"), ({"input": "waveform"}, "[1, samples]")):
        assert (
            cause in calibrate("--encoder", encoder_manifest(tmp_path, crude, **changes)).messages
        )
    assert site.station.matcher.backend is shipped_backend()


def test_too_few_speakers_are_refused_before_any_work(sayso, site, tmp_path):
    result = sayso("calibrate", two_voices(tmp_path / "m.csv"), "--station", site.station.folder)
    assert (result.code, "it needs 10" in result.messages) == (1, True)
