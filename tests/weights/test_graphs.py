import json
import pickle
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from sayso.audio.files import read_take
from sayso.voice import features, models
from sayso.voice.encoder import Encoder
from sayso.voice.known_answers import FLOAT_COSINE, encoder_cosine
from sayso.weights import campplus, download
from sayso.weights.checkpoint import read_checkpoint
from sayso.weights.graph import quantize_weights
from sayso.weights.manifest import ENCODER
from support import speech, weights
from support.speech import CORPUS, SHARED, needs_shared


def worst_cosine(encoder):
    reference = json.loads((SHARED / "reference" / "embeddings.json").read_bytes())
    return min(encoder.embed(read_take(CORPUS / path).samples) @ v for path, v in reference.items())


@pytest.fixture
def empty_cache(ear, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE", str(tmp_path))


@needs_shared
def test_the_float_graph_and_the_shipped_one_match_the_makers_embeddings(ear):
    assert (
        worst_cosine(Encoder(campplus.build_encoder(read_checkpoint(weights.CHECKPOINT), None)))
        > 0.9999
    )
    assert worst_cosine(ear.encoder) > 0.99


@needs_shared
def test_an_export_from_the_second_source_is_used_as_it_is(empty_cache, monkeypatch):
    monkeypatch.setattr(download, "obtain", lambda *_: SHARED / "reference" / "campplus-stock.onnx")
    assert worst_cosine(models.load_encoder(None)) > 0.9999


def test_the_int8_graph_passes_its_known_answers_and_holds_for_unusual_sound(empty_cache):
    """Or every install would quietly fall back to the float graph, at half the speed."""
    exact = campplus.build_encoder(read_checkpoint(weights.CHECKPOINT), None)
    shipped = models.load_encoder(weights.FOLDER)
    assert models.graph_paths(ENCODER)[0].stat().st_size < len(exact) / 2
    for samples in (speech.stranger("9081726"), np.r_[speech.enrollee("3625"), speech.silence(2)]):
        assert shipped.embed(samples) @ Encoder(exact).embed(samples) > 0.99


def test_wrong_features_fail_the_install(empty_cache, monkeypatch):
    monkeypatch.setattr(features, "_povey_window", lambda: np.hanning(400).astype(np.float32))
    with pytest.raises(models.WrongAnswers):
        models.load_encoder(weights.FOLDER)


def test_a_processor_that_gets_int8_wrong_is_given_the_float_graph(empty_cache, monkeypatch):
    build = campplus.build_encoder

    def overflowing(tensors, statistics):
        return build(tensors, statistics and {name: v / 4 for name, v in statistics.items()})

    monkeypatch.setattr(campplus, "build_encoder", overflowing)
    assert encoder_cosine(models.load_encoder(weights.FOLDER)) >= FLOAT_COSINE


def test_a_damaged_graph_is_built_again_without_the_folder_or_the_network(empty_cache, monkeypatch):
    models.load_encoder(weights.FOLDER)
    (graph,) = models.graph_paths(ENCODER)
    whole = graph.read_bytes()
    graph.write_bytes(whole[:1000])
    monkeypatch.delattr(download.pooch, "retrieve")
    models.load_encoder(None)
    assert graph.read_bytes() == whole


def test_a_checkpoint_cannot_run_code(tmp_path):
    with zipfile.ZipFile(tmp_path / "bad.pt", "w") as archive:
        archive.writestr("archive/data.pkl", pickle.dumps(print))
    with pytest.raises(pickle.UnpicklingError, match=r"builtins\.print"):
        read_checkpoint(tmp_path / "bad.pt")


@given(arrays(np.float32, (3, 8), elements=st.floats(-10, 10, width=32)))
def test_no_pair_of_quantized_weights_can_overflow_16_bits(values):
    quantized, scale = quantize_weights(values)
    assert 255 * np.abs(quantized.astype(int).reshape(3, 4, 2).sum(axis=2)).max() < 2**15
    assert (np.abs(quantized * scale[:, None] - values) <= scale[:, None] * 0.501).all()
