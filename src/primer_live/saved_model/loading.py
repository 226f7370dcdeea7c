"""Loads any of the library's saved formats from text."""

import json
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from nnprimer import Classifier, Network, Regressor
from primer_live.errors import InputError

type Model = Classifier | Regressor | Network

MODEL_LOADERS: dict[str, Callable[[Path], Model]] = {
    "classifier": Classifier.load,
    "regressor": Regressor.load,
}


@lru_cache(maxsize=1)
def load_model(text: str) -> Model:
    """Return the model in `text`, or raise `InputError("damaged")` with the library's message."""
    try:
        document = json.loads(text)
        if document["format"] == "nnprimer.network":
            return Network.from_json(text)
        load = MODEL_LOADERS[document["kind"]]
        with TemporaryDirectory() as directory:
            path = Path(directory, "model.json")
            path.write_text(text, encoding="utf-8")
            model = load(path)
        hasattr(model, "predict_proba")  # raises ValueError if the loss is unknown
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise InputError("damaged", detail=str(error)) from None
    return model
