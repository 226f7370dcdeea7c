"""scikit-learn's estimator protocol, for clone, Pipeline and GridSearchCV. It is optional."""

import copy
import inspect
import sys
from importlib import import_module
from typing import Any, ClassVar, Self

import numpy as np

from nnprimer._internal.parameters import resolve_option
from nnprimer._internal.types import Array, Data


def get_feature_names(count: int) -> Array:
    return np.array([f"z{unit}" for unit in range(1, count + 1)], object)


class SklearnEstimatorMixin:
    _kind: ClassVar[str]  # "classifier" or "regressor"

    # `sklearn.clone` copies these two attributes by name.
    _sklearn_output_config: dict[str, str]
    _metadata_request: Any

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the settings by name."""
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **settings: Any) -> Self:
        """Change settings by name, and return the model."""
        known = list(self.get_params())
        if unknown := [name for name in settings if name not in known]:
            raise ValueError(f"{unknown[0]!r} is not a parameter: expected one of {known}")
        vars(self).update(settings)
        return self

    def set_output(self, *, transform: str | None = None) -> Self:
        """Have `transform` return a `"pandas"` or `"polars"` frame, or the `"default"` array."""
        if transform is not None:
            kinds = {kind: kind for kind in ("default", "pandas", "polars")}
            self._sklearn_output_config = {
                "transform": resolve_option(transform, kinds, "transform")
            }
        return self

    def set_fit_request(self, **requests: bool | str | None) -> Self:
        """Set which of `X_val`, `y_val` and `start` scikit-learn's routing may pass to `fit`."""
        self._metadata_request = self.get_metadata_routing()
        for name, alias in requests.items():
            self._metadata_request.fit.add_request(param=name, alias=alias)
        return self

    def get_metadata_routing(self) -> Any:
        """Return the requests made by `set_fit_request`."""
        from sklearn.utils.metadata_routing import MetadataRequest

        if "_metadata_request" in vars(self):
            return copy.deepcopy(self._metadata_request)
        request = MetadataRequest(owner=type(self).__name__)
        request.score.add_request(param="sample_weight", alias=None)  # Pipeline.score passes it
        return request

    def _wrap_output(self, Z: Array, X: Data) -> Any:
        """Return the features Z of the samples X in the container chosen by `set_output`."""
        sklearn = sys.modules.get("sklearn")
        global_kind = sklearn.get_config()["transform_output"] if sklearn else "default"
        kind = vars(self).get("_sklearn_output_config", {}).get("transform", global_kind)
        if kind == "default" or Z.ndim == 1:
            return Z
        columns = dict(zip(get_feature_names(Z.shape[1]), Z.T, strict=True))
        frame = import_module(kind).DataFrame(columns)
        return frame.set_axis(X.index) if isinstance(X, type(frame)) and kind == "pandas" else frame

    def _create_not_fitted_error(self) -> ValueError:
        exceptions = sys.modules.get("sklearn.exceptions")
        error: type[ValueError] = exceptions.NotFittedError if exceptions else ValueError
        return error(f"{self!r} has not been fitted: call fit(X, y) first")

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils

        is_classifier = self._kind == "classifier"
        return utils.Tags(
            self._kind,
            utils.TargetTags(required=True, multi_output=not is_classifier),
            utils.TransformerTags(),
            classifier_tags=utils.ClassifierTags() if is_classifier else None,
            regressor_tags=None if is_classifier else utils.RegressorTags(),
        )

    def __repr__(self) -> str:
        defaults = type(self)().get_params()
        changed = [f"{k}={v!r}" for k, v in self.get_params().items() if str(v) != str(defaults[k])]
        return f"{type(self).__name__}({', '.join(changed)})"
