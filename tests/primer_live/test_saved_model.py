"""The back end of try.md."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nnprimer import Classifier, Network, Regressor, gates, tables
from primer_live import dispatcher

SAMPLE_DIRECTORY = Path(__file__).parents[1] / "nnprimer"


def send_request(model_text, values=None):
    request = {"model": model_text} | ({} if values is None else {"values": values})
    return json.loads(dispatcher.handle_request("saved_model", json.dumps(request)))


@pytest.fixture
def serialize(tmp_path):
    def serialize_model(model):
        model.save(tmp_path / "model.json")
        return (tmp_path / "model.json").read_text()

    return serialize_model


def create_identity_model(csv_text):
    """Return a regressor whose outputs are its encoded inputs."""
    encoder = tables.TableEncoder().fit(tables.parse_text(csv_text).to_table())
    size = len(encoder.get_feature_names_out())
    return Regressor.from_layers([(np.eye(size), np.zeros(size))], encoder=encoder)


@pytest.fixture
def table_model(serialize):
    csv_text = "share,mass,sky\n40%,3kg,sun\n50%,?,fog\n60%,9kg,sun"
    return serialize(create_identity_model(csv_text))


def test_fields_follow_the_encoder(table_model):
    assert [list(field.values()) for field in send_request(table_model)["fields"]] == [
        ["share", "%", [], False, 50],
        ["mass", "kg", [], True, 6],
        ["sky", "", ["fog", "sun"], False, None],
    ]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["45", "4", "fog"], [0.45, 4, 0, 1, 0]),
        (["45%", " 4 kg ", "sun"], [0.45, 4, 0, 0, 1]),
        (["４５", "ー１２．５", "sun"], [0.45, -12.5, 0, 0, 1]),
        (["0", "1,250", "sun"], [0, 1250, 0, 0, 1]),
        (["45 ", "", "sun"], [0.45, 6, 1, 0, 1]),
    ],
)
def test_values_are_parsed_like_cells(table_model, values, expected):
    assert send_request(table_model, values)["outputs"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["", "4", ""], {0: "number_required", 2: "choice_required"}),
        (["-", "4g", "sun"], {0: "number_required", 1: "not_a_number_in_unit"}),
        (["inf", "1e999", "sun"], {0: "not_a_number_in_unit", 1: "not_a_number_in_unit"}),
    ],
)
def test_every_invalid_field_is_reported(table_model, values, expected):
    errors = send_request(table_model, values)["field_errors"]
    assert {error["index"]: error["key"] for error in errors} == expected


def test_ambiguous_number_is_rejected_in_a_decimal_comma_column(serialize):
    text = serialize(create_identity_model("a;b\n1,5;2\n2,5;3"))
    assert send_request(text, ["1.250", "1"])["field_errors"][0]["key"] == "ambiguous"
    for value in ["1,25", "1.25", "1.2500"]:
        assert send_request(text, [value, "1"])["outputs"] == [1.25, 1]


@pytest.mark.parametrize(
    ("name", "model_type"),
    [
        ("classifier-version-1", Classifier),
        ("regressor-version-1", Regressor),
        ("network-version-1", Network),
        ("table-version-2", Classifier),
    ],
)
def test_stored_formats_predict_as_the_library_does(name, model_type):
    path = SAMPLE_DIRECTORY / f"{name}.json"
    model, fields = model_type.load(path), send_request(path.read_text())["fields"]
    values = [(field["categories"] or ["1" + field["unit"]])[0] for field in fields]
    reply = send_request(path.read_text(), values)
    row = np.ones(len(fields))
    if getattr(model, "encoder_", None):
        row = {field["name"]: value for field, value in zip(fields, values, strict=True)}
    if model_type is Classifier:
        assert reply["label"] == str(model.predict(row))
        expected = zip(map(str, model.classes_), model.predict_proba(row), strict=True)
        assert dict(reply["probabilities"]) == dict(expected)
    else:
        expected = model(row) if model_type is Network else model.predict(row)
        assert reply["outputs"] == np.ravel(expected).tolist()


def test_data_frame_names_and_hinge_loss(serialize):
    frame = pd.DataFrame({"width": [0.0, 1.0], "height": [0.0, 1.0]})
    text = serialize(Classifier(hidden=(), loss="hinge", epochs=200).fit(frame, [False, True]))
    assert [field["name"] for field in send_request(text)["fields"]] == ["width", "height"]
    assert send_request(text, ["1", "1"]) == {"label": "True", "probabilities": []}


def test_only_the_most_probable_classes_are_listed(serialize):
    text = serialize(Classifier.from_layers([([np.arange(200)], np.zeros(200))], range(200)))
    labels = [label for label, _ in send_request(text, ["1"])["probabilities"]]
    assert labels == [str(index) for index in range(199, 189, -1)]


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ((784, 1), "pad"),
        ((100, 100), "fields"),
        ((101, 1), "too_many_inputs"),
        ((1, 101), "too_many_outputs"),
    ],
)
def test_model_size_selects_the_interface(serialize, shape, expected):
    reply = send_request(serialize(Regressor.from_layers([(np.ones(shape), np.ones(shape[1]))])))
    assert expected in reply or reply["error"]["key"] == expected


def test_overflow_gives_no_answer(serialize):
    text = serialize(Classifier.from_layers([([[1e200]], [0]), ([[1e200]], [0])], ["a", "b"]))
    assert send_request(text, ["1"])["error"]["key"] == "not_finite"


@pytest.mark.parametrize(
    "value", [None, "x", 5, [], [[1]], {}, {"loss": "x"}, pytest.param(10**400, id="overflow")]
)
def test_damaged_file_never_raises(value):
    document = json.loads((SAMPLE_DIRECTORY / "table-version-2.json").read_text())
    changes = [{key: value} for key in document]
    changes += [{"settings": document["settings"] | {key: value}} for key in document["settings"]]
    changes += [{"classes": [value, "a"]}, {"layers": [value]}]
    for change in changes:
        text = json.dumps(document | change)
        reply = send_request(text)
        if "error" in reply:
            assert reply["error"]["key"] == "damaged"
        else:
            values = [(field["categories"] or ["1"])[0] for field in reply["fields"]]
            assert "label" in send_request(text, values), change


def test_activation_name_is_not_evaluated():
    text = gates.XOR.to_json().replace('"step"', '"print(1)"')
    assert send_request(text)["error"]["key"] == "damaged"
