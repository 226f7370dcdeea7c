"""Classifies the pad's input with the handwriting chapter's code, or with a saved model."""

from functools import lru_cache
from typing import Any

import numpy as np

from nnprimer import Network, Regressor, datasets
from primer_live.errors import InputError
from primer_live.pad.namespace import NAMES, serialize_namespace
from primer_live.pad.preprocessing import Array, prepare
from primer_live.runner import execution
from primer_live.saved_model.loading import Model, load_model

INPUT_COUNT = 784


def handle_request(request: dict[str, Any]) -> dict[str, Any]:
    """Classify `strokes` or `pixels` with `model`, a saved model's text, or else with `source`.

    If `serialize` is set, return the `source` of the last run's network and its `missing` names.
    """
    try:
        if request.get("serialize"):
            return _serialize_last_run()
        namespace = {} if "model" in request else _load_namespace(request["source"])
        if "strokes" in request:
            image = namespace.get("prepare", prepare)(datasets.resample_strokes(request["strokes"]))
        else:
            image = np.divide(request["pixels"], 255)
        X = np.asarray(image, float).reshape(1, INPUT_COUNT)
        with np.errstate(all="ignore"):
            if "model" in request:
                outputs, answer = _apply_model(load_model(request["model"]), X[0])
            else:
                outputs = np.ravel(namespace["forward"](namespace["layers"], X)[-1]).astype(float)
                answer = str(outputs.argmax())
        if not (np.isfinite(X).all() and np.isfinite(outputs).all()):
            return {"diverged": True}
        return {"inputs": X[0].round(3).tolist(), "outputs": outputs.tolist(), "answer": answer}
    except InputError as error:
        return {"error": error.values["detail"]}
    except BaseException as error:  # user code can raise anything, including SystemExit
        return {"error": _format_error(error)}


def _format_error(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _serialize_last_run() -> dict[str, Any]:
    reply = {"missing": [name for name in NAMES if name not in execution.namespace]}
    try:
        return reply | {"source": serialize_namespace(execution.namespace)}
    except Exception as error:  # a variable cannot be pickled, or a function has no source
        return reply | {"error": _format_error(error)}


@lru_cache(maxsize=1)
def _load_namespace(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(source, namespace)
    return namespace


def _apply_model(model: Model, image: Array) -> tuple[Array, str]:
    """Return the outputs and the answer, after scaling `image` to the range of training inputs."""
    if isinstance(model, Network):
        return model(image), str(model.classify(image))
    low, high = model.input_range_ or (0, 1)
    x = low + (high - low) * image
    if isinstance(model, Regressor):
        outputs = np.ravel(model.predict(x))
        return outputs, ", ".join(f"{value:.3g}" for value in outputs)
    outputs = getattr(model, "predict_proba", model.decision_function)(x)
    return outputs if np.ndim(outputs) else np.array([-outputs, outputs]), str(model.predict(x))
