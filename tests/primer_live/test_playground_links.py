"""Backward compatibility and validation of playground links."""

import base64
import re
import zlib
from urllib.parse import parse_qsl

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playground_driver import (
    TABLE,
    PlaygroundDriver,
    compute_fingerprint,
    get_notice_keys,
    get_weights,
    load_links,
)
from primer_live.errors import InputError
from primer_live.playground import url_codec
from primer_live.playground.settings import SETTINGS, Setting
from primer_live.playground.weights import flatten_weights

FULL_LINKS = [sample["link"] for sample in load_links("version-1")[:2] + load_links("version-2")]


@pytest.mark.parametrize("sample", load_links("short"), ids=lambda sample: sample["link"])
def test_short_link_reproduces_stored_data_and_network(sample):
    experiment = PlaygroundDriver(sample["link"]).experiment
    X, y = experiment.samples.X, experiment.samples.y
    actual = {
        "X": X,
        "y": y,
        "test": experiment.test_mask,
        "weights": flatten_weights(experiment.network),
    }
    for name, values in actual.items():
        assert compute_fingerprint(values) == pytest.approx(sample[name], rel=1e-8), name
    assert experiment.network.form == sample["form"]


@pytest.mark.parametrize("sample", load_links("version-1"), ids=lambda sample: sample["link"][:20])
def test_version_1_link_decodes(sample):
    driver = PlaygroundDriver(sample["link"])
    view = driver.get_view()
    assert view["settings"].items() >= sample["scene"].items()
    for key in ("epoch", "labels"):
        assert view[key] == sample[key]
    assert view["labels"] is None or view["scores"] == sample["accuracy"]
    layers = [
        {"rows": [*layer.weights.tolist(), layer.bias.tolist()], "h": layer.activation.name}
        for layer in driver.experiment.network.layers
    ]
    if "layers" in sample:
        assert layers == sample["layers"]
        return
    # Recorded with the first release. A short link's weights are computed, so allow rounding error.
    expected_layers = load_links("version-1-layers")[sample["link"]]
    for layer, expected in zip(layers, expected_layers, strict=True):
        assert layer["h"] == expected["h"]
        np.testing.assert_allclose(layer["rows"], expected["rows"], rtol=1e-12)


@pytest.mark.parametrize("sample", load_links("version-2"), ids=lambda sample: sample["link"][:20])
def test_version_2_link_decodes(sample):
    driver = PlaygroundDriver(sample["link"])
    view = driver.get_view()
    assert view["settings"].items() >= sample["scene"].items()
    for key in ("epoch", "labels", "losses"):
        assert view[key] == sample[key]
    assert flatten_weights(driver.experiment.network).tolist() == sample["weights"]
    assert (view["hidden_space"]["layer"], driver.playground.selection.point) == tuple(
        sample["focus"]
    )
    hidden = next(
        mark["at"] for mark in view["hidden_space"]["picture"]["marks"] if "outlined" in mark
    )
    np.testing.assert_allclose(hidden[:3], sample["hidden"], atol=0.01)
    driver.send("reset")
    np.testing.assert_allclose(flatten_weights(driver.experiment.network), sample["start"])


@pytest.mark.parametrize("sample", load_links("version-2"), ids=lambda sample: sample["link"][:20])
def test_encoding_reproduces_stored_version_2_link(sample):
    expected = dict(parse_qsl(sample["link"]))
    actual = dict(parse_qsl(PlaygroundDriver(sample["link"]).get_view()["link"]))
    for key in expected:
        decode = url_codec.unpack_json if key in ("state", "points") else str
        assert decode(actual[key]) == decode(expected[key]), key


@pytest.mark.parametrize("link", FULL_LINKS, ids=lambda link: link[:20])
def test_missing_setting_takes_its_default(link):
    without_batch = link.replace("&batch=32", "")
    assert without_batch != link
    assert PlaygroundDriver(without_batch).get_view() == PlaygroundDriver(link).get_view()


def test_own_preset_is_frozen():
    """The other presets are covered by the short links in links-version-1.json."""
    link = "data=own&noise=0.1&test=0.25&classes=2&features=x1,x2&hidden=4,2&activation=tanh"
    link += "&loss=cross_entropy&optimizer=adam&rate=0.01&batch=32&l2=0.0&seed=0"
    assert PlaygroundDriver("data=own").get_view() == PlaygroundDriver(link).get_view()


@pytest.mark.parametrize("link", FULL_LINKS, ids=lambda link: link[:20])
def test_new_setting_preserves_stored_links(link, monkeypatch):
    expected = PlaygroundDriver(link).get_view()
    monkeypatch.setitem(SETTINGS, "momentum", Setting("float", 0.5, (0, 1), resets_network=False))
    view = PlaygroundDriver(link).get_view()
    assert view["settings"].pop("momentum") == "0.5"
    assert view | {"link": view["link"].replace("&momentum=0.5", "")} == expected


