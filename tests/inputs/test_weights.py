"""Weights that are missing, damaged or another tool's."""

import json
import shutil

import pytest

from app.config import load_recipe
from app.errors import ConfigError
from app.setup import set_up
from app.sources.pictures import read_picture
from tests.inputs.stills import MODEL, detect


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(MODEL, tmp_path / "model", ignore=shutil.ignore_patterns("*.safetensors"))


@pytest.fixture
def refusal(photo, tmp_path):
    def message(weights):
        (tmp_path / "a.yaml").write_text(f"weights: {weights}")
        ran = detect(photo, "--cfg", tmp_path / "a.yaml", "--device", "cpu")
        assert (ran.status, ran.out) == (2, "")
        return ran.err

    return message


def test_missing_weights_are_named(refusal, tmp_path):
    assert f"{tmp_path / 'gone.onnx'} are missing" in refusal("gone.onnx")


@pytest.mark.parametrize(
    ("name", "advice"), [("best.pt", "format=onnx"), ("best.PTH", "--grid"), ("best.engine", "nor an .onnx file")]
)
def test_foreign_weights_are_refused_with_the_way_out(refusal, tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"PK\3\4")
    message = refusal(name)
    assert name in message
    assert advice in message


@pytest.mark.parametrize(("name", "advice"), [("best.onnx", "weights: best.onnx"), ("best.pt", "ONNX")])
def test_weights_given_as_the_config_are_explained(photo, tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"PK\3\4")
    ran = detect(photo, "--cfg", tmp_path / name)
    assert ran.status == 2
    assert advice in ran.err


@pytest.mark.parametrize("name", ["model.json", "cpu.xml", "cpu.bin"])
def test_a_lost_or_cut_file_of_a_model_is_named(refusal, model, name):
    whole = (model / name).read_bytes()
    (model / name).write_bytes(whole[: len(whole) // 2])
    assert f"{name} is damaged" in refusal(model)
    (model / name).unlink()
    assert name in refusal(model)


def test_one_changed_bit_is_noticed(refusal, model):
    data = bytearray((model / "cpu.bin").read_bytes())
    data[len(data) // 2] ^= 1
    (model / "cpu.bin").write_bytes(data)
    assert "cpu.bin is damaged" in refusal(model)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer Loomsight"),
        ({"classes": ["hole"]}, "damaged"),
        ({"confidence": {}}, "damaged"),
        ({"side": "320"}, "damaged"),
        ({"scale": 0}, "damaged"),
        ({"checksums": None}, "damaged"),
    ],
)
def test_edited_metadata_is_refused(refusal, model, change, cause):
    file = model / "model.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | change))
    assert cause in refusal(model)


def test_a_refused_config_leaves_the_one_in_use_working(photo, tmp_path):
    setup, picture = set_up(load_recipe(), "cpu"), read_picture(photo)
    before = list(setup.detector.look(picture, 0.1).resolve(setup.thresholds))
    (tmp_path / "a.yaml").write_text(f"weights: {MODEL}\nconfidence: {{hole: 0.99, hoel: 0.5}}")
    with pytest.raises(ConfigError):
        set_up(load_recipe(tmp_path / "a.yaml"), "cpu")
    assert before
    assert list(setup.detector.look(picture, 0.1).resolve(setup.thresholds)) == before
