"""The playground's dataset: generated, placed by the user, or imported from a table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from nnprimer import datasets, views
from primer_live.errors import InputError
from primer_live.playground.settings import MAX_CLASSES, MULTICLASS_DATASETS, Settings

Array = NDArray[Any]
MAX_POINTS = 5_000
MAX_MAGNITUDE = 1e15  # keeps fourth powers finite
HIT_RADIUS = 0.04  # as a fraction of the box


@dataclass(frozen=True, eq=False)
class Samples:
    X: Array  # shape (n, 2)
    y: Array  # shape (n,): indices into `labels`, or regression targets if `labels` is None
    labels: list[str] | None
    axis_names: list[str]
    box: views.Box

    @classmethod
    def generate(cls, settings: Settings) -> Self:
        dataset = settings["data"]
        if dataset == "own":
            return cls(np.empty((0, 2)), np.empty(0, int), [], ["x₁", "x₂"], (-1, 1, -1, 1))
        if dataset == "gate":
            X, y = datasets.xor()
        else:
            options = {"noise": settings["noise"], "seed": settings["seed"]}
            if dataset in MULTICLASS_DATASETS:
                options["classes"] = settings["classes"]
            X, y = getattr(datasets, dataset)(n=1000 if dataset == "spirals" else 400, **options)
        labels = None if dataset == "waves" else [str(label) for label in range(y.max() + 1)]
        return cls(X, y, labels, ["x₁", "x₂"], views.box_round(X))

    def with_point(self, point: list[float], label: str) -> Self:
        if len(self.X) >= MAX_POINTS:
            raise InputError("too_many_rows", most=MAX_POINTS)
        samples = self._with_rows(np.vstack([self.X, point]), [*self._get_row_labels(), label])
        return samples.with_box_containing(point)

    def with_row_removed(self, row: int) -> Self:
        row_labels = self._get_row_labels()
        del row_labels[row]
        return self._with_rows(np.delete(self.X, row, axis=0), row_labels)

    def with_box_containing(self, point: list[float]) -> Self:
        low, high = np.array(self.box[::2]), np.array(self.box[1::2])
        margin = 0.08 * (np.maximum(high, point) - np.minimum(low, point))
        low = np.where(point < low, point - margin, low)
        high = np.where(point > high, point + margin, high)
        return replace(self, box=views.as_box(np.column_stack([low, high]).ravel()))

    def find_nearest_row(self, point: list[float]) -> int | None:
        """Return the index of the nearest sample within `HIT_RADIUS` of `point`, if any."""
        left, right, bottom, top = self.box
        distances = np.hypot(*((self.X - point) / [right - left, top - bottom]).T)
        return int(distances.argmin()) if len(distances) and distances.min() < HIT_RADIUS else None

    def split(self, settings: Settings) -> tuple[Array, Array]:
        """Return stratified training and test masks. Every class has a training row."""
        if settings["data"] == "gate":  # a truth table is exhaustive, so nothing is held out
            return np.ones(4, bool), np.ones(4, bool)
        # Independent of the generator's random stream, and stable when a point is appended.
        order = np.random.default_rng([1, settings["seed"]]).random(len(self.X)).argsort()
        strata = np.zeros(len(order)) if self.labels is None else self.y[order]
        test_mask = np.zeros(len(order), bool)
        for stratum in set(strata.tolist()):
            rows = order[strata == stratum]
            test_mask[rows[: int(settings["test"] * len(rows))]] = True
        return ~test_mask, test_mask

    def _get_row_labels(self) -> list[str]:
        if self.labels is None:
            raise InputError("no_classes")
        return [self.labels[index] for index in self.y]

    def _with_rows(self, X: Array, row_labels: list[str]) -> Self:
        # If the set of classes is unchanged, keep their order: it is that of the output units.
        labels = self.labels
        if not labels or set(row_labels) != set(labels):
            labels = sort_labels(row_labels)
        return replace(self, X=X, y=np.array([*map(labels.index, row_labels)], int), labels=labels)


def sort_labels(row_labels: Iterable[str]) -> list[str]:
    """Return the distinct labels: numbers first, in numeric order, then text."""
    labels = set(row_labels)
    if len(labels) > MAX_CLASSES:
        raise InputError("too_many_classes", count=len(labels), most=MAX_CLASSES)

    def get_sort_key(label: str) -> tuple[float, str]:
        return float(label) if re.fullmatch(r"-?\d+(\.\d+)?", label) else np.inf, label

    return sorted(labels, key=get_sort_key)