@pytest.mark.parametrize("resets_network", [False, True])
def test_new_setting_is_validated_and_encoded(resets_network, monkeypatch):
    monkeypatch.setitem(SETTINGS, "momentum", Setting("float", 0.5, (0, 1), resets_network))
    driver = PlaygroundDriver("data=moons")
    driver.train(1)
    assert get_notice_keys(driver.send("change_setting", "momentum", "2")) == ["range"]
    view = PlaygroundDriver(driver.send("change_setting", "momentum", "0.9")["link"]).get_view()
    assert (view["settings"]["momentum"], view["epoch"]) == ("0.9", 0 if resets_network else 1)


def test_truncated_version_1_link_is_rejected():
    link = load_links("version-1")[0]["link"]
    for end in range(len("v=1&state"), link.index("&seed=") + len("&seed")):
        with pytest.raises(InputError, match=r"link damaged|no such setting"):
            url_codec.decode_link(link[:end])


def test_short_link_weights_are_ordered_by_unit():
    driver = PlaygroundDriver("data=gate&weights=1,2,-0.5,3,4,-1.5,5,-6,7")
    hidden, output = driver.experiment.network.layers
    assert (hidden.weights.tolist(), hidden.bias.tolist()) == ([[1, 3], [2, 4]], [-0.5, -1.5])
    assert (output.weights.tolist(), output.bias.tolist()) == ([[5], [-6]], [7])


@pytest.mark.parametrize(
    "suffix", ["&utm_source=x", "?utm_source=x&utm_medium=y", "&fbclid=a-b", "&"]
)
def test_tracking_parameters_and_punctuation_are_ignored(suffix):
    full_link = PlaygroundDriver("data=moons").send("train_epoch")["link"]
    for link in ("data=moons&seed=4", full_link, load_links("version-1")[0]["link"]):
        assert PlaygroundDriver(link + suffix).get_view() == PlaygroundDriver(link).get_view()
    assert PlaygroundDriver(f"{full_link}).").get_view()["epoch"] == 1


def create_link_with_state(text):
    state = base64.urlsafe_b64encode(zlib.compress(text)).decode()
    return re.sub(r"state=[^&]*", f"state={state}", PlaygroundDriver().get_view()["link"])


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("v=3&data=moons", "link_version"),
        ("data=__import__('os')", "no_such_choice"),
        ("data=moons&hidden=999999", "network_size"),
        ("data=moons&rate=nan", "range"),
        ("data=moons&seed=1.5", "whole_range"),
        ("data=moons&features=x1,exit()", "no_such_choice"),
        ("dta=moons", "no_such_setting"),
        ("data=gate&weights=1,2", "weight_count"),
        ("data=gate&weights=1,1,1,1,1,1,1,1,nan", "weight"),
        ("data=gate&weights=x", "link_damaged"),
        ("data=own&weights=1", "weight_count"),
        (create_link_with_state(b"[" * 100_000), "link_damaged"),
        (create_link_with_state(b"{}"), "link_damaged"),
        (create_link_with_state(b" " * 5_000_000), "link_too_long"),
        ("x" * 500_001, "link_too_long"),
    ],
    ids=lambda value: value[:24],
)
def test_invalid_link_reports_error_and_opens_default(link, key):
    view = PlaygroundDriver("data=moons").send("open_link", link)
    assert get_notice_keys(view) == [key, "opening_instead"]
    assert get_weights(view) == get_weights(PlaygroundDriver().get_view())


def test_truncated_or_corrupted_version_2_link_is_rejected():
    link = PlaygroundDriver(table=TABLE).send("train_epoch")["link"]
    for end in range(3, len(link), 7):
        with pytest.raises(InputError, match=r"link damaged|no such setting"):
            url_codec.decode_link(link[:end])
    with pytest.raises(ValueError, match="damaged"):
        url_codec.decode_link(re.sub("network=..", "network=xy", link))


INVALID_VALUES = st.sampled_from(
    [None, "x", -1, 1e308, float("nan"), [], {}, [[]], [None, 1], True, 0]
)


@settings(max_examples=150)
@given(value=INVALID_VALUES, version=st.sampled_from("12"), data=st.data())
def test_mutated_state_decodes_or_reports_damage(value, version, data):
    link = load_links(f"version-{version}")[1]["link"]
    text = re.search("state=([^&]*)", link)[1]
    node = state = url_codec.unpack_json(text)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not isinstance(node[key], dict | list) or data.draw(st.booleans()):
            break
        node = node[key]
    node[key] = value
    driver = PlaygroundDriver()
    view = driver.send("open_link", link.replace(text, url_codec.pack_json(state)))
    assert not view["failed"] or view["notices"][0]["key"] == "link_damaged"
    assert driver.send("train_epoch")["link"]
