"""Contours from `views.outlines`."""

import contourpy
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnprimer import (
    views,
)


def compute_signed_area(loops):
    return sum(x @ np.roll(y, -1) - y @ np.roll(x, -1) for x, y in map(np.transpose, loops)) / 2


@settings(max_examples=30)
@given(seed=st.integers(0, 999), frequency=st.floats(0.1, 4), level=st.floats(-3, 3))
def test_outline_area_matches_contourpy(seed, frequency, level):
    box, rng = (-1, 2, 10, 14), np.random.default_rng(seed)
    grid = views.grid_points(box, 80)
    score = np.sin(grid @ rng.normal(0, frequency, (2, 4))).sum(axis=1) - level
    x, y, z = (values.reshape(80, 80) for values in (*grid.T, score))
    points, offsets = contourpy.contour_generator(x, y, z).filled(0, np.inf)
    expected_loops = [
        loop for p, o in zip(points, offsets, strict=True) for loop in np.split(p, o[1:-1])
    ]
    assert compute_signed_area(views.outlines(score, box)) == pytest.approx(
        compute_signed_area(expected_loops), abs=0.12
    )


def test_annulus_has_a_clockwise_hole():
    box = (-2, 2, -2, 2)
    radius = np.hypot(*views.grid_points(box, 200).T)
    loops = views.outlines((radius - 1) * (1.5 - radius), box)
    assert sorted(compute_signed_area([loop]) for loop in loops) == pytest.approx(
        [-np.pi, 2.25 * np.pi], 0.01
    )
