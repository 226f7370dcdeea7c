"""The playground's back end, without a browser."""

import re

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nnprimer.tables.errors import ERROR_MESSAGES, EXCLUSION_REASONS
from playground_driver import TABLE, PlaygroundDriver, get_notice_keys, get_weights
from primer_live.playground import url_codec
from primer_live.playground.controller import estimate_epochs_per_frame
from primer_live.playground.settings import SETTINGS
from primer_site.config import load_strings
from primer_site.paths import ROOT

SHORT_LINKS = st.fixed_dictionaries(
    {
        "data": st.sampled_from([name for name in SETTINGS["data"].domain if name != "own"]),
        "activation": st.sampled_from(SETTINGS["activation"].domain),
        "loss": st.sampled_from(SETTINGS["loss"].domain),
        "hidden": st.sampled_from(["0", "1", "2", "5", "3,2", "2,4"]),
        "features": st.sampled_from(["x1,x2", "x2", "x1x1,x1x2,sin2"]),
        "classes": st.sampled_from("23"),
        "test": st.sampled_from(["0", "0.9"]),
    }
).map(lambda settings: "&".join(map("=".join, settings.items())))


@given(link=SHORT_LINKS, use_table=st.booleans(), epochs=st.integers(0, 3), layer=st.integers(0, 1))
@example(link="data=waves", use_table=False, epochs=2, layer=0)  # rarely generated
def test_link_and_export_round_trip(link, use_table, epochs, layer):
    driver = PlaygroundDriver(link, table=TABLE if use_table else None)
    driver.send("select_layer", layer)
    driver.send("select_point", [0.3, 0.4], False)
    driver.train(epochs)
    view = driver.get_view()
    reopened = PlaygroundDriver(view["link"])
    assert reopened.get_view() == view
    assert (
        reopened.send("reset")["network_values"]
        == PlaygroundDriver(view["link"]).send("reset")["network_values"]
    )

    exec(driver.query("export_files")["py"], namespace := {})
    X = driver.experiment.samples.X[:4]
    predictions = [
        driver.send("select_point", x, False)["network_values"]["forward_pass"]["prediction"]
        for x in X.tolist()
    ]
    if view["labels"]:
        assert namespace["predict"](X).tolist() == predictions
    else:
        predictions = [float(text.replace("−", "-")) for text in predictions]
        assert namespace["predict"](X).tolist() == pytest.approx(predictions, abs=0.01)
    assert np.shape(namespace["predict"](X[0])) == ()


@pytest.mark.parametrize("seed", range(4))
def test_link_preserves_hidden_space_orientation(seed):
    driver = PlaygroundDriver(f"data=circles&classes=3&hidden=6&seed={seed}&rate=0.05")
    for _ in range(12):
        view = driver.send("train_epoch")
        assert PlaygroundDriver(view["link"]).get_view()["hidden_space"] == view["hidden_space"]


@pytest.mark.parametrize("link", ["data=moons", "data=gate", "data=gate&weights=" + "1," * 8 + "2"])
def test_reset_restores_initial_weights(link):
    driver = PlaygroundDriver(link)
    initial, trained = driver.get_view(), driver.train(2)
    for instance in (PlaygroundDriver(trained["link"]), driver):
        view = instance.send("reset")
        assert (get_weights(view), view["settings"]) == (get_weights(initial), initial["settings"])
        assert get_weights(instance.train(2)) == get_weights(trained) != get_weights(initial)


def test_reset_restores_edited_then_original_weights():
    driver = PlaygroundDriver()
    edited = driver.send("set_weight", 7, 0)
    assert edited["scores"] == [0.75, 0.75]
    assert get_notice_keys(driver.send("set_weight", 7, None)) == ["weight"]
    driver.send("train_epoch")
    assert get_weights(driver.send("reset")) == get_weights(edited)
    assert driver.send("reset")["scores"] == PlaygroundDriver().get_view()["scores"] == [1, 1]


def test_rate_preserves_weights_and_hidden_resets_them():
    driver = PlaygroundDriver("data=moons")
    trained = driver.send("train_epoch")
    assert get_weights(driver.send("change_setting", "rate", "0.1")) == get_weights(trained)
    assert driver.send("change_setting", "hidden", "3")["epoch"] == 0


def test_dataset_change_preserves_overrides_and_reports_changes():
    driver = PlaygroundDriver("data=moons&activation=sigmoid")
    driver.send("change_setting", "rate", "0.03")
    view = driver.send("change_setting", "data", "spirals")
    assert (view["settings"]["activation"], view["settings"]["rate"]) == ("sigmoid", "0.03")
    changed = {"noise": "0.02", "hidden": "8,8,8", "batch": "64", "l2": "0.0001"}
    assert view["notices"] == [{"key": "settings_changed", "values": {"settings": changed}}]


