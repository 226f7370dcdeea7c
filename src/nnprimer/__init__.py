"""From a perceptron to a neural network, in NumPy that you can read in an evening.

A module is one idea of the book. Read them in this order:

    activations, perceptron, layer, network, gates, regions     wiring by hand
    perceptron_rule, losses, backprop, optimizers, training     learning from data

`estimators` builds `fit` and `predict` on those. `datasets` and `tables` supply data, `views` and
`plot` draw it, and `_internal` holds validation, serialization and optimisations.

The pictures need matplotlib, so they load only when asked for: `from nnprimer import plot`.
"""

from importlib import import_module

from nnprimer import datasets, gates, losses, views
from nnprimer.activations import Activation, identity, relu, sigmoid, softmax, step, tanh
from nnprimer.backprop import gradients, numerical_gradient
from nnprimer.estimators.base import Estimator
from nnprimer.estimators.classifier import Classifier
from nnprimer.estimators.regressor import Regressor
from nnprimer.layer import Layer
from nnprimer.losses import Loss
from nnprimer.network import Network
from nnprimer.perceptron import Perceptron
from nnprimer.perceptron_rule import train_perceptron
from nnprimer.regions import NoExactRegions, Region, decision_regions
from nnprimer.training import Diverged

__all__ = [
    "Activation",
    "Classifier",
    "Diverged",
    "Estimator",
    "Layer",
    "Loss",
    "Network",
    "NoExactRegions",
    "Perceptron",
    "Region",
    "Regressor",
    "datasets",
    "decision_regions",
    "gates",
    "gradients",
    "identity",
    "losses",
    "numerical_gradient",
    "relu",
    "sigmoid",
    "softmax",
    "step",
    "tanh",
    "train_perceptron",
    "views",
]


def __getattr__(name: str) -> object:
    if name in ("plot", "tables"):
        return import_module(f"nnprimer.{name}")
    raise AttributeError(f"module 'nnprimer' has no attribute {name!r}")
