"""The base class of `Classifier` and `Regressor`, with scikit-learn's interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from nnprimer._internal import serialization
from nnprimer._internal.labels import check_columns, get_column_names
from nnprimer._internal.parameters import as_non_negative_float, as_positive_int, resolve_option
from nnprimer._internal.progress import show_progress
from nnprimer._internal.types import Array, Data, Generator
from nnprimer._internal.validation import as_floats, as_inputs, as_table
from nnprimer.activations import ACTIVATIONS, Activation, step
from nnprimer.estimators.fitting import FitOptions, FitRun
from nnprimer.estimators.model_serialization import (
    FitMetadata,
    check_metadata,
    deserialize_model,
    serialize_model,
)
from nnprimer.estimators.sklearn_protocol import SklearnEstimatorMixin, get_feature_names
from nnprimer.estimators.targets import Targets
from nnprimer.layer import Layer
from nnprimer.losses import Loss
from nnprimer.network import Network, as_network
from nnprimer.optimizers import OPTIMIZERS
from nnprimer.training import initialize_layers

if TYPE_CHECKING:
    from nnprimer.tables import TableEncoder

MAX_WEIGHT_COUNT = 100_000_000


@dataclass(eq=False, repr=False)
class Estimator(SklearnEstimatorMixin, ABC):
    """The settings and methods that `Classifier` and `Regressor` have in common.

    Inputs are standardised for training and the scaling is folded into the first layer, so there
    is no need to scale them yourself. float32 data trains in float32.

    Both work in scikit-learn's pipelines and searches, and have its `get_params`, `set_params`,
    `set_output` and `set_fit_request`.

    Args:
        hidden: The size of each hidden layer. `()` gives a linear model. At most 100 million
            weights in all.
        activation: The hidden layers' activation function, its name, or your own. Not `step`.
        loss: One of `nnprimer.losses`, its name, or your own `Loss`.
        epochs: Passes over the data. `None` goes on until the loss has stopped falling, for at
            most 20,000 steps or 30 epochs, whichever is more, and then decays the learning rate.
        batch_size: Samples to a step. `None` takes all of them.
        learning_rate: The step size. Given `epochs`, it decays to 0 over their second half.
        l2: Adds l2/2 times the sum of the squared (standardised) weights to the mean loss.
            `None` chooses it on held-out rows, and pulls towards the weights of `start`, if any.
            Given a number, no row is held out.
        optimizer: `"adam"` or `"sgd"`.
        seed: Determines the initial weights and the order of the samples.

    Attributes:
        network_: After fitting, the trained `Network`. It works on raw inputs.
        history_: After fitting, the mean loss during each epoch, without the L2 term: `(epochs,)`.
        validation_history_: The mean loss on `X_val` after each epoch, or `None` without one.
        feature_names_in_: After fitting on a table or a data frame, the names of its columns.
        encoder_: After fitting on a `tables.Table`, the `TableEncoder` that was fitted to it, or
            else `None`. The model then takes a table, or one row as a dict, and is saved with it.
        input_range_: The smallest and the largest input in training, or `None` if not known.

    Examples:
        >>> from nnprimer import Classifier
        >>> print(Classifier(hidden=(4,)).set_params(seed=1))
        Classifier(hidden=(4,), seed=1)
    """

    hidden: Sequence[int] | int = (64, 64)
    activation: Activation | str = "relu"
    loss: Loss | str = "squared"
    epochs: int | None = None
    batch_size: int | None = 32
    learning_rate: float = 0.01
    l2: float | None = None
    optimizer: str = "adam"
    seed: int | None = 0

    # These exist only after fitting.
    network_: Network = field(init=False)
    _metadata: FitMetadata = field(init=False)

    def fit(
        self, X: Data, y: Data, *, X_val: Data = None, y_val: Data = None, start: object = None
    ) -> Self:
        """Train on samples and their targets, and return the model.

        Ctrl-C stops the fit and leaves the model usable, with the weights reached so far. Bad
        data or divergence raises `ValueError` and leaves the model as it was.

        Args:
            X: The samples, `(n, d)`, or a `tables.Table`, which may have text and gaps.
            y: Their targets.
            X_val: Validation samples, on which the loss is recorded. They do not affect training.
            y_val: Their targets.
            start: A fitted model or a network to continue from, instead of random weights.

        Examples:
            >>> from nnprimer import Classifier, datasets
            >>> X, y = datasets.xor()
            >>> print(Classifier().fit(X, y).predict(X))
            [0 1 1 0]
        """
        run, metadata = self._create_run(X, y, X_val, y_val, start)
        epochs = show_progress(run.iter_epochs(), run.describe_progress)
        try:
            with np.errstate(all="ignore"), closing(epochs):  # overflow is reported as Diverged
                for _ in epochs:
                    pass
        except KeyboardInterrupt:
            self.network_, self._metadata = run.export_network(), metadata
            raise
        self.network_, self._metadata = run.export_network(), metadata
        return self

    def fit_epochs(
        self, X: Data, y: Data, start: object = None, *, X_val: Data = None, y_val: Data = None
    ) -> Iterator[int]:
        """Train as `fit` does, an epoch at a time. Yields 0 at the start, then 1, 2, ...

        The model is usable after each yield.

        Examples:
            >>> from nnprimer import Classifier, datasets
            >>> model = Classifier(epochs=2)
            >>> print([len(model.history_) for _ in model.fit_epochs(*datasets.xor())])
            [0, 1, 2]
        """
        run, metadata = self._create_run(X, y, X_val, y_val, start)
        epochs = run.iter_epochs()
        epoch: int | None = 0
        while epoch is not None:
            self.network_, self._metadata = run.export_network(), metadata
            yield epoch
            with np.errstate(all="ignore"):
                epoch = next(epochs, None)

    def transform(self, X: Data) -> Any:
        """Return the last hidden layer's outputs: `(units,)` for a sample, or `(n, units)`.

        With no hidden layer, the features are the inputs themselves.

        Examples:
            >>> from nnprimer import Classifier, datasets
            >>> X, y = datasets.xor()
            >>> print(Classifier(hidden=(3,)).fit(X, y).transform(X).shape)
            (4, 3)
        """
        network, inputs = self.prepare_inputs(X)
        *hidden, last = network.layers
        Z = (
            Network(hidden)(inputs)
            if hidden
            else as_floats(as_inputs(inputs, last.inputs), "X").copy()
        )
        return self._wrap_output(Z, X)

    def fit_transform(self, X: Data, y: Data, **options: Any) -> Any:
        """`fit`, and then `transform` the same samples."""
        return self.fit(X, y, **options).transform(X)

    def get_feature_names_out(self, input_features: Data = None) -> Array:
        """Return a name for each column that `transform` gives: z1, z2, ..."""
        return get_feature_names(self.prepare_inputs(None)[0].layers[-1].inputs)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the fitted model as versioned JSON: weights, settings, labels, columns and losses.

        If that fails, an existing file is left intact.

        Examples:
            >>> from nnprimer import Classifier, datasets
            >>> Classifier(hidden=(8,)).fit(*datasets.penguins()).save("penguins.json")
            >>> print(Classifier.load("penguins.json").predict([47, 15, 218, 5200]))
            Gentoo
        """
        network = self.prepare_inputs(None)[0]
        text = serialize_model(self._kind, self.get_params(), network, self._metadata)
        serialization.write_text_atomically(path, text)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a saved model. A damaged file, or one from a newer release, raises `ValueError`."""
        parameters, network, metadata = serialization.load_file(
            path, lambda text: deserialize_model(cls._kind, text)
        )
        model = cls(**parameters)
        model.network_, model._metadata = network, metadata
        return model

    @property
    def history_(self) -> Array:
        return np.array(self._metadata.history)

    @property
    def validation_history_(self) -> Array | None:
        losses = self._metadata.validation_history
        return None if losses is None else np.array(losses)

    @property
    def n_features_in_(self) -> int:
        return self.network_.sizes[0]

    @property
    def feature_names_in_(self) -> Array:
        encoder = self.encoder_
        names = [c.name for c in encoder.columns_] if encoder else self._metadata.column_names
        if not names or not all(isinstance(name, str) for name in names):
            raise AttributeError("feature_names_in_ needs a fit on a frame with named columns")
        return np.array(names, object)

    @property
    def encoder_(self) -> "TableEncoder | None":
        return self._metadata.encoder

    @property
    def input_range_(self) -> tuple[float, float] | None:
        return self._metadata.input_range

    def prepare_inputs(self, X: Data) -> tuple[Network, Data]:
        if not hasattr(self, "network_"):
            raise self._create_not_fitted_error()
        return self.network_, _encode_inputs(X, self._metadata)

    def get_classes(self) -> Array | None:
        return self._metadata.classes

    @abstractmethod
    def _encode_targets(self, y: Data, row_count: int, start: object) -> Targets: ...

    def _create_run(
        self, data: Data, y: Data, X_val: Data, y_val: Data, start: object
    ) -> tuple[FitRun, FitMetadata]:
        metadata = _describe_columns(data, start)
        X = as_table(_encode_inputs(data, metadata))
        if y is None:
            raise ValueError("fit requires y to be passed, but the target y is None")
        start_network = None if start is None else as_network(start, data)
        targets = self._encode_targets(y, len(X), start)
        options = self._validate_options(len(X))
        network = self._initialize_network(X.shape[1], targets, options.rng)
        if start_network and start_network.form != network.form:
            raise ValueError(f"start is {start_network}: these settings and data need {network}")
        run = FitRun(X, targets, start_network or network, start is not None, options)

        if (X_val is None) != (y_val is None):
            missing = "X_val" if X_val is None else "y_val"
            raise ValueError(f"X_val and y_val must be passed together; {missing} is None")
        if X_val is not None:
            try:
                X_val = as_inputs(as_table(_encode_inputs(X_val, metadata)), X.shape[1])
                run.set_validation_data(X_val, targets.encode(y_val, len(X_val)))
            except ValueError as error:
                raise ValueError(f"in X_val and y_val, {error}") from None
        return run, metadata._replace(
            classes=targets.classes,
            history=run.history,
            validation_history=run.validation_history,
            input_range=run.scaling.input_range,
        )

    @classmethod
    def _from_pairs(
        cls,
        pairs: Sequence[tuple[Data, Data]],
        activation: Activation | str,
        output: Activation,
        metadata: FitMetadata,
    ) -> Self:
        activations = [activation] * (len(pairs) - 1) + [output]
        network = Network(Layer(W, b, h) for (W, b), h in zip(pairs, activations, strict=True))
        check_metadata(network, metadata, "in from_layers")
        model = cls(hidden=network.sizes[1:-1], activation=activation)
        model.network_, model._metadata = network, metadata
        return model

    def _validate_options(self, row_count: int) -> FitOptions:
        if (learning_rate := as_non_negative_float(self.learning_rate, "learning_rate")) == 0:
            raise ValueError("learning_rate is 0: expected a positive number")
        batch_size = row_count if self.batch_size is None else self.batch_size
        return FitOptions(
            epochs=None if self.epochs is None else as_positive_int(self.epochs, "epochs"),
            batch_size=as_positive_int(batch_size, "batch_size"),
            learning_rate=learning_rate,
            l2=None if self.l2 is None else as_non_negative_float(self.l2, "l2"),
            optimizer=resolve_option(self.optimizer, OPTIMIZERS, "optimizer")(),
            rng=np.random.default_rng(self.seed),
        )

    def _initialize_network(self, input_count: int, targets: Targets, rng: Generator) -> Network:
        h = resolve_option(self.activation, ACTIVATIONS, "activation", Activation)
        if h is step:
            raise ValueError(
                "activation is step, which is flat, so its gradient is 0 and nothing is learned. "
                "Use sigmoid, tanh or relu; or train_perceptron, for a single step unit"
            )
        hidden = np.ravel(self.hidden).tolist()
        hidden_sizes = [as_positive_int(size, "a size in hidden") for size in hidden]
        sizes = [input_count, *hidden_sizes, targets.t.shape[1]]
        if sum(rows * columns for rows, columns in pairwise(sizes)) > MAX_WEIGHT_COUNT:
            raise ValueError(
                f"hidden is {self.hidden}: expected at most {MAX_WEIGHT_COUNT:,} weights"
            )
        return Network(initialize_layers(sizes, h, targets.output, rng))


def _describe_columns(X: Data, start: object) -> FitMetadata:
    """Return metadata with the column names or the encoder for X. Those of `start` carry over."""
    previous: FitMetadata | None = getattr(start, "_metadata", None)
    if previous and (previous.encoder or previous.column_names):
        return previous
    if hasattr(X, "column_names"):
        from nnprimer.tables import TableEncoder  # imported on first use

        return FitMetadata(None, [], [], encoder=TableEncoder().fit(X))
    return FitMetadata(None, get_column_names(X), [])


def _encode_inputs(X: Data, metadata: FitMetadata) -> Data:
    """Encode a table or a row by name if there is an encoder, and else check its column names."""
    if metadata.encoder and get_column_names(X):
        return metadata.encoder.transform(X)
    check_columns(X, metadata.column_names)
    return list(X.values()) if type(X) is dict else X
