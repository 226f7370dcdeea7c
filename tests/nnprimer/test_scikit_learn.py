import pickle

import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from nnprimer import Classifier, Regressor, datasets, relu

DIFFERENT_MESSAGE = "the input is rejected, but with another message than the check expects"
EXPECTED_FAILURES = {
    "check_complex_data": DIFFERENT_MESSAGE,
    "check_estimators_empty_data_messages": DIFFERENT_MESSAGE,
    "check_n_features_in_after_fitting": DIFFERENT_MESSAGE,
    "check_dtype_object": "all bad data raises ValueError here, and the check wants TypeError",
    "check_fit2d_predict1d": "a flat list is one sample, as everywhere in the book",
}
CLASSIFIER_FAILURES = {"check_supervised_y_2d": "a column of labels is taken without a warning"}


@pytest.mark.filterwarnings("ignore:Estimator .* does not inherit")  # so it needs only NumPy
@pytest.mark.parametrize(
    ("model", "expected_failures"),
    [
        (Classifier((8,), epochs=20), EXPECTED_FAILURES | CLASSIFIER_FAILURES),
        (Regressor((8,), epochs=20), EXPECTED_FAILURES),
    ],
    ids=["classifier", "regressor"],
)
def test_check_estimator(model, expected_failures):
    results = check_estimator(model, on_fail=None, on_skip=None)
    failed = {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"}
    assert len(results) > 40
    assert failed.keys() == expected_failures.keys(), failed


def test_pipeline_and_grid_search():
    X, y = datasets.blobs()
    model = Classifier((4,), relu, epochs=10)
    assert (is_classifier(model), is_regressor(Regressor())) == (True, True)
    assert clone(model).get_params() == model.get_params()
    pipeline = make_pipeline(StandardScaler(), model)
    assert cross_val_score(pipeline, X, y, scoring="roc_auc").min() > 0.95
    assert pipeline.fit(X, y).predict_proba(X).shape == (200, 2)
    assert make_pipeline(clone(model), SVC()).fit(X, y).score(X, y) > 0.95
    grid = GridSearchCV(Regressor(epochs=30), {"hidden": [(), (16,)]}, cv=2).fit(*datasets.waves())
    assert grid.best_params_ == {"hidden": (16,)}
    assert (pickle.loads(pickle.dumps(model)).predict(X) == model.predict(X)).all()
    with pytest.raises(ValueError, match="'hiden' is not a parameter"):
        model.set_params(hiden=3)


def test_set_output_returns_frames():
    X, y = datasets.blobs()
    frame = pd.DataFrame(X, columns=["a", "b"], index=np.arange(200) + 7)
    pipeline = make_pipeline(StandardScaler(), Classifier((3,), epochs=2))
    frame_pipeline = clone(clone(pipeline).set_output(transform="pandas"))
    Z = frame_pipeline.fit_transform(frame, y)
    assert (list(Z.columns), Z.index[0]) == (["z1", "z2", "z3"], 7)
    assert frame_pipeline[-1].feature_names_in_.tolist() == ["a", "b"]
    np.testing.assert_allclose(Z, pipeline.fit_transform(frame, y))
    with sklearn.config_context(transform_output="pandas"):
        assert isinstance(pipeline.fit_transform(frame, y), pd.DataFrame)


def test_metadata_is_routed():
    X, y = datasets.blobs()
    with sklearn.config_context(enable_metadata_routing=True):
        plain = make_pipeline(StandardScaler(), Classifier(epochs=5))
        assert cross_val_score(plain, X, y).min() > 0.95
        model = Classifier(epochs=5).set_fit_request(X_val=True, y_val=True)
        pipeline = make_pipeline(StandardScaler(), clone(model), transform_input=["X_val"])
        assert pipeline.fit(X, y, X_val=X, y_val=y)[-1].validation_history_.shape == (5,)