def test_invalid_setting_reports_its_range():
    (notice,) = PlaygroundDriver("data=moons").send("change_setting", "test", "25")["notices"]
    assert notice == {"key": "range", "values": {"setting": "test", "low": 0, "high": 0.9}}


@pytest.mark.parametrize(
    "command",
    [["reset"], ["clear_points"], ["add_point", [0, 0], "2"], ["change_setting", "seed", "1"]],
)
def test_discarded_link_restores_network(command):
    driver = PlaygroundDriver("data=moons")
    trained = driver.send("train_epoch")
    assert driver.send("add_point", [1, 1], "0")["discarded_link"] is None
    assert get_weights(
        PlaygroundDriver(driver.send(*command)["discarded_link"]).get_view()
    ) == get_weights(trained)


@pytest.mark.parametrize(
    "link",
    [
        "data=waves&activation=identity&optimizer=sgd&rate=3",
        "data=moons&rate=1000",
        "data=spirals&rate=1000",
        "data=waves&rate=1000",
        "data=gate&activation=tanh&rate=1000",
    ],
)
def test_divergence_is_reported_and_rolled_back(link):
    driver = PlaygroundDriver(link)
    before = driver.get_view()
    for _ in range(3):
        if (view := driver.send("train_epoch"))["failed"]:
            break
        before = view
    assert view["notices"][0]["values"] == {"rate": driver.experiment.settings["rate"]}
    assert (get_weights(view), view["losses"]) == (get_weights(before), before["losses"])
    driver.send("change_setting", "rate", "0.01")
    assert driver.train(5)["losses"][0] < before["losses"][0]


def test_huge_weights_and_outliers_are_not_reported_as_divergence():
    driver = PlaygroundDriver("data=waves&activation=identity")
    driver.send("set_weight", 0, 1e20)
    assert get_notice_keys(driver.send("train_epoch")) == ["hopeless"]
    rows = [f"{i % 7},{i % 5},{'AB'[i % 7 > 3]}" for i in range(60)] + ["99999,1,A"] * 2
    assert PlaygroundDriver("data=moons&activation=relu", "\n".join(rows)).train(40)["epoch"] == 40


def test_add_and_remove_points_from_empty_dataset():
    driver = PlaygroundDriver()
    assert driver.send("clear_points")["diagram"] is None
    driver.send("add_point", [0.5, 0.5], "0")
    assert get_notice_keys(driver.send("train_epoch")) == ["too_few_classes"]
    assert PlaygroundDriver(driver.get_view()["link"]).get_view()["labels"] == ["0"]
    assert driver.send("add_point", [-0.5, 0.5], "1")["diagram"]
    for command in (
        ["change_setting", "data", "moons"],
        ["open_link", "data=circles"],
        ["open_link", "v=9"],
    ):
        driver.send(*command)
        assert driver.send("change_setting", "data", "own")["labels"] == ["0", "1"]
    assert driver.send("remove_point", [0.51, 0.5])["labels"] == ["1"]


@pytest.mark.parametrize("epochs_between", [0, 200])
def test_network_is_reinitialized_when_input_scale_grows(epochs_between):
    driver = PlaygroundDriver("data=own&test=0&hidden=8")
    driver.send("add_point", [-0.5, 0.5], "0")
    driver.send("add_point", [0.5, 0.505], "1")
    driver.train(epochs_between)
    for i in range(14):
        x = [(-1) ** i * (0.3 + i / 30), (-1) ** (i // 2) * (0.8 - i / 30)]
        view = driver.send("add_point", x, str(int(x[0] * x[1] > 0)))
    assert max(map(abs, get_weights(view))) < 20
    assert driver.train(300)["scores"][0] == 1


def test_point_outside_box_expands_box_and_preserves_weights():
    driver = PlaygroundDriver(
        "data=moons", "".join(f"{i},{i % 4},{(1, 2, 10)[i % 3]}\n" for i in range(12))
    )
    trained, view = driver.send("train_epoch"), driver.send("add_point", [14, -2], "2")
    assert (view["labels"], get_weights(view)) == (["1", "2", "10"], get_weights(trained))
    left, right, bottom, top = view["input_space"]["box"]
    assert left < 14 < right and bottom < -2 < top


@pytest.mark.parametrize(
    ("start", "step", "target"),
    [(2000, 1, "{}"), (35.6801, 0.0003, "{}"), (0, 1e-7, "{}"), (1990, 1, "199{}.5")],
)
@pytest.mark.parametrize("activation", ["tanh", "relu", "step"])
def test_equations_are_consistent_and_match_network(start, step, target, activation):
    rows = [f"{start + i * step:.10g},{2019 + i % 5},{target.format(i // 8)}" for i in range(24)]
    driver = PlaygroundDriver(f"data=moons&activation={activation}", "\n".join(rows))
    driver.train(0 if activation == "step" else 5)
    x = driver.experiment.samples.X[13]
    forward_pass = driver.send("select_point", x.tolist(), True)["network_values"]["forward_pass"]
    trace = driver.experiment.network.trace(x)
    for lines, sums in zip(forward_pass["layers"], trace.sums, strict=True):
        for (line, _), expected in zip(lines, sums, strict=True):
            _, terms, a = line.replace("−", "-").replace("×", "*").split(" = ")
            assert eval(terms) == pytest.approx(float(a), rel=5e-3, abs=1e-12)
            assert float(a) == pytest.approx(expected, rel=0.01, abs=0.02)


def test_regression_has_r2_and_color_scale():
    driver = PlaygroundDriver("data=waves&test=0", "0,1,1.5\n1,3,2.5\n2,2,5.5\n3,0,4")
    view = driver.train(3)
    y, predicted = [1.5, 2.5, 5.5, 4], driver.experiment.network(driver.experiment.inputs)[:, 0]
    assert view["scores"] == [pytest.approx(1 - np.mean((y - predicted) ** 2) / np.var(y)), None]
    assert (view["color_scale"], "loss" in view["disabled_settings"]) == (
        ["1.5", "3.5", "5.5"],
        True,
    )


def test_output_names_include_class_labels():
    view = PlaygroundDriver("data=moons", "1,2,fig\n2,1,pear\n3,3,plum\n4,2,fig").get_view()
    names = ["y₁ [fig]", "y₂ [pear]", "y₃ [plum]"]
    assert view["network_values"]["weight_tables"][-1]["unit_names"] == names
    assert {mark.get("text") for mark in view["diagram"]["marks"]} >= set(names)


def test_find_weight_returns_index_of_clicked_edge():
    driver = PlaygroundDriver()
    (label,) = (mark for mark in driver.get_view()["diagram"]["marks"] if mark.get("text") == "−2")
    assert get_weights(driver.get_view())[driver.query("find_weight", label["at"][0])] == -2
    assert driver.query("find_weight", [0, 0]) is None


def test_epochs_per_frame_adapt_to_loss_change():
    def estimate_epochs(*history):
        return estimate_epochs_per_frame([(epoch, loss, None) for epoch, loss in history])

    assert estimate_epochs((0, 0.7)) == estimate_epochs((0, 0.7), (1, 0.5)) == 1
    assert (estimate_epochs((0, 0.7), (8, 0.69)), estimate_epochs((0, 0.8), (8, 0.56))) == (16, 4)


def test_loss_history_is_downsampled_evenly():
    experiment = PlaygroundDriver("data=gate&activation=tanh").experiment
    for _ in range(900):
        experiment.train(1)
    epochs = [epoch for epoch, *_ in experiment.state.loss_history]
    assert (epochs[0], epochs[-1]) == (0, 900)
    assert len(epochs) <= 201
    assert max(np.diff(epochs)) < 30


def test_notice_keys_match_messages():
    package = ROOT / "src" / "primer_live"
    paths = package.glob("playground/*.py")
    source = "".join(path.read_text() for path in paths)
    messages = load_strings("en")["playground"]["notices"]
    keys = set(re.findall(r'(?:InputError\(|_add_notice\(|key=)\s*"(\w+)"', source))
    keys |= {*ERROR_MESSAGES, *EXCLUSION_REASONS}
    assert keys <= set(messages)
    assert [key for key in messages if key not in keys and f'"{key}"' not in source] == [
        "link_copied"
    ]


def test_every_setting_and_choice_has_a_label():
    messages = load_strings("en")["playground"]
    for name, setting in SETTINGS.items():
        assert name in messages["settings"]
        assert setting.kind != "choice" or set(setting.domain) <= set(messages["choices"])


def test_user_samples_persist_across_pages_until_cleared():
    first = PlaygroundDriver("data=own")
    first.send("add_point", [0.25, 0.5], "0")
    encoded = first.send("open_link", "data=moons")["user_samples"]
    for stored, points in (
        (encoded, [[0.25, 0.5]]),
        (encoded[:-9], []),
        (url_codec.pack_json([]), []),
    ):
        second = PlaygroundDriver("")
        assert not second.send("open_link", "data=moons", stored)["failed"]
        second.send("change_setting", "data", "own")
        assert second.experiment.samples.X.tolist() == points
        assert second.send("clear_points")["user_samples"] == ""
